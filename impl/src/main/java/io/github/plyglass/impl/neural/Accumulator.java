package io.github.plyglass.impl.neural;

import static io.github.plyglass.impl.chess.Bitboards.first;

import io.github.plyglass.impl.chess.Placement;
import java.util.Arrays;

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

    /** Sets one side's sums from another accumulator's, with the same view, by the men in which the two differ. */
    void derive(int side, int view, Accumulator source, Placement target, Kernels kernels) {
        Placement before = source.men;
        long changed = target.squaresUnlike(before);
        long added = changed & target.occupied();
        long removed = changed & before.occupied();
        int[] into = sums[side];
        int[] from = source.sums[side];
        do {
            int[] addedRow = row(target, added, view);
            int[] removedRow = row(before, removed, view);
            added &= added - 1;
            removed &= removed - 1;
            if (added == 0 && removed != 0) {
                kernels.capture(into, from, addedRow, removedRow, row(before, removed, view));
                removed &= removed - 1;
            } else {
                kernels.move(into, from, addedRow, removedRow);
            }
            from = into;
        } while ((added | removed) != 0);
    }

    /** Returns the row of the man on the first of some squares, or zeros if there is no square. */
    private int[] row(Placement placement, long squares, int view) {
        return squares == 0 ? layers.zeros : layers.rows[Inputs.of(placement, first(squares)) ^ view];
    }
}
