package io.github.plyglass.impl.review;

import io.github.plyglass.play.GameReview;
import java.util.Arrays;
import java.util.OptionalDouble;

/** The accuracy of some moves, as {@link GameReview#accuracy} defines it. */
public final class Accuracy {
    /** How steeply a move's accuracy falls with its loss. The least of blunders scores about 50. */
    private static final double STEEPNESS = 4.5;

    private Accuracy() {}

    /** Takes the losses of the moves that were not forced. */
    public static OptionalDouble of(double[] losses) {
        if (losses.length == 0) {
            return OptionalDouble.empty();
        }
        return OptionalDouble.of(100 * (meanPower(losses, -STEEPNESS) + 1 / meanPower(losses, STEEPNESS)) / 2);
    }

    private static double meanPower(double[] losses, double factor) {
        return Arrays.stream(losses).map(loss -> StrictMath.exp(factor * loss)).sum() / losses.length;
    }
}
