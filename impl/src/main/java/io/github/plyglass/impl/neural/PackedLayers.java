package io.github.plyglass.impl.neural;

import java.io.IOException;

/**
 * {@link Layers} as the kernels read them, with two neurons in each int. HotSpot 17 vectorises a plain loop that cuts
 * ints to a range, but not one that cuts shorts; and adding two packed ints adds both neurons at once.
 *
 * <p>A pair is {@code odd * 65536 + even}. In a sum, the even neuron also carries {@link #EVEN_OFFSET}, which keeps it
 * from going below zero and borrowing from the odd one.
 */
final class PackedLayers {
    static final int EVEN_OFFSET = 0x8000;

    /** One side's output weights, in order for the Vector API and split by parity for the plain loops. */
    static final class OutputWeights {
        final short[] all;
        final int[] even;
        final int[] odd;

        OutputWeights(short[] weights) {
            all = weights;
            even = new int[weights.length / 2];
            odd = new int[weights.length / 2];
            for (int i = 0; i < even.length; i++) {
                even[i] = weights[2 * i];
                odd[i] = weights[2 * i + 1];
            }
        }
    }

    final KingZones zones;

    /** By an input with the bits of a {@link KingZones#view view} flipped. */
    final int[][] rows;

    final int[] biases;
    final OutputWeights[] outputWeights;
    final int[] outputBiases;
    final int scale;

    /** A row that adds nothing. */
    final int[] zeros;

    PackedLayers(Layers layers) {
        zones = layers.zones;
        rows = new int[zones.count() << KingZones.INPUT_BITS][];
        for (int input = 0; input < Inputs.COUNT; input++) {
            rows[input] = pack(layers.rows[input], 0);
            for (int zone = 1; zone < zones.count(); zone++) {
                rows[zone << KingZones.INPUT_BITS | input] = rows[input].clone();
            }
        }
        biases = pack(layers.biases, EVEN_OFFSET);
        outputWeights = new OutputWeights[layers.outputWeights.length];
        for (int i = 0; i < outputWeights.length; i++) {
            outputWeights[i] = new OutputWeights(layers.outputWeights[i]);
        }
        outputBiases = layers.outputBiases;
        scale = layers.scale;
        zeros = new int[biases.length];
        for (int zone = 0; zone < layers.zoneChanges.length; zone++) {
            addChanges(zone, 0, layers.zoneChanges[zone]);
        }
    }

    static int[] pack(short[] neurons, int evenOffset) {
        int[] pairs = new int[neurons.length / 2];
        for (int i = 0; i < pairs.length; i++) {
            pairs[i] = (neurons[2 * i + 1] << Short.SIZE) + neurons[2 * i] + evenOffset;
        }
        return pairs;
    }

    /** Adds a zone's changes, one row after another, to its rows from an input on. Only the network's reader does so. */
    void addChanges(int zone, int firstInput, byte[] changes) {
        for (int row = 0; row * width() < changes.length; row++) {
            add(rows[zone << KingZones.INPUT_BITS | firstInput + row], changes, row * width());
        }
    }

    private static void add(int[] pairs, byte[] changes, int first) {
        for (int i = 0; i < pairs.length; i++) {
            pairs[i] += (changes[first + 2 * i + 1] << Short.SIZE) + changes[first + 2 * i];
        }
    }

    /** Refuses weights outside the ranges of {@link Layers}. */
    void requireSmallWeights(String source) throws IOException {
        boolean fits = within(biases, EVEN_OFFSET);
        for (int[] row : rows) {
            fits &= row == null || within(row, 0);
        }
        for (OutputWeights weights : outputWeights) {
            for (short weight : weights.all) {
                fits &= Math.abs(weight) <= Layers.LARGEST_OUTPUT_WEIGHT;
            }
        }
        for (int bias : outputBiases) {
            fits &= Math.abs((long) bias) <= Layers.LARGEST_OUTPUT_BIAS;
        }
        if (!fits) {
            throw new IOException(source + " has a weight so large that a sum could overflow");
        }
    }

    private static boolean within(int[] pairs, int evenOffset) {
        for (int packed : pairs) {
            int pair = packed - evenOffset;
            int even = (short) pair;
            if (Math.max(Math.abs(even), Math.abs(pair - even >> Short.SIZE)) > Layers.LARGEST_WEIGHT) {
                return false;
            }
        }
        return true;
    }

    int width() {
        return 2 * biases.length;
    }

    int buckets() {
        return outputBiases.length;
    }
}
