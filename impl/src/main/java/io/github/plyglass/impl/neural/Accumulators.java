package io.github.plyglass.impl.neural;

import io.github.plyglass.impl.chess.Placement;
import io.github.plyglass.impl.chess.StackView;
import io.github.plyglass.impl.neural.PackedLayers.OutputWeights;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * An accumulator for each ply of a board, brought up to date only when a position is evaluated. Each knows the men that it
 * stands for, so none can be stale, and no one need say when a move is made or taken back.
 */
final class Accumulators {
    /** A board may be deeper than this, and then shares the accumulators in turn. */
    private static final int PLIES = 64;

    /** Further up than this, it is quicker to refresh than to follow the moves. */
    private static final int FURTHEST_BACK = 8;

    private final Accumulator[] byPly = new Accumulator[PLIES];

    /** For each zone, half of the board and side, the last position that was refreshed with its king there. */
    private final Accumulator[] byView;

    private final KingZones zones;
    private final PackedLayers layers;

    Accumulators(PackedLayers layers) {
        zones = layers.zones;
        this.layers = layers;
        byView = new Accumulator[4 * zones.count()];
        Arrays.setAll(byPly, ply -> new Accumulator(layers));
        Arrays.setAll(byView, view -> new Accumulator(layers));
    }

    /** Brings the sums of the board's position up to date, and returns their output with a bucket's weights. */
    int weigh(StackView board, int bucket, Kernels kernels) {
        int top = board.ply();
        Accumulator parent = top == 0 ? null : catchUp(board, top - 1, kernels);
        Accumulator accumulator = at(top);
        Placement men = board.top();
        int total = 0;
        for (int side = 0; side < 2; side++) {
            total += update(side, accumulator, parent, men, layers.weightsOf(side, men, bucket), kernels);
        }
        accumulator.men.copyMen(men);
        return total;
    }

    /** Returns the accumulator of the board's position at a ply. It is good until the next call. */
    Accumulator catchUp(StackView board, int last, Kernels kernels) {
        int known = last;
        while (!at(known).men.hasSameMen(board.at(known))) {
            if (known == 0 || last - known == FURTHEST_BACK) {
                update(at(known), null, board.at(known), kernels);
                break;
            }
            known--;
        }
        for (int ply = known + 1; ply <= last; ply++) {
            update(at(ply), at(ply - 1), board.at(ply), kernels);
        }
        return at(last);
    }

    private Accumulator at(int ply) {
        return byPly[ply & (PLIES - 1)];
    }

    private void update(Accumulator accumulator, @Nullable Accumulator parent, Placement men, Kernels kernels) {
        for (int side = 0; side < 2; side++) {
            update(side, accumulator, parent, men, null, kernels);
        }
        accumulator.men.copyMen(men);
    }

    private int update(
            int side,
            Accumulator accumulator,
            @Nullable Accumulator parent,
            Placement men,
            @Nullable OutputWeights weights,
            Kernels kernels) {
        int view = zones.view(side, men.king(side));
        Accumulator source = parent != null && view == zones.view(side, parent.men.king(side))
                ? parent
                : refresh(side, view, men, kernels);
        return accumulator.derive(side, view, source, men, weights, kernels);
    }

    /** A king that changes its view changes every input, but the last position with that view is seldom far off. */
    private Accumulator refresh(int side, int view, Placement men, Kernels kernels) {
        Accumulator last = byView[4 * (view >> KingZones.INPUT_BITS) + 2 * side + (view & 1)];
        last.derive(side, view, last, men, null, kernels);
        last.men.copyMen(men);
        return last;
    }
}
