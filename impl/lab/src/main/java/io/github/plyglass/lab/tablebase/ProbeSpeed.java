package io.github.plyglass.lab.tablebase;

import io.github.plyglass.chess.Position;
import io.github.plyglass.eval.Tablebase;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;

/** WDL probes of the same random positions, by Plyglass and by Fathom. */
public final class ProbeSpeed {
    private static final int FATHOM_PASSES = 20;

    private ProbeSpeed() {}

    /** Returns the work of probing them all. The tables stay open. */
    public static Callable<Long> ours(Path folder, int count) throws IOException {
        Tablebase tables = Tablebase.open(folder);
        Position[] positions = positions(tables, count);
        // Fathom has its positions side by side in memory. This puts ours so too.
        System.gc();
        return () -> {
            long sum = 0;
            for (Position position : positions) {
                sum += tables.wdl(position).orElseThrow().value();
            }
            return sum;
        };
    }

    /** Returns the time of each of several passes. */
    public static double[] fathomMillis(Path folder, int count) throws IOException, InterruptedException {
        try (Tablebase tables = Tablebase.open(folder);
                Fathom fathom = Fathom.start(folder)) {
            for (Position position : positions(tables, count)) {
                fathom.keep(position);
            }
            double[] millis = new double[FATHOM_PASSES];
            for (int pass = 0; pass < millis.length; pass++) {
                millis[pass] = Long.parseLong(fathom.time(1).get(0)) / 1e6;
            }
            return millis;
        }
    }

    private static Position[] positions(Tablebase tables, int count) {
        List<String> endings = RandomEndings.namesIn(tables);
        RandomEndings random = new RandomEndings(2);
        Position[] positions = new Position[count];
        Arrays.setAll(positions, i -> random.of(endings.get(i % endings.size())));
        return positions;
    }
}
