package io.github.plyglass.lab.speed;

import io.github.plyglass.chess.MoveGenerator;
import io.github.plyglass.chess.Position;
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
 * Measures Plyglass beside Stockfish. The two sides of a row take turns, so that both meet the same noise, and a row
 * gives the median turn after one that is not counted.
 */
@Command(name = "peers", description = "Measure speed beside Stockfish.")
public final class PeerComparison implements Callable<Integer> {
    private static final SearchLimits SEARCH = SearchLimits.moveTime(Duration.ofMillis(250));

    enum Part {
        PERFT,
        NEURAL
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

    @Option(names = "--engines", paramLabel = "FOLDER", description = "The folder of stockfish.")
    Path engines = Path.of(System.getenv().getOrDefault("ENGINES", "/usr/games"));

    @Override
    public Integer call() throws IOException {
        System.out.printf("%-44s %10s %10s %7s%n", "million nodes a second", "Plyglass", "other", "ratio");
        for (Part part : parts) {
            switch (part) {
                case PERFT -> perft();
                case NEURAL -> neural();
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

    /** Stockfish searches to a depth, because a search that is cut short may not report its last nodes. */
    private void neural() {
        String name = Network.builtIn().usesVectorApi() ? "neural" : "neural, plain loops";
        try (Searcher ours = Searcher.builder().build();
                Searcher other = ExternalEngine.uci(engines.resolve("stockfish").toString())
                        .start()) {
            searchRow(name + " : " + other.name(), ours, speeds(other, SearchLimits.depth(16)));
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
