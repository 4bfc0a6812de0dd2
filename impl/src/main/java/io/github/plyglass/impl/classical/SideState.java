package io.github.plyglass.impl.classical;

import org.jspecify.annotations.Nullable;

/** One side while it is evaluated: where it stands, what it attacks, and the way to look up its weights. */
final class SideState {
    final int side;

    long men;
    long pawns;
    int king;

    /** Turns a square into the side's own view, with its king on the right half. */
    int flip;

    /** The first weight of the placement table for these two kings. */
    int placement;

    /** The squares around the king and a rank further ahead, less those that two pawns defend. */
    long kingZone;

    long byPawns;
    long byKnights;
    long byBishops;
    long byRooks;
    long byQueens;
    long byAny;
    long byTwo;

    @Nullable
    FeatureCounts tally;

    SideState(int side) {
        this.side = side;
    }

    int weigh(int feature) {
        return weigh(feature, 1);
    }

    int weigh(int feature, int times) {
        if (tally != null) {
            tally.add(side, feature, times);
        }
        return Weights.of(feature) * times;
    }

    int weighEach(int feature, long squares) {
        return weigh(feature, Long.bitCount(squares));
    }

    int weighPlacement(int type, int square) {
        return weigh(placement + 64 * (type - 1) + (square ^ flip));
    }

    int rank(int square) {
        return (square ^ flip) >> 3;
    }

    int file(int square) {
        return (square ^ flip) & 7;
    }

    void addAttacks(long attacks) {
        byTwo |= byAny & attacks;
        byAny |= attacks;
    }
}
