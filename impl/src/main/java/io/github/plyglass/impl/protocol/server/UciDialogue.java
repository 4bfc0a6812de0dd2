package io.github.plyglass.impl.protocol.server;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Position;
import io.github.plyglass.impl.protocol.wire.LineReader;
import io.github.plyglass.impl.protocol.wire.Words;
import io.github.plyglass.search.Search;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.SearchOption;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The engine's side of UCI. */
final class UciDialogue extends Dialogue {
    private static final SearchOption PONDER = SearchOption.check("Ponder", false);
    private static final SearchOption CHESS960 = SearchOption.check("UCI_Chess960", false);
    private static final SearchOption SHOW_WDL = SearchOption.check("UCI_ShowWDL", false);
    private static final SearchOption CLOCK = SearchOption.combo("Clock", "wall", List.of("wall", "cpu", "nodes"));
    private static final SearchOption NODE_RATE = SearchOption.spin("Node Rate", 1_000_000, 1, Integer.MAX_VALUE);

    private final String author;
    private final GuiOptions options;
    private final UciPosition position = new UciPosition(notice -> output.send("info string " + notice));
    private boolean debug;

    /** The {@code go} that still owes its {@code bestmove}. */
    private @Nullable UciGo request;

    /** Its search; null if it could not begin. */
    private @Nullable Search search;

    private @Nullable UciPerft perft;
    private UciReporter reporter;
    private boolean pondering;

    UciDialogue(Searcher searcher, String author, Output output, Runnable wakeUp) {
        super(searcher, output, wakeUp);
        this.author = author;
        this.options = new GuiOptions(
                searcher,
                List.of(
                        GuiOptions.MULTI_PV,
                        PONDER,
                        GuiOptions.MOVE_OVERHEAD,
                        GuiOptions.OWN_BOOK,
                        GuiOptions.ANALYSE_MODE,
                        CHESS960,
                        SHOW_WDL,
                        CLOCK,
                        NODE_RATE));
        this.reporter = new UciReporter(output, Position.start(), false, System::nanoTime);
    }

    @Override
    boolean execute(Words line, long arrival) {
        for (int at = 0; at < line.size(); at++) {
            switch (line.get(at)) {
                case "uci" -> identify();
                case "debug" -> debug = !line.get(at + 1).equals("off");
                case "isready" -> getReady("readyok");
                case "setoption" -> setOption(line, at + 1);
                case "register" -> {}
                case "ucinewgame" -> newGame();
                case "position" -> position.set(line.from(at + 1), options.isOn(CHESS960));
                case "go" -> go(new UciGo(line, at + 1), arrival);
                case "stop" -> stop();
                case "ponderhit" -> ponderHit();
                case "quit" -> {
                    return false;
                }
                default -> {
                    continue;
                }
            }
            return true;
        }
        complain("unknown command '" + Words.brief(line.get(0)) + "'");
        return true;
    }

    private void identify() {
        List<String> lines = new ArrayList<>(List.of("id name " + searcher.name(), "id author " + author));
        for (SearchOption option : options.all()) {
            lines.add(UciReporter.declaration(option));
        }
        output.send(lines);
        getReady("uciok");
    }

    private void getReady(String reply) {
        if (request == null) {
            warmUp();
        }
        output.send(reply);
    }

    private void setOption(Words line, int from) {
        int name = line.find("name", from) + 1;
        int value = line.find("value", name);
        if (name >= value) {
            throw new IllegalArgumentException("expected: setoption name NAME [value VALUE]");
        }
        String text = line.from(value + 1);
        options.set(line.between(name, value), text.equals("<empty>") ? "" : text, this);
    }

    private void newGame() {
        answer();
        resetSearcher();
    }

    private void go(UciGo go, long arrival) {
        answer();
        if (go.perftDepth().isPresent()) {
            Position start = position.game(options.isOn(CHESS960)).position();
            perft = UciPerft.start(start, go.perftDepth().getAsLong(), output);
            return;
        }
        request = go;
        pondering = go.isPonder();
        Game game = position.game(options.isOn(CHESS960));
        reporter = new UciReporter(output, game.position(), options.isOn(SHOW_WDL), System::nanoTime);
        Clock clock = clock();
        SearchLimits limits = go.limits(game.position(), this)
                .withArrival(arrival)
                .withClock(clock)
                .withMoveOverhead(clock.nodeRate().isPresent() ? Duration.ZERO : options.moveOverhead())
                .withMultiPv(options.number(GuiOptions.MULTI_PV))
                .withBook(
                        options.isOn(GuiOptions.OWN_BOOK) && !options.isOn(GuiOptions.ANALYSE_MODE) && !go.isInfinite())
                .withNarration(debug);
        search = start(game, limits, reporter);
    }

    private Clock clock() {
        return switch (options.text(CLOCK)) {
            case "cpu" -> Clock.cpu();
            case "nodes" -> Clock.nodes(options.number(NODE_RATE));
            default -> Clock.wall();
        };
    }

    private void ponderHit() {
        if (pondering && search != null) {
            search.ponderHit();
        }
        pondering = false;
    }

    private void stop() {
        if (perft != null) {
            perft.stop();
        }
        answer();
    }

    /** Ends the search, if a move is owed, and sends the move. A perft runs to its end, since scripts do not wait. */
    private void answer() {
        if (perft != null) {
            perft.await();
            perft = null;
        }
        Search ending = search;
        boolean owed = request != null;
        search = null;
        request = null;
        if (ending != null) {
            reporter.finish(resultOf(ending));
        } else if (owed) {
            reporter.finishWithoutSearch();
        }
        options.apply(this);
    }

    @Override
    void proceed() {
        if (search != null && !search.isDone()) {
            reporter.showProgress(search);
        } else if (request == null) {
            options.apply(this);
        } else if (!pondering && !request.isInfinite()) {
            answer();
        }
    }

    @Override
    void skipLongLine(Words beginning) {
        if (beginning.find("position", 0) < beginning.size()) {
            position.refuse(LineReader.TOO_LONG);
        }
    }

    @Override
    void endSearch() {
        answer();
    }

    @Override
    String complaint(String problem) {
        return "info string error: " + problem;
    }

    @Override
    void mention(String news) {
        output.send("info string " + news);
    }

    @Override
    void warmUpProtocol(Runnable wakeUp) {
        ProtocolWarmUp.uci(wakeUp);
    }
}
