package io.github.plyglass.impl.rating;

import io.github.plyglass.eval.Score;
import io.github.plyglass.impl.chances.Logistic;
import java.util.Arrays;

/** A legal move, with what intuition and calculation have said of it. */
public final class ConsideredMove {
    static final int MAX_DEPTH = 16;

    /** The slope of the logistic curve from centipawns to expected score. */
    private static final double SLOPE = 0.0037;

    final int code;

    /** The probability that intuition gives it. */
    final double instinct;

    /** By depth, from {@link #noticedAt} on. */
    final int[] scores = new int[MAX_DEPTH + 1];

    /** The depth from which it was calculated: 0 if intuition suggested it, and above all depths if nothing did. */
    int noticedAt = MAX_DEPTH + 1;

    int[] line;

    ConsideredMove(int code, double instinct) {
        this.code = code;
        this.instinct = instinct;
        this.line = new int[] {code};
        Arrays.fill(scores, -Score.INFINITY);
    }

    public int code() {
        return code;
    }

    static double expectedScore(int score) {
        return Logistic.of(SLOPE * centipawns(score));
    }

    /** Puts mates on the scale of centipawns, so that a quicker one is worth more, but not boundlessly. */
    static int centipawns(int score) {
        int size = Math.abs(score);
        return size <= Score.MAX_CENTIPAWNS ? score : Integer.signum(score) * (9000 - 50 * (Score.MATE - size));
    }
}
