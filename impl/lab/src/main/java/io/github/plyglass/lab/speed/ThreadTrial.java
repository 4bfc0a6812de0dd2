package io.github.plyglass.lab.speed;

import io.github.plyglass.chess.Position;
import io.github.plyglass.format.Epd;
import io.github.plyglass.format.EpdReader;
import io.github.plyglass.lab.option.Count;
import io.github.plyglass.play.Match;
import io.github.plyglass.play.MatchAdjudication;
import io.github.plyglass.play.MatchPlayer;
import io.github.plyglass.play.MatchStatistics;
import io.github.plyglass.search.Search;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.Searcher;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicLong;
import jdk.jfr.consumer.RecordedFrame;
import jdk.jfr.consumer.RecordingStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Measures what more threads gain, and what it costs to make them repeat. */
@Command(name = "threads", description = "Measure searches on several threads.")
public final class ThreadTrial implements Callable<Integer> {
    enum Part {
        speed,
        stop,
        depth,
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
                    "${COMPLETION-CANDIDATES}. The last two are matches of two threads against one. Only depth and repeatable give the same on a busy machine.")
    List<Part> parts = List.of();

    @Option(
            names = "--positions",
            paramLabel = "N",
            converter = Count.class,
            description = "How many openings to search.")
    int positionCount = 30;

    @Option(names = "--depth", paramLabel = "N", converter = Count.class, description = "The depth to reach.")
    int depth = 14;

    @Option(names = "--games", paramLabel = "N", converter = Count.class, description = "The length of a match.")
    int games = 600;

    @Option(
            names = "--nodes",
            paramLabel = "N",
            converter = Count.class,
            description = "For each thread and move of a match.")
    int nodes = 5000;

    @Override
    public Integer call() throws IOException, InterruptedException {
        List<Position> positions = EpdReader.readAll(openings).stream()
                .limit(positionCount)
                .map(Epd::position)
                .toList();
        for (Part part : parts) {
            switch (part) {
                case speed -> compareSpeeds(positions);
                case stop -> timeStops(positions);
                case depth -> countNodesToDepth(positions);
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

    private static void timeStops(List<Position> positions) throws InterruptedException {
        double[] millis = new double[positions.size()];
        try (Searcher searcher = Searcher.builder().threads(2).build()) {
            searcher.warmUp();
            for (int i = 0; i < millis.length; i++) {
                Search search = searcher.start(positions.get(i), SearchLimits.depth(99));
                Thread.sleep(100);
                long asked = System.nanoTime();
                search.stop();
                search.await();
                millis[i] = (System.nanoTime() - asked) / 1e6;
            }
        }
        print("From stop() to the result, on two repeatable threads: a median of %.2f ms", median(millis));
    }

    /** The merge's share is that of the profiler's samples, leaving out those of threads that wait. */
    private void countNodesToDepth(List<Position> positions) {
        print("| Threads | Nodes for each thread to depth %d | Merge |%n|---|---|---|", depth);
        for (int threads = 1; threads <= 16; threads *= 2) {
            AtomicLong working = new AtomicLong();
            AtomicLong merging = new AtomicLong();
            double logarithms = 0;
            try (Searcher searcher = Searcher.builder().threads(threads).build();
                    RecordingStream profile = new RecordingStream()) {
                profile.enable("jdk.ExecutionSample").withPeriod(Duration.ofMillis(1));
                profile.onEvent(sample -> {
                    List<RecordedFrame> stack = sample.getStackTrace().getFrames();
                    working.addAndGet(calls(stack, "descend") && !calls(stack, "awaitOthers") ? 1 : 0);
                    merging.addAndGet(calls(stack, "mergeInto") || calls(stack, "beginEpoch") ? 1 : 0);
                });
                profile.startAsync();
                for (Position position : positions) {
                    searcher.reset();
                    logarithms += Math.log(searcher.search(position, SearchLimits.depth(depth))
                                    .usage()
                                    .nodes()
                            / (double) threads);
                }
            }
            print(
                    "| %d | %,.0f | %.1f%% |",
                    threads, Math.exp(logarithms / positions.size()), 100.0 * merging.get() / working.get());
        }
    }

    private static boolean calls(List<RecordedFrame> stack, String method) {
        return stack.stream().anyMatch(frame -> frame.getMethod().getName().equals(method));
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
