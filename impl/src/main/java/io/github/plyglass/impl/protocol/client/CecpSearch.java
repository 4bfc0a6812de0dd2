package io.github.plyglass.impl.protocol.client;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Termination;
import io.github.plyglass.impl.driver.SearchRun;
import io.github.plyglass.impl.protocol.wire.CecpText;
import io.github.plyglass.impl.protocol.wire.Words;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.Variation;
import java.util.List;
import java.util.OptionalLong;

/** One move by a CECP engine; or its analysis, if nothing that it can be told ends the search. */
final class CecpSearch extends RemoteSearch {
    private static final int PV_COLUMN = 4;

    private final CecpClient cecp;
    private final DeclaredFeatures features;
    private final CecpGame game;
    private final CecpLimits cecpLimits;
    private final boolean analyses;

    CecpSearch(CecpClient client, EngineProcess engine, SearchRun run, DeclaredFeatures features, CecpGame game) {
        super(client, engine, run);
        this.cecp = client;
        this.features = features;
        this.game = game;
        this.cecpLimits = new CecpLimits(run.game(), limits);
        boolean endsByItself = (hasTimeLimit() && client.keepsOwnTime(limits))
                || limits.depth().isPresent()
                || limits.nodes().isPresent()
                || limits.mate().isPresent();
        // Engines need not read their input while they think about a move, but must while they analyse.
        this.analyses = !endsByItself && !features.lacks("analyze");
        run.setRemoteUsage(0, cecpLimits.reportsCpuTime() ? 0 : -1);
    }

    @Override
    boolean canPonder() {
        return false;
    }

    @Override
    void begin(boolean pondering) {
        game.update(engine, run.game(), cecpLimits);
        if (!limits.rootMoves().isEmpty()) {
            for (Move move : position.legalMoves()) {
                if (!limits.rootMoves().contains(move)) {
                    engine.send("exclude " + game.text(position, move));
                }
            }
        }
        cecp.synchronise(engine);
        cecp.checkLimits(limits);
        // Until the engine has moved, it is not known what it holds.
        game.forget();
        if (!analyses && !features.lacks("time")) {
            for (String command : cecpLimits.clocks()) {
                engine.send(command);
            }
        }
        engine.send(analyses ? "analyze" : "go");
    }

    @Override
    void beginProbe(int depth) {
        game.forget();
        game.update(engine, run.game(), new CecpLimits(run.game(), SearchLimits.depth(depth)));
        game.forget();
        engine.send("go");
    }

    @Override
    long nodesAsked() {
        return cecpLimits.nodes();
    }

    @Override
    long moveNowMicros() {
        return cecpLimits.moveNowMicros();
    }

    @Override
    void sendPonderHit() {}

    @Override
    boolean sendStop() {
        if (analyses) {
            engine.send("exit");
            engine.send("force");
            cecp.synchronise(engine);
        } else if (!features.isFairyMax()) {
            engine.send("?");
        }
        return !analyses;
    }

    @Override
    boolean mayIgnoreStop() {
        return true;
    }

    @Override
    boolean handle(Words line) {
        String first = line.get(0);
        boolean isResult = first.equals("1-0") || first.equals("0-1") || first.equals("1/2-1/2");
        if (first.equals("move") || (first.endsWith(".") && line.get(1).equals("..."))) {
            Move move = noteMove(line.get(first.equals("move") ? 1 : 2), "");
            engine.send("force");
            if (run.game().plies() < Game.MAX_PLIES) {
                game.advance(run.game().play(move));
            }
            return true;
        } else if (first.equals("resign") || (isResult && line.from(1).contains("resign"))) {
            throw cecp.failure("resigned", Termination.RESIGNATION);
        } else if (isResult && !analyses) {
            throw cecp.failure("claimed '" + Words.brief(line.from(0)) + "' and would not move", Termination.ABANDONED);
        }
        cecp.checkForObjection(line);
        cecp.checkLimits(limits);
        readThinking(line);
        return false;
    }

    /** Each line sets the totals of the move. A mark after the depth says that the time is in seconds. */
    private void readThinking(Words line) {
        String first = line.get(0);
        boolean marked = first.length() > 1 && !Character.isDigit(first.charAt(first.length() - 1));
        OptionalLong depth = Words.scaled(marked ? first.substring(0, first.length() - 1) : first, 0);
        OptionalLong micros = Words.scaled(line.get(2), marked ? 6 : 4);
        if (depth.isEmpty()
                || line.number(1).isEmpty()
                || micros.isEmpty()
                || line.number(3).isEmpty()) {
            return;
        }
        noteUsage(line.number(3).getAsLong(), cecpLimits.reportsCpuTime() ? Math.max(0, micros.getAsLong()) : -1);
        int start = PV_COLUMN;
        while (line.number(start).isPresent()) {
            start++;
        }
        List<Move> moves = readMoves(line, start);
        boolean isBound = line.from(start).endsWith("?") || line.from(start).endsWith("!");
        if (!moves.isEmpty() && !isBound) {
            noteLines(
                    Words.clamp(depth.getAsLong(), 0, Integer.MAX_VALUE),
                    List.of(Variation.of(CecpText.score(line.number(1).getAsLong()), moves)));
        }
    }
}
