package io.github.plyglass.impl.neural;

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
        int[][] shared = new int[Inputs.COUNT][];
        for (int input = 0; input < Inputs.COUNT; input++) {
            shared[input] = pack(layers.rows[input], 0);
            rows[input] = shared[input];
        }
        for (int zone = 0; zone < layers.zoneChanges.length; zone++) {
            for (int input = 0; input < Inputs.COUNT; input++) {
                rows[zone << KingZones.INPUT_BITS | input] =
                        changed(shared[input], layers.zoneChanges[zone], input * layers.width());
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
    }

    static int[] pack(short[] neurons, int evenOffset) {
        int[] pairs = new int[neurons.length / 2];
        for (int i = 0; i < pairs.length; i++) {
            pairs[i] = (neurons[2 * i + 1] << Short.SIZE) + neurons[2 * i] + evenOffset;
        }
        return pairs;
    }

    private static int[] changed(int[] row, byte[] changes, int first) {
        int[] pairs = new int[row.length];
        for (int i = 0; i < pairs.length; i++) {
            pairs[i] = row[i] + (changes[first + 2 * i + 1] << Short.SIZE) + changes[first + 2 * i];
        }
        return pairs;
    }

    int width() {
        return 2 * biases.length;
    }

    int buckets() {
        return outputBiases.length;
    }
}
