package io.github.plyglass.impl.rating;

import java.nio.Buffer;
import java.nio.ByteBuffer;

/**
 * A network in integers that gives each move a logit, the logarithm of its odds. The rows of the position's and the move's
 * features are added up, and each sum is cut to 0..1, squared and weighted.
 */
public final class MoveNetwork {
    /** The integer that stands for a weight of 1. */
    public static final int ONE = 1024;

    private static final int MOST_WIDTH = 1024;

    private final int width;

    /** A row for each feature, and then the output weights. */
    private final short[] weights;

    public MoveNetwork(int width, short[] weights) {
        this.width = width;
        this.weights = weights.clone();
    }

    static MoveNetwork read(ByteBuffer in, int expectedFeatures) {
        int features = in.getInt();
        if (features != expectedFeatures) {
            throw new IllegalArgumentException(
                    "it has a network for " + features + " features, and there are " + expectedFeatures);
        }
        int width = in.getInt();
        if (width < 1 || width > MOST_WIDTH) {
            throw new IllegalArgumentException("it has a network of width " + width);
        }
        short[] weights = new short[(features + 1) * width];
        in.asShortBuffer().get(weights);
        // Android 8 has this method only on Buffer.
        ((Buffer) in).position(in.position() + weights.length * Short.BYTES);
        return new MoveNetwork(width, weights);
    }

    int bytes() {
        return 2 * Integer.BYTES + weights.length * Short.BYTES;
    }

    void write(ByteBuffer out) {
        out.putInt(weights.length / width - 1).putInt(width);
        for (short weight : weights) {
            out.putShort(weight);
        }
    }

    public double[] logits(FeatureLists lists) {
        int[] shared = new int[width];
        addRows(shared, lists, 0);
        int[] sums = new int[width];
        double[] logits = new double[lists.moves()];
        for (int move = 0; move < logits.length; move++) {
            System.arraycopy(shared, 0, sums, 0, width);
            addRows(sums, lists, move + 1);
            long output = 0;
            for (int i = 0; i < width; i++) {
                long cut = Math.max(0, Math.min(ONE, sums[i]));
                output += cut * cut * weights[weights.length - width + i];
            }
            logits[move] = output / ((double) ONE * ONE * ONE);
        }
        return logits;
    }

    private void addRows(int[] sums, FeatureLists lists, int list) {
        for (int index = lists.start(list); index < lists.start(list + 1); index++) {
            int row = lists.feature(index) * width;
            for (int i = 0; i < width; i++) {
                sums[i] += weights[row + i];
            }
        }
    }

    /** Turns logits into probabilities that add up to 1. */
    public static double[] probabilities(double[] logits) {
        double highest = Double.NEGATIVE_INFINITY;
        for (double logit : logits) {
            highest = Math.max(highest, logit);
        }
        double[] shares = new double[logits.length];
        double sum = 0;
        for (int i = 0; i < logits.length; i++) {
            shares[i] = StrictMath.exp(logits[i] - highest);
            sum += shares[i];
        }
        for (int i = 0; i < shares.length; i++) {
            shares[i] /= sum;
        }
        return shares;
    }
}
