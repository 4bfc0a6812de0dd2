package io.github.plyglass.lab.tuning;

import io.github.plyglass.impl.classical.FeatureCounts;
import io.github.plyglass.impl.classical.Features;
import io.github.plyglass.impl.classical.KingDanger;
import io.github.plyglass.impl.classical.Tapered;
import io.github.plyglass.lab.data.Points;
import java.util.Arrays;

/**
 * One position as the tuner sees it: the evaluation as a smooth function of the weights, and the result that it should
 * predict. The weights are a {@link WeightVector}.
 */
final class Sample {
    private static final int MIDDLEGAME = 0;
    private static final int ENDGAME = 1;

    /** Pairs of a feature and its count: White's less Black's, each side's attack on the king, and the ending's. */
    private final short[] linear;

    private final short[] whiteDanger;
    private final short[] blackDanger;
    private final short[] scale;

    /** The scale that a rule gives, where no weight does. */
    private final int fixedScale;

    private final float middlegameShare;
    private final float target;

    Sample(FeatureCounts tally, double target) {
        this.linear = counts(tally, 1, -1, 0, Features.FIRST_DANGER);
        this.whiteDanger = counts(tally, 1, 0, Features.FIRST_DANGER, Features.FIRST_SCALE);
        this.blackDanger = counts(tally, 0, 1, Features.FIRST_DANGER, Features.FIRST_SCALE);
        this.scale = counts(tally, 1, 1, Features.FIRST_SCALE, Features.COUNT);
        this.fixedScale = scale.length == 0 ? tally.scale() : 0;
        this.middlegameShare = tally.phase() / (float) Tapered.FULL_PHASE;
        this.target = (float) target;
    }

    private static short[] counts(FeatureCounts tally, int white, int black, int from, int to) {
        short[] pairs = new short[2 * (to - from)];
        int size = 0;
        for (int feature = from; feature < to; feature++) {
            int count = white * tally.count(0, feature) + black * tally.count(1, feature);
            if (count != 0) {
                pairs[size++] = (short) feature;
                pairs[size++] = (short) count;
            }
        }
        return Arrays.copyOf(pairs, size);
    }

    /** Returns the evaluation for White. */
    double evaluate(double[] weights) {
        return middlegameShare * middlegame(weights) + endgameShare(weights) * endgame(weights);
    }

    private double middlegame(double[] weights) {
        double white = cut(sum(whiteDanger, weights, MIDDLEGAME), KingDanger.LIMIT);
        double black = cut(sum(blackDanger, weights, MIDDLEGAME), KingDanger.LIMIT);
        return sum(linear, weights, MIDDLEGAME) + (white * white - black * black) / KingDanger.SQUARE_DIVISOR;
    }

    // No position of a real game comes near the limit of the endgame danger.
    private double endgame(double[] weights) {
        return sum(linear, weights, ENDGAME) + sum(whiteDanger, weights, ENDGAME) - sum(blackDanger, weights, ENDGAME);
    }

    private double endgameShare(double[] weights) {
        double scaled = cut(fixedScale + sum(scale, weights, ENDGAME), Tapered.FULL_SCALE);
        return (1 - middlegameShare) * scaled / Tapered.FULL_SCALE;
    }

    private static double cut(double value, int limit) {
        return Math.max(0, Math.min(limit, value));
    }

    private static double sum(short[] pairs, double[] weights, int half) {
        double sum = 0;
        for (int i = 0; i < pairs.length; i += 2) {
            sum += weights[2 * pairs[i] + half] * pairs[i + 1];
        }
        return sum;
    }

    /** Returns the squared error of the predicted points. */
    double loss(double[] weights) {
        double error = Points.expected(evaluate(weights)) - target;
        return error * error;
    }

    /** Adds the derivative of {@link #loss} by each weight. */
    void addGradient(double[] weights, double[] gradient) {
        double predicted = Points.expected(evaluate(weights));
        double slope = 2 * (predicted - target) * predicted * (1 - predicted) / Points.CENTIPAWNS_PER_LOGIT;
        double middlegameSlope = slope * middlegameShare;
        double endgameSlope = slope * endgameShare(weights);
        spread(linear, middlegameSlope, endgameSlope, gradient);
        spread(whiteDanger, middlegameSlope * steepness(whiteDanger, weights), endgameSlope, gradient);
        spread(blackDanger, -middlegameSlope * steepness(blackDanger, weights), -endgameSlope, gradient);
        double scaled = sum(scale, weights, ENDGAME);
        // The bounds are included, or a weight that starts at zero could never leave it.
        if (scaled >= 0 && scaled <= Tapered.FULL_SCALE) {
            spread(scale, 0, slope * (1 - middlegameShare) * endgame(weights) / Tapered.FULL_SCALE, gradient);
        }
    }

    /** Returns what one more unit of danger adds to the middlegame score. */
    private static double steepness(short[] danger, double[] weights) {
        double sum = sum(danger, weights, MIDDLEGAME);
        return sum > 0 && sum < KingDanger.LIMIT ? 2 * sum / KingDanger.SQUARE_DIVISOR : 0;
    }

    private static void spread(short[] pairs, double middlegameSlope, double endgameSlope, double[] gradient) {
        for (int i = 0; i < pairs.length; i += 2) {
            gradient[2 * pairs[i] + MIDDLEGAME] += middlegameSlope * pairs[i + 1];
            gradient[2 * pairs[i] + ENDGAME] += endgameSlope * pairs[i + 1];
        }
    }
}
