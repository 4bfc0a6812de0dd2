package io.github.plyglass.shell.core;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.SearchListener;
import io.github.plyglass.search.SearchResult;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.shell.command.Arguments;
import io.github.plyglass.shell.command.CommandException;
import io.github.plyglass.shell.command.CommandTable;
import io.github.plyglass.shell.command.Completer;
import io.github.plyglass.shell.command.Fields;
import io.github.plyglass.shell.command.LimitsReader;
import io.github.plyglass.shell.command.Page;
import io.github.plyglass.shell.command.Result;
import io.github.plyglass.shell.command.Session;
import io.github.plyglass.shell.command.Style;
import io.github.plyglass.shell.command.Text;
import io.github.plyglass.shell.command.Weakening;
import io.github.plyglass.time.Usage;
import java.time.Duration;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.OptionalDouble;

/** Fixed work for the searcher, to check that it is unchanged and to see how fast it is. */
public final class Bench {
    private static final int DEPTH = 13;
    private static final int GAME_PLIES = 40;

    private Bench() {}

    public static void register(CommandTable table) {
        table.add(SearchCommands.GROUP, "bench")
                .parameters("[LIMIT...]")
                .summary("Search fixed positions, and count the nodes")
                .help("Searches openings, middlegames and endgames to depth " + DEPTH + ", or to the limits given, and"
                        + " resets the searcher before each. The count is the same on every machine, and"
                        + " changes only when the search does. Fields: `positions`, `nodes`, `time`, `nps`.")
                .example("bench depth 6")
                .completer(Completer.limits())
                .runs(Bench::positions);
        table.add(SearchCommands.GROUP, "bench game")
                .parameters("[plies N] [LIMIT...]")
                .summary("Play a short game against itself, with figures for each move")
                .help("Plays " + GAME_PLIES + " plies from the current position at depth " + DEPTH + ", unless told"
                        + " otherwise. The branching factor is the growth in nodes for each ply of depth, over the last"
                        + " four iterations. Fields: `plies`, `depth` (the mean), `nodes`, `time`, `nps`, `branching`,"
                        + " `hits` (the share of table look-ups that found their position), `moves`.")
                .example("bench game plies 10 nodes 50k")
                .completer(Completer.limits().or(Completer.words("plies")))
                .runs(Bench::game);
    }

    private static SearchLimits limits(LimitsReader reader, Arguments arguments) {
        SearchLimits limits =
                reader.wasGiven() ? reader.limits() : reader.limits().withDepth(DEPTH);
        if (limits.isInfinite() || !limits.rootMoves().isEmpty()) {
            throw arguments.error("a benchmark takes limits of depth, nodes or time");
        }
        return limits;
    }

    private static Result positions(Session session, Arguments arguments) {
        LimitsReader reader = new LimitsReader(session);
        while (arguments.hasNext()) {
            if (!reader.read(arguments)) {
                throw arguments.unexpected(LimitsReader.KEYWORDS);
            }
        }
        SearchLimits limits = limits(reader, arguments);
        Searcher searcher = session.idleSearcher();
        session.searches().warmUp();
        List<Game> games = BenchPositions.all();
        Totals totals = new Totals();
        session.output().show(page -> page.line(Style.FAINT, Totals.heading("position")));
        for (Game game : games) {
            searcher.reset();
            SearchResult result = totals.search(session, game, limits);
            session.output().line(totals.row(Text.right(Integer.toString(totals.searches), 2) + " " + san(result)));
        }
        return Result.ofFields("positions", games.size())
                .and(new Weakening(searcher.handicap()))
                .and(totals);
    }

    private static Result game(Session session, Arguments arguments) {
        LimitsReader reader = new LimitsReader(session);
        int plies = GAME_PLIES;
        while (arguments.hasNext()) {
            if (arguments.accept("plies")) {
                plies = arguments.integer("a number of plies", 1, Game.MAX_PLIES);
            } else if (!reader.read(arguments)) {
                throw arguments.unexpected(LimitsReader.KEYWORDS);
            }
        }
        SearchLimits limits = limits(reader, arguments);
        Game game = session.game();
        if (game.outcome().isPresent()) {
            throw new CommandException("the game is over: " + game.outcome().get());
        }
        session.idleSearcher().reset();
        session.searches().warmUp();
        Totals totals = new Totals();
        List<Move> moves = new ArrayList<>();
        session.output().show(page -> page.line(Style.FAINT, Totals.heading("move")));
        while (moves.size() < plies && game.outcome().isEmpty()) {
            Move move = totals.search(session, game, limits).bestMove().orElseThrow();
            session.output().line(totals.row(game.position().sanLine(List.of(move))));
            moves.add(move);
            game = game.play(move);
        }
        return Result.ofFields("plies", moves.size())
                .and(new Weakening(session.searcher().handicap()))
                .and(totals)
                .and(Result.ofFields("moves", moves));
    }

    private static String san(SearchResult result) {
        return result.bestMove().map(result.position()::san).orElse("");
    }

    /** Adds up searches, and words each as a row. */
    private static final class Totals implements Result {
        private static final int BRANCHING_SPAN = 4;

        private final DoubleSummaryStatistics branching = new DoubleSummaryStatistics();
        private final DoubleSummaryStatistics hits = new DoubleSummaryStatistics();
        private Duration time = Duration.ZERO;
        private long nodes;
        private long depths;
        private int searches;
        private String figures = "";

        SearchResult search(Session session, Game game, SearchLimits limits) {
            List<Long> iterations = new ArrayList<>();
            SearchResult result = session.searcher().search(game, limits, new SearchListener() {
                @Override
                public void onIteration(SearchResult iteration) {
                    iterations.add(iteration.usage().nodes());
                }
            });
            session.interrupts().check();
            Usage usage = result.usage();
            OptionalDouble growth = growth(iterations);
            searches++;
            nodes += usage.nodes();
            depths += result.depth();
            time = time.plus(usage.wallTime());
            growth.ifPresent(branching);
            result.tableHitRate().ifPresent(hits);
            figures = columns(
                    result.score().toString(),
                    Integer.toString(result.depth()),
                    Text.count(usage.nodes()),
                    Text.rough(usage.nodesPerSecond()),
                    factor(growth),
                    share(result.tableHitRate()));
            return result;
        }

        private static OptionalDouble growth(List<Long> nodes) {
            int last = nodes.size() - 1;
            int span = Math.min(BRANCHING_SPAN, last);
            return span < 1 || nodes.get(last - span) == 0
                    ? OptionalDouble.empty()
                    : OptionalDouble.of(StrictMath.pow((double) nodes.get(last) / nodes.get(last - span), 1.0 / span));
        }

        static String heading(String first) {
            return Text.left(first, 13) + columns("score", "depth", "nodes", "nodes/s", "branching", "table hits");
        }

        String row(String first) {
            return Text.left(first, 13) + figures;
        }

        private static String columns(
                String score, String depth, String nodes, String speed, String growth, String hit) {
            return Text.right(score, 7)
                    + Text.right(depth, 7)
                    + Text.right(nodes, 13)
                    + Text.right(speed, 9)
                    + Text.right(growth, 11)
                    + Text.right(hit, 12);
        }

        private static String factor(OptionalDouble value) {
            return value.isEmpty() ? "-" : Text.decimal(value.getAsDouble(), 2);
        }

        private static String share(OptionalDouble value) {
            return value.isEmpty() ? "-" : Text.percent(value.getAsDouble());
        }

        private static OptionalDouble mean(DoubleSummaryStatistics values) {
            return values.getCount() == 0 ? OptionalDouble.empty() : OptionalDouble.of(values.getAverage());
        }

        private double meanDepth() {
            return (double) depths / searches;
        }

        private long speed() {
            return Usage.of(time, nodes).nodesPerSecond();
        }

        @Override
        public void text(Page page) {
            page.line("mean depth " + Text.decimal(meanDepth(), 1) + ", branching factor " + factor(mean(branching))
                    + ", table hits " + share(mean(hits)) + ", time " + Text.time(time));
            // This is the form that engine testing tools look for.
            page.line(nodes + " nodes " + speed() + " nps");
        }

        @Override
        public void fields(Fields fields) {
            fields.put("depth", meanDepth())
                    .put("nodes", nodes)
                    .put("time", time)
                    .put("nps", speed())
                    .put("branching", mean(branching))
                    .put("hits", mean(hits));
        }
    }
}
