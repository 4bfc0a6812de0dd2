package io.github.plyglass.lab.speed;

import io.github.plyglass.chess.Position;
import io.github.plyglass.format.Epd;
import io.github.plyglass.format.EpdReader;
import io.github.plyglass.lab.option.Count;
import io.github.plyglass.play.Match;
import io.github.plyglass.play.MatchAdjudication;
import io.github.plyglass.play.MatchPlayer;
import io.github.plyglass.play.MatchStatistics;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.Searcher;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Measures what more threads gain, and what it costs to make them repeat. */
@Command(name = "threads", description = "Measure searches on several threads.")
public final class ThreadTrial implements Callable<Integer> {
    enum Part {
        speed,
        repeatable,
        free
    }

    private static final String REPEATABLE = "Repeatable Threads";
    private static final long SPEED_NODES = 500_000;

    @Parameters(index = "0", paramLabel = "OPENINGS", description = "An EPD file.")
    @SuppressWarnings("NullAway.Init")
    Path openings;

    @Parameters(
            index = "1..*",
            arity = "1..*",
            paramLabel = "PART",
            description =
                    "${COMPLETION-CANDIDATES}. The last two are matches of two threads against one. Only repeatable gives the same on a busy machine.")
    List<Part> parts = List.of();

    @Option(
            names = "--positions",
            paramLabel = "N",
            converter = Count.class,
            description = "How many openings to search.")
    int positionCount = 30;

    @Option(names = "--games", paramLabel = "N", converter = Count.class, description = "The length of a match.")
    int games = 600;

    @Option(
            names = "--nodes",
            paramLabel = "N",
            converter = Count.class,
            description = "For each thread and move of a match.")
    int nodes = 5000;

    @Override
    public Integer call() throws IOException {
        List<Position> positions = EpdReader.readAll(openings).stream()
                .limit(positionCount)
                .map(Epd::position)
                .toList();
        for (Part part : parts) {
            switch (part) {
                case speed -> compareSpeeds(positions);
                case repeatable, free -> play(part);
            }
        }
        return 0;
    }

    private static void print(String line, Object... values) {
        System.out.println(String.format(Locale.ROOT, line, values));
    }

    private static double median(double[] values) {
        Arrays.sort(values);
        return values[values.length / 2];
    }

    /** The searchers take turns position by position, after a pass that warms the JVM. */
    private static void compareSpeeds(List<Position> positions) {
        double[] repeatable = new double[positions.size()];
        double[] free = new double[positions.size()];
        try (Searcher one = Searcher.builder().build();
                Searcher inLockstep = Searcher.builder().threads(2).build();
                Searcher racing = Searcher.builder()
                        .threads(2)
                        .option(REPEATABLE, "false")
                        .build()) {
            for (int turn = -3; turn < positions.size(); turn++) {
                int index = Math.floorMod(turn, positions.size());
                double alone = speed(one, positions.get(index), 1);
                repeatable[index] = speed(inLockstep, positions.get(index), 2) / alone;
                free[index] = speed(racing, positions.get(index), 2) / alone;
            }
        }
        print(
                "Nodes a second of two threads against one: %.2f repeatable, %.2f free",
                median(repeatable), median(free));
    }

    private static double speed(Searcher searcher, Position position, int threads) {
        searcher.reset();
        return searcher.search(position, SearchLimits.nodes(threads * SPEED_NODES))
                .usage()
                .nodesPerSecond();
    }

    private void play(Part kind) throws IOException {
        MatchPlayer one = MatchPlayer.builtIn("one").withOption("Hash", "4").withLimits(SearchLimits.nodes(nodes));
        MatchPlayer two = one.withName("two")
                .withOption("Threads", "2")
                .withOption(REPEATABLE, Boolean.toString(kind == Part.repeatable))
                .withLimits(SearchLimits.nodes(2L * nodes));
        MatchStatistics result = Match.builder(two, one)
                .games(games)
                .concurrency(1)
                .openings(openings)
                .adjudication(MatchAdjudication.standard())
                .build()
                .run()
                .statistics();
        print("Two %s threads against one, %d games: %+.0f ± %.0f Elo", kind, games, result.elo(), result.eloError());
    }
}
