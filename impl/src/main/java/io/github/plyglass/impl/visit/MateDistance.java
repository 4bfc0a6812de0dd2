package io.github.plyglass.impl.visit;

import io.github.plyglass.eval.Score;

/** A search counts mates from its root, and a reader from the position in view. */
public final class MateDistance {
    private MateDistance() {}

    /** Turns a value that counts mates from the root into one that counts them from a ply. */
    public static int fromPly(int ply, int value) {
        int size = Math.abs(value);
        if (size <= Score.MAX_CENTIPAWNS || size == Score.INFINITY) {
            return value;
        }
        return Integer.signum(value) * Math.min(Score.MATE, size + ply);
    }
}
