package io.github.plyglass.impl.neural;

import io.github.plyglass.impl.chess.Placement;
import io.github.plyglass.impl.neural.PackedLayers.OutputWeights;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The hidden layer's sums for one placement of the men, as each side sees it. A move changes only a few inputs. */
final class Accumulator {
    final Placement men = new Placement();
    final int[][] sums;

    private final PackedLayers layers;

    /** Creates the accumulator of an empty board. */
    Accumulator(PackedLayers layers) {
        this.layers = layers;
        this.sums = new int[2][];
        Arrays.setAll(sums, side -> layers.biases.clone());
    }

    /**
     * Sets one side's sums from another accumulator's, with the same view, by the men in which the two differ. Given output
     * weights, it returns the side's part of the output, and otherwise 0.
     */
    int derive(
            int side,
            int view,
            Accumulator source,
            Placement target,
            @Nullable OutputWeights weights,
            Kernels kernels) {
        Placement before = source.men;
        long changed = target.squaresUnlike(before);
        long added = changed & target.occupied();
        long removed = changed & before.occupied();
        int[] into = sums[side];
        int[] from = source.sums[side];
        do {
            int[] addedRow = layers.row(target, added, view);
            int[] removedRow = layers.row(before, removed, view);
            added &= added - 1;
            removed &= removed - 1;
            int[] capturedRow = layers.zeros;
            if (added == 0 && removed != 0) {
                capturedRow = layers.row(before, removed, view);
                removed &= removed - 1;
            }
            if (weights != null && (added | removed) == 0) {
                return kernels.captureAndWeigh(into, from, addedRow, removedRow, capturedRow, weights);
            } else if (capturedRow == layers.zeros) {
                kernels.move(into, from, addedRow, removedRow);
            } else {
                kernels.capture(into, from, addedRow, removedRow, capturedRow);
            }
            from = into;
        } while ((added | removed) != 0);
        return 0;
    }
}
