package io.github.plyglass.lab.tree;

import io.github.plyglass.chess.Position;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.SearchResult;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.tree.SearchTree;
import io.github.plyglass.tree.TreeLimits;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import picocli.CommandLine.Command;

/** Measures what recording a tree costs in time and memory. */
@Command(name = "trees", description = "Measure what recording a tree costs.")
public final class TreeBenchmark implements Callable<Integer> {
    private static final List<String> POSITIONS = List.of(
            "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
            "8/5pk1/6p1/3R4/7P/r5P1/5PK1/8 w - - 0 1");
    private static final long NODES = 2_000_000;
    private static final int ROUNDS = 3;

    @Override
    public Integer call() {
        try (Searcher searcher = Searcher.builder().build()) {
            searcher.warmUp();
            for (String fen : POSITIONS) {
                System.out.println(fen);
                cost(searcher, Position.fromFen(fen));
            }
        }
        return 0;
    }

    private static SearchResult search(Searcher searcher, Position position, SearchLimits limits) {
        searcher.reset();
        return searcher.search(position, limits);
    }

    private static SearchTree record(Searcher searcher, Position position) {
        return search(searcher, position, SearchLimits.nodes(NODES).withTree(TreeLimits.standard()))
                .tree()
                .orElseThrow();
    }

    private static void cost(Searcher searcher, Position position) {
        SearchLimits off = SearchLimits.nodes(NODES / 2);
        SearchLimits on = off.withTree(TreeLimits.standard());
        double[] onRatios = new double[ROUNDS];
        for (int round = 0; round < ROUNDS; round++) {
            double plain = millis(() -> search(searcher, position, off));
            onRatios[round] = millis(() -> search(searcher, position, on)) / plain;
        }
        search(searcher, position, SearchLimits.depth(1));
        long before = heap();
        SearchTree tree = record(searcher, position);
        System.out.printf(
                "  time: %.2f x; memory: %.1f bytes a node%n",
                median(onRatios), (double) (heap() - before) / tree.nodes());
    }

    private static double millis(Supplier<Object> work) {
        long start = System.nanoTime();
        Objects.requireNonNull(work.get());
        return (System.nanoTime() - start) / 1e6;
    }

    private static double median(double[] values) {
        Arrays.sort(values);
        return values[values.length / 2];
    }

    private static long heap() {
        ManagementFactory.getMemoryMXBean().gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }
}
