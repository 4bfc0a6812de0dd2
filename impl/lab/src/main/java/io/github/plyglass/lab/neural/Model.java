package io.github.plyglass.lab.neural;

import io.github.plyglass.impl.neural.Inputs;
import io.github.plyglass.impl.neural.Layers;
import io.github.plyglass.lab.data.Points;
import java.util.Arrays;
import java.util.SplittableRandom;

/**
 * A network in floating point, or anything of its shape such as a gradient, as rows of equal width: the inputs', the
 * biases, two for each output, and a last one that begins with the outputs' biases. The output is in logits.
 */
final class Model {
    static final int BIASES = Inputs.COUNT;

    private static final float LARGEST_WEIGHT = Layers.LARGEST_WEIGHT / (float) Layers.ONE;

    /** A few huge output weights would leave the others too few of the integer steps. */
    private static final float LARGEST_OUTPUT_WEIGHT = 1.5f;

    final int width;
    final int buckets;
    final float[][] rows;

    Model(int width, int buckets) {
        this.width = width;
        this.buckets = buckets;
        this.rows = new float[BIASES + 2 + 2 * buckets][];
        Arrays.setAll(rows, row -> RowMath.newRow(width));
    }

    static Model random(int width, int buckets, long seed) {
        Model model = new Model(width, buckets);
        SplittableRandom random = new SplittableRandom(seed);
        for (int i = RowMath.FIRST; i < RowMath.FIRST + width; i++) {
            for (int input = 0; input < Inputs.COUNT; input++) {
                model.rows[input][i] = (float) random.nextDouble(-0.06, 0.06);
            }
            model.rows[BIASES][i] = 0.1f;
            // The buckets start alike, and with what helps one side harming the other.
            float weight = (float) (random.nextDouble(-1, 1) * 2 / Math.sqrt(width));
            for (int bucket = 0; bucket < buckets; bucket++) {
                model.outputWeights(bucket, 0)[i] = weight;
                model.outputWeights(bucket, 1)[i] = -weight;
            }
        }
        return model;
    }

    /** Returns the weights of the side to move's neurons for half 0, and of the other side's for half 1. */
    float[] outputWeights(int bucket, int half) {
        return rows[BIASES + 1 + 2 * bucket + half];
    }

    float outputBias(int bucket) {
        return rows[rows.length - 1][RowMath.FIRST + bucket];
    }

    void addToOutputBias(int bucket, float change) {
        rows[rows.length - 1][RowMath.FIRST + bucket] += change;
    }

    /** Returns how large a weight in a row may grow and still be quantised. */
    float limit(int row) {
        return row <= BIASES ? LARGEST_WEIGHT : LARGEST_OUTPUT_WEIGHT;
    }

    /** Rounds to integers. The largest output weight gets the largest integer. */
    Layers quantised() {
        double largest = Float.MIN_NORMAL;
        for (int row = BIASES + 1; row < rows.length; row++) {
            for (float weight : rows[row]) {
                largest = Math.max(largest, Math.abs(weight));
            }
        }
        double steps = Layers.LARGEST_OUTPUT_WEIGHT / largest;
        double centipawnsPerUnit = Points.CENTIPAWNS_PER_LOGIT / (steps * Layers.ONE);
        Layers layers = new Layers(width, buckets, (int) Math.round(centipawnsPerUnit * (1 << Layers.SCALE_BITS)));
        for (int input = 0; input < Inputs.COUNT; input++) {
            round(rows[input], Layers.ONE, layers.rows[input]);
        }
        round(rows[BIASES], Layers.ONE, layers.biases);
        for (int bucket = 0; bucket < buckets; bucket++) {
            round(outputWeights(bucket, 0), steps, layers.outputWeights[2 * bucket]);
            round(outputWeights(bucket, 1), steps, layers.outputWeights[2 * bucket + 1]);
            layers.outputBiases[bucket] = (int) Math.round(outputBias(bucket) * steps * Layers.ONE);
        }
        return layers;
    }

    /** Undoes {@link #quantised}, so that training can go on from a finished network. */
    static Model of(Layers layers) {
        Model model = new Model(layers.width(), layers.buckets());
        double logitsPerUnit = layers.scale / Points.CENTIPAWNS_PER_LOGIT / (1 << Layers.SCALE_BITS);
        for (int input = 0; input < Inputs.COUNT; input++) {
            widen(layers.rows[input], 1.0 / Layers.ONE, model.rows[input]);
        }
        widen(layers.biases, 1.0 / Layers.ONE, model.rows[BIASES]);
        for (int bucket = 0; bucket < model.buckets; bucket++) {
            widen(layers.outputWeights[2 * bucket], logitsPerUnit * Layers.ONE, model.outputWeights(bucket, 0));
            widen(layers.outputWeights[2 * bucket + 1], logitsPerUnit * Layers.ONE, model.outputWeights(bucket, 1));
            model.addToOutputBias(bucket, (float) (layers.outputBiases[bucket] * logitsPerUnit));
        }
        return model;
    }

    private static void round(float[] weights, double factor, short[] into) {
        for (int i = 0; i < into.length; i++) {
            into[i] = (short) Math.round(weights[RowMath.FIRST + i] * factor);
        }
    }

    private static void widen(short[] weights, double factor, float[] into) {
        for (int i = 0; i < weights.length; i++) {
            into[RowMath.FIRST + i] = (float) (weights[i] * factor);
        }
    }
}
