package io.github.plyglass.lab.tablebase;

import io.github.plyglass.chess.Position;
import io.github.plyglass.eval.Tablebase;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.Arrays;
import java.util.List;

/** Times warm WDL probes through the API, in turns with Fathom on the same positions, by each thread's CPU time. */
final class ProbeSpeed {
    private static final int WARM_UP_ROUNDS = 5;
    private static final int ROUNDS = 9;
    private static final int PASSES = 3;

    private ProbeSpeed() {}

    /** Prints the figures, and tells whether the two libraries' results had the same sum. */
    static boolean measure(Tablebase tables, Fathom fathom, int count) throws IOException {
        List<String> endings = RandomEndings.namesIn(tables);
        RandomEndings random = new RandomEndings(2);
        Position[] positions = new Position[count];
        for (int i = 0; i < count; i++) {
            positions[i] = random.of(endings.get(i % endings.size()));
            fathom.keep(positions[i]);
        }
        // Fathom has its positions side by side in memory. This puts ours so too.
        System.gc();
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        double[] ours = new double[ROUNDS];
        double[] theirs = new double[ROUNDS];
        double[] ratios = new double[ROUNDS];
        boolean agree = true;
        for (int round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
            long start = threads.getCurrentThreadCpuTime();
            long sum = 0;
            for (int pass = 0; pass < PASSES; pass++) {
                sum += sumOfResults(tables, positions);
            }
            long nanos = threads.getCurrentThreadCpuTime() - start;
            List<String> peer = fathom.time(PASSES);
            agree &= sum == Long.parseLong(peer.get(1));
            int slot = Math.max(round, 0);
            ours[slot] = 1e3 * PASSES * count / nanos;
            theirs[slot] = 1e3 * PASSES * count / Long.parseLong(peer.get(0));
            ratios[slot] = ours[slot] / theirs[slot];
        }
        List.of(ours, theirs, ratios).forEach(Arrays::sort);
        System.out.printf(
                "million WDL probes a second, median of %d rounds: Plyglass %.2f, Fathom %.2f; ratio %.2f (%.2f to %.2f)%n",
                ROUNDS, ours[ROUNDS / 2], theirs[ROUNDS / 2], ratios[ROUNDS / 2], ratios[0], ratios[ROUNDS - 1]);
        return agree;
    }

    private static long sumOfResults(Tablebase tables, Position[] positions) {
        long sum = 0;
        for (Position position : positions) {
            sum += tables.wdl(position).orElseThrow().value();
        }
        return sum;
    }
}
