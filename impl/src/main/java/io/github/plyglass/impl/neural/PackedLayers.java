package io.github.plyglass.impl.neural;

import io.github.plyglass.impl.chess.Bitboards;
import io.github.plyglass.impl.chess.Placement;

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

    /** By an input with the bits of a {@link KingZones#view view} flipped. An input that cannot occur has no row. */
    final int[][] rows;

    final int[] biases;
    final OutputWeights[] outputWeights;
    final int[] outputBiases;
    final int scale;

    /** A row that adds nothing. */
    final int[] zeros;

    /** Packs all but the rows of zones whose changes the layers do not hold; {@link #packRows} then takes those. */
    PackedLayers(Layers layers) {
        zones = layers.zones;
        rows = new int[zones.count() << KingZones.INPUT_BITS][];
        biases = pack(layers.biases, EVEN_OFFSET);
        outputWeights = new OutputWeights[layers.outputWeights.length];
        for (int i = 0; i < outputWeights.length; i++) {
            outputWeights[i] = new OutputWeights(layers.outputWeights[i]);
        }
        outputBiases = layers.outputBiases;
        scale = layers.scale;
        zeros = new int[biases.length];
        if (zones.count() == 1) {
            for (int input = 0; input < Inputs.COUNT; input++) {
                rows[input] = pack(layers.rows[input], 0);
            }
        }
        for (int zone = 0; zone < layers.zoneChanges.length; zone++) {
            packRows(layers, zone, 0, layers.zoneChanges[zone]);
        }
    }

    static int[] pack(short[] neurons, int evenOffset) {
        int[] pairs = new int[neurons.length / 2];
        for (int i = 0; i < pairs.length; i++) {
            pairs[i] = (neurons[2 * i + 1] << Short.SIZE) + neurons[2 * i] + evenOffset;
        }
        return pairs;
    }

    /** Makes a zone's rows from an input on, given its changes to the shared ones, one row after another. */
    void packRows(Layers shared, int zone, int firstInput, byte[] changes) {
        for (int input = firstInput, at = 0; at < changes.length; input++, at += width()) {
            if (Inputs.canOccur(input, zones, zone)) {
                rows[zone << KingZones.INPUT_BITS | input] = pack(shared.rows[input], changes, at);
            }
        }
    }

    private static int[] pack(short[] neurons, byte[] changes, int first) {
        int[] pairs = new int[neurons.length / 2];
        for (int i = 0; i < neurons.length; i += 2) {
            pairs[i >> 1] = (neurons[i + 1] + changes[first + i + 1] << Short.SIZE) + neurons[i] + changes[first + i];
        }
        return pairs;
    }

    /** Returns the row of the man on the first of some squares, or zeros if there is no square. */
    int[] row(Placement men, long squares, int view) {
        return squares == 0 ? zeros : rows[Inputs.of(men, Bitboards.first(squares)) ^ view];
    }

    /** Returns the weights of a side's neurons, which depend on whether it is that side's turn. */
    OutputWeights weightsOf(int side, Placement men, int bucket) {
        return outputWeights[2 * bucket + (side ^ men.side())];
    }

    int width() {
        return 2 * biases.length;
    }

    int buckets() {
        return outputBiases.length;
    }
}
