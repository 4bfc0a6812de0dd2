package io.github.plyglass.impl.protocol.client;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.FenStyle;
import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.eval.Score;
import io.github.plyglass.impl.driver.SearchRun;
import io.github.plyglass.impl.protocol.wire.Words;
import io.github.plyglass.impl.time.Micros;
import io.github.plyglass.search.Variation;
import io.github.plyglass.time.Clock;
import io.github.plyglass.time.TimeLeft;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One {@code go} and its answer. */
final class UciSearch extends RemoteSearch {
    /** Engines pass a node limit by a little, so this fraction of the nodes before the flag falls is kept back. */
    private static final int OVERRUN_DIVISOR = 16;

    private final int linesWanted;
    private final List<Variation> gathered = new ArrayList<>();
    private long reportedNodes;
    private long ponderedNodes;
    private int depth;

    UciSearch(UciClient client, EngineProcess engine, SearchRun run, int linesWanted) {
        super(client, engine, run);
        this.linesWanted = linesWanted;
        run.setRemoteUsage(0, -1);
    }

    /** An engine counts {@code go nodes} from the start, not from the hit. */
    @Override
    boolean canPonder() {
        return limits.clock().equals(Clock.wall()) && limits.nodes().isEmpty();
    }

    @Override
    void begin(boolean pondering) {
        engine.send(positionCommand(run.game()));
        client.synchronise(engine);
        engine.send(goCommand(pondering));
    }

    private static String positionCommand(Game game) {
        Position first = game.initialPosition();
        StringBuilder command = new StringBuilder("position ");
        if (first.equals(Position.start())) {
            command.append("startpos");
        } else {
            command.append("fen ").append(first.fen(first.isChess960() ? FenStyle.SHREDDER : FenStyle.X_FEN));
        }
        List<Position> positions = game.positions();
        List<Move> moves = game.moves();
        for (int ply = 0; ply < moves.size(); ply++) {
            command.append(ply == 0 ? " moves " : " ").append(positions.get(ply).uci(moves.get(ply)));
        }
        return command.toString();
    }

    private String goCommand(boolean pondering) {
        StringBuilder bounds = new StringBuilder();
        if (client.keepsOwnTime(limits)) {
            appendTimes(bounds);
        }
        if (nodesAsked() != Long.MAX_VALUE) {
            bounds.append(" nodes ").append(nodesAsked());
        }
        int plies = MateSearch.depthLimit(limits, run.depthLimit());
        if (plies != Integer.MAX_VALUE) {
            bounds.append(" depth ").append(plies);
        }
        if (limits.mate().isPresent()) {
            bounds.append(" mate ").append(limits.mate().getAsInt());
        }
        StringBuilder command = new StringBuilder(pondering ? "go ponder" : "go");
        command.append(bounds.length() == 0 ? " infinite" : bounds);
        // Some engines take all that follows searchmoves for moves.
        command.append(limits.rootMoves().isEmpty() ? "" : " searchmoves");
        for (Move move : limits.rootMoves()) {
            command.append(' ').append(position.uci(move));
        }
        return command.toString();
    }

    @Override
    long nodesAsked() {
        long budget = run.nodeBudget();
        return budget == Long.MAX_VALUE ? budget : Math.max(1, Math.min(budget, safeNodes()));
    }

    @Override
    void beginProbe(int plies) {
        engine.send("go depth " + plies);
    }

    private long safeNodes() {
        if (limits.timeLeft().isEmpty() || limits.clock().nodeRate().isEmpty()) {
            return Long.MAX_VALUE;
        }
        long micros = Math.max(0, Micros.of(limits.timeLeft().get().available()));
        long nodes = Micros.toNodes(micros, limits.clock().nodeRate().getAsLong());
        return nodes - nodes / OVERRUN_DIVISOR;
    }

    private void appendTimes(StringBuilder command) {
        if (limits.moveTime().isPresent()) {
            command.append(" movetime ").append(millis(limits.moveTime().get().minus(limits.moveOverhead())));
        }
        TimeLeft own = limits.timeLeft().orElse(null);
        if (own == null || own.isUnlimited()) {
            return;
        }
        TimeLeft other = limits.opponentTimeLeft().orElse(own);
        for (Color side : Color.values()) {
            boolean moves = side == position.sideToMove();
            TimeLeft left = moves || other.isUnlimited() ? own : other;
            String prefix = side == Color.WHITE ? " w" : " b";
            command.append(prefix).append("time ");
            command.append(millis(shownTime(left, moves ? limits.moveOverhead() : Duration.ZERO)));
            if (Micros.of(shownIncrement(left)) >= 1000) {
                command.append(prefix).append("inc ").append(millis(shownIncrement(left)));
            }
        }
        if (own.movesToGo().isPresent()) {
            command.append(" movestogo ").append(own.movesToGo().getAsInt());
        }
    }

    /** Engines take zero for no limit, and many keep their times in 32 bits. */
    private static int millis(Duration time) {
        return Words.clamp(Micros.of(time) / 1000, 1, Integer.MAX_VALUE);
    }

    @Override
    void sendPonderHit() {
        ponderedNodes = reportedNodes;
        noteUsage(0, -1);
        engine.send("ponderhit");
    }

    @Override
    boolean sendStop() {
        engine.send("stop");
        return true;
    }

    @Override
    boolean mayIgnoreStop() {
        return false;
    }

    @Override
    boolean handle(Words line) {
        if (line.get(0).equals("info")) {
            readInfo(line);
        } else if (line.get(0).equals("bestmove")) {
            noteMove(line.get(1), line.get(2).equals("ponder") ? line.get(3) : "");
            return true;
        }
        return false;
    }

    private void readInfo(Words line) {
        Score score = null;
        List<Move> moves = List.of();
        boolean exact = true;
        long rank = 1;
        int end = line.find("string", 1);
        for (int at = 1; at < end; at++) {
            long number = line.number(at + 1).orElse(0);
            switch (line.get(at)) {
                case "depth" -> depth = Words.clamp(number, 0, Integer.MAX_VALUE);
                case "seldepth" -> run.progress().setSelectiveDepth(Words.clamp(number, 0, Integer.MAX_VALUE));
                case "multipv" -> rank = number;
                case "nodes" -> {
                    reportedNodes = Math.max(0, number);
                    noteUsage(reportedNodes - ponderedNodes, -1);
                }
                case "hashfull" -> run.progress().setTableFill(Words.clamp(number, 0, 1000) / 1000.0);
                case "tbhits" -> run.progress().countTablebaseHits(() -> Math.max(0, number));
                case "cp" -> score = Score.ofCentipawns(Words.clamp(number, -Score.MATE, Score.MATE));
                case "mate" -> score = Score.ofMate(Words.clamp(number, -Score.MATE, Score.MATE));
                case "lowerbound", "upperbound" -> exact = false;
                case "currmove" -> noteProgress();
                case "pv" -> moves = readMoves(line, at + 1);
                default -> {}
            }
        }
        gather(exact ? score : null, moves, rank);
    }

    /** The lines of an iteration come one after another, the best first. */
    private void gather(@Nullable Score score, List<Move> moves, long rank) {
        if (rank <= 1 && !moves.isEmpty()) {
            gathered.clear();
        }
        if (score != null && !moves.isEmpty() && Math.max(1, rank) == gathered.size() + 1) {
            gathered.add(Variation.of(score, moves));
            if (gathered.size() == linesWanted) {
                noteLines(depth, gathered);
            }
        }
    }
}
