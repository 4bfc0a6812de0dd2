package io.github.plyglass.lab.speed;

import com.sun.management.ThreadMXBean;
import io.github.plyglass.chess.MoveGenerator;
import io.github.plyglass.chess.Position;
import io.github.plyglass.eval.Evaluator;
import io.github.plyglass.eval.Network;
import io.github.plyglass.lab.option.Count;
import io.github.plyglass.play.ExternalEngine;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.Searcher;
import java.io.BufferedReader;
import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.function.DoubleSupplier;
import java.util.function.LongSupplier;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/**
 * Measures Plyglass beside other engines. The two sides of a row take turns, so that both meet the same noise, and a row
 * gives the median turn after one that is not counted.
 */
@Command(name = "peers", description = "Measure speed beside other engines.")
public final class PeerComparison implements Callable<Integer> {
    private static final SearchLimits SEARCH = SearchLimits.moveTime(Duration.ofMillis(250));

    enum Part {
        PERFT,
        NEURAL,
        CLASSICAL,
        GARBAGE
    }

    @Parameters(
            index = "0",
            arity = "0..1",
            paramLabel = "ROUNDS",
            converter = Count.class,
            description = "Turns for each side of a row.")
    int rounds = 5;

    @Parameters(index = "1..*", paramLabel = "PART", description = "What to measure.")
    List<Part> parts = List.of(Part.values());

    @Option(names = "--engines", paramLabel = "FOLDER", description = "The folder of stockfish and ethereal-chess.")
    Path engines = Path.of(System.getenv().getOrDefault("ENGINES", "/usr/games"));

    @Override
    public Integer call() throws IOException {
        System.out.printf("%-44s %10s %10s %7s%n", "million nodes a second", "Plyglass", "other", "ratio");
        for (Part part : parts) {
            switch (part) {
                case PERFT -> perft();
                case NEURAL -> neural();
                case CLASSICAL -> classical();
                case GARBAGE -> garbage();
            }
        }
        return 0;
    }

    private void perft() throws IOException {
        Process stockfish = new ProcessBuilder(engines.resolve("stockfish").toString()).start();
        try {
            perft("start, depth 6", stockfish, Position.start(), 6);
            perft("Kiwipete, depth 5", stockfish, Workloads.KIWIPETE, 5);
        } finally {
            stockfish.destroy();
        }
    }

    private void perft(String name, Process stockfish, Position position, int depth) {
        long leaves = stockfishPerft(stockfish, position, depth);
        DoubleSupplier other = () -> rate(leaves, () -> stockfishPerft(stockfish, position, depth));
        row(
                "perft " + name + " : Stockfish",
                rounds,
                () -> rate(leaves, () -> MoveGenerator.standard().perft(position, depth)),
                other);
        row("walk " + name + " : Stockfish", rounds, () -> rate(leaves, () -> Workloads.walk(position, depth)), other);
    }

    private static double rate(long expected, LongSupplier count) {
        long start = System.nanoTime();
        long leaves = count.getAsLong();
        if (leaves != expected) {
            throw new IllegalStateException("counted " + leaves + " leaves, where Stockfish has " + expected);
        }
        return leaves * 1e9 / (System.nanoTime() - start);
    }

    private static long stockfishPerft(Process stockfish, Position position, int depth) {
        Writer commands = stockfish.outputWriter(StandardCharsets.UTF_8);
        BufferedReader answers = stockfish.inputReader(StandardCharsets.UTF_8);
        try {
            commands.write("position fen " + position.fen() + "\ngo perft " + depth + "\n");
            commands.flush();
            for (String line = answers.readLine(); line != null; line = answers.readLine()) {
                if (line.startsWith("Nodes searched: ")) {
                    return Long.parseLong(line.substring(line.lastIndexOf(' ') + 1));
                }
            }
            throw new EOFException("Stockfish ended before it had counted");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void neural() {
        try (Searcher neural = Searcher.builder().build()) {
            search(Network.builtIn().usesVectorApi() ? "neural" : "neural, plain loops", neural, "stockfish", 16);
        }
    }

    private void classical() {
        try (Searcher classical =
                Searcher.builder().evaluator(Evaluator::classical).build()) {
            search("classical", classical, "ethereal-chess", 14);
        }
    }

    /** The other engine searches to a depth, because one that is cut short may not report its last nodes. */
    private void search(String name, Searcher ours, String program, int depth) {
        try (Searcher other =
                ExternalEngine.uci(engines.resolve(program).toString()).start()) {
            searchRow(name + " : " + other.name(), ours, speeds(other, SearchLimits.depth(depth)));
        }
    }

    /** Here the sides take turns position by position. */
    private void searchRow(String name, Searcher ours, DoubleSupplier other) {
        // The JIT needs a core too, until it has finished.
        Workloads.searchAll(ours, SEARCH);
        row(name, rounds * Workloads.POSITIONS.size(), speeds(ours, SEARCH), other);
    }

    /** Returns the speed in the next position at each call. */
    private static DoubleSupplier speeds(Searcher searcher, SearchLimits limits) {
        Deque<Position> positions = new ArrayDeque<>(Workloads.POSITIONS);
        return () -> {
            positions.addLast(positions.removeFirst());
            searcher.reset();
            return searcher.search(positions.getFirst(), limits).usage().nodesPerSecond();
        };
    }

    private static void garbage() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        try (Searcher searcher = Searcher.builder().build()) {
            searcher.warmUp();
            for (long nodes : new long[] {500_000, 5_000_000}) {
                searcher.reset();
                long before = threads.getCurrentThreadAllocatedBytes();
                int depth = searcher.search(Workloads.KIWIPETE, SearchLimits.nodes(nodes))
                        .depth();
                long bytes = threads.getCurrentThreadAllocatedBytes() - before;
                System.out.printf(
                        Locale.ROOT, "garbage: %,d bytes in %,d nodes and %d iterations%n", bytes, nodes, depth);
            }
        }
    }

    private static void row(String name, int turns, DoubleSupplier ours, DoubleSupplier other) {
        double[][] results = new double[1 + turns][];
        for (int i = 0; i <= turns; i++) {
            results[i] = new double[] {ours.getAsDouble(), other.getAsDouble()};
        }
        Arrays.sort(results, 1, 1 + turns, (a, b) -> Double.compare(a[0] / a[1], b[0] / b[1]));
        double[] median = results[1 + turns / 2];
        System.out.printf(
                Locale.ROOT,
                "%-44s %10.2f %10.2f %7.2f%n",
                name,
                median[0] / 1e6,
                median[1] / 1e6,
                median[0] / median[1]);
    }
}
