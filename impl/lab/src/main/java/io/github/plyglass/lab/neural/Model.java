package io.github.plyglass.lab.neural;

import io.github.plyglass.impl.neural.Inputs;
import io.github.plyglass.impl.neural.KingZones;
import io.github.plyglass.impl.neural.Layers;
import io.github.plyglass.lab.data.Points;
import java.util.Arrays;
import java.util.SplittableRandom;

/**
 * A network in floating point, or anything of its shape such as a gradient, as rows of equal width: the inputs', the
 * biases, two for each output, one that begins with the outputs' biases, and the changes that each king zone makes to
 * the inputs' rows. The output is in logits.
 *
 * <p>What all zones share is learnt from every position, so a rare zone needs to learn only how it differs.
 */
final class Model {
    static final int BIASES = Inputs.COUNT;

    private static final float LARGEST_WEIGHT = Layers.LARGEST_WEIGHT / (float) Layers.ONE;

    private static final float LARGEST_CHANGE = Byte.MAX_VALUE / (float) Layers.ONE;

    /** A few huge output weights would leave the others too few of the integer steps. The GPU trainer's reach 1.69. */
    private static final float LARGEST_OUTPUT_WEIGHT = 1.7f;

    final int width;
    final int buckets;
    final KingZones zones;
    final float[][] rows;

    /** The rows before the zones' changes. */
    final int sharedRows;

    Model(int width, int buckets, KingZones zones) {
        this.width = width;
        this.buckets = buckets;
        this.zones = zones;
        this.sharedRows = BIASES + 2 + 2 * buckets;
        this.rows = new float[sharedRows + zonesWithChanges() * Inputs.COUNT][];
        Arrays.setAll(rows, row -> RowMath.newRow(width));
    }

    Model zeros() {
        return new Model(width, buckets, zones);
    }

    static Model random(int width, int buckets, KingZones zones, long seed) {
        Model model = new Model(width, buckets, zones);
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

    /** Returns a model with more neurons or zones that gives the same scores: no output listens to a new neuron yet. */
    Model grown(int newWidth, KingZones newZones, long seed) {
        if (newWidth < width || zonesWithChanges() > 0 && !newZones.equals(zones)) {
            throw new IllegalArgumentException("a network with a width of " + width + " and " + zones.count()
                    + " zones can only grow wider, or from one zone to several");
        }
        Model grown = random(newWidth, buckets, newZones, seed);
        for (int row = 0; row < rows.length; row++) {
            if (row > BIASES) {
                Arrays.fill(grown.rows[row], 0);
            }
            System.arraycopy(rows[row], 0, grown.rows[row], 0, rows[row].length);
        }
        return grown;
    }

    int zonesWithChanges() {
        return zones.count() == 1 ? 0 : zones.count();
    }

    int zoneRow(int zone, int input) {
        return sharedRows + zone * Inputs.COUNT + input;
    }

    /** Returns each zone's own rows, by an input with a view's bits flipped. A single zone owns the shared rows. */
    float[][] zoneRowsByView() {
        float[][] byView = new float[zones.count() << KingZones.INPUT_BITS][];
        for (int zone = 0; zone < zones.count(); zone++) {
            int first = zonesWithChanges() == 0 ? 0 : zoneRow(zone, 0);
            System.arraycopy(rows, first, byView, zone << KingZones.INPUT_BITS, Inputs.COUNT);
        }
        return byView;
    }

    /** Returns the weights of the side to move's neurons for half 0, and of the other side's for half 1. */
    float[] outputWeights(int bucket, int half) {
        return rows[BIASES + 1 + 2 * bucket + half];
    }

    float outputBias(int bucket) {
        return rows[sharedRows - 1][RowMath.FIRST + bucket];
    }

    void addToOutputBias(int bucket, float change) {
        rows[sharedRows - 1][RowMath.FIRST + bucket] += change;
    }

    /** Returns how large a weight in a row may grow and still be quantised. */
    float limit(int row) {
        return row <= BIASES ? LARGEST_WEIGHT : row < sharedRows ? LARGEST_OUTPUT_WEIGHT : LARGEST_CHANGE;
    }

    /** Rounds to integers. The largest output weight gets the largest integer. */
    Layers quantised() {
        double largest = Float.MIN_NORMAL;
        for (int row = BIASES + 1; row < sharedRows; row++) {
            for (float weight : rows[row]) {
                largest = Math.max(largest, Math.abs(weight));
            }
        }
        double steps = Layers.LARGEST_OUTPUT_WEIGHT / largest;
        double centipawnsPerUnit = Points.CENTIPAWNS_PER_LOGIT / (steps * Layers.ONE);
        Layers layers =
                new Layers(width, buckets, (int) Math.round(centipawnsPerUnit * (1 << Layers.SCALE_BITS)), zones);
        for (int input = 0; input < Inputs.COUNT; input++) {
            round(rows[input], Layers.ONE, layers.rows[input]);
            for (int zone = 0; zone < zonesWithChanges(); zone++) {
                roundChanges(zone, input, layers);
            }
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
        Model model = new Model(layers.width(), layers.buckets(), layers.zones);
        double logitsPerUnit = layers.scale / Points.CENTIPAWNS_PER_LOGIT / (1 << Layers.SCALE_BITS);
        for (int input = 0; input < Inputs.COUNT; input++) {
            widen(layers.rows[input], 1.0 / Layers.ONE, model.rows[input]);
            for (int zone = 0; zone < model.zonesWithChanges(); zone++) {
                for (int i = 0; i < model.width; i++) {
                    model.rows[model.zoneRow(zone, input)][RowMath.FIRST + i] =
                            layers.zoneChanges[zone][input * model.width + i] / (float) Layers.ONE;
                }
            }
        }
        widen(layers.biases, 1.0 / Layers.ONE, model.rows[BIASES]);
        for (int bucket = 0; bucket < model.buckets; bucket++) {
            widen(layers.outputWeights[2 * bucket], logitsPerUnit * Layers.ONE, model.outputWeights(bucket, 0));
            widen(layers.outputWeights[2 * bucket + 1], logitsPerUnit * Layers.ONE, model.outputWeights(bucket, 1));
            model.addToOutputBias(bucket, (float) (layers.outputBiases[bucket] * logitsPerUnit));
        }
        return model;
    }

    /** Rounds the sum, so that a weight suffers one rounding and not two. */
    private void roundChanges(int zone, int input, Layers layers) {
        for (int i = 0; i < width; i++) {
            float sum = rows[input][RowMath.FIRST + i] + rows[zoneRow(zone, input)][RowMath.FIRST + i];
            int weight = within(Math.round(sum * Layers.ONE), Layers.LARGEST_WEIGHT);
            layers.zoneChanges[zone][input * width + i] = (byte) within(weight - layers.rows[input][i], Byte.MAX_VALUE);
        }
    }

    private static int within(int value, int largest) {
        return Math.max(-largest, Math.min(largest, value));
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
