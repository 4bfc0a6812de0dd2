package io.github.plyglass.impl.neural;

/**
 * A network's weights, in integers: {@link Inputs#COUNT} inputs, a hidden layer that is computed once for each side, and
 * an output for each range of men on the board.
 *
 * <p>A hidden neuron's sum is cut to 0..{@link #MOST_ACTIVE} and squared, in units of 1/{@link #ONE}. The limits on the
 * weights keep every sum inside its type, even with a man on every square.
 */
public final class Layers {
    static final int BITS_OF_ONE = 8;
    public static final int ONE = 1 << BITS_OF_ONE;
    public static final int MOST_ACTIVE = ONE - 1;

    /** 64 men and the bias stay below 2^15. */
    public static final int LARGEST_WEIGHT = 500;

    /** Times an activation, this stays below 2^15. */
    public static final int LARGEST_OUTPUT_WEIGHT = 127;

    public static final int LARGEST_OUTPUT_BIAS = 1 << 29;

    /** A width is a multiple of this, and so of every vector's length. */
    public static final int WIDTH_STEP = 128;

    public static final int MOST_WIDTH = 4096;
    public static final int MOST_BUCKETS = 32;

    /** The output's sum times {@link #scale}, over 2 to this power, is centipawns. */
    public static final int SCALE_BITS = 20;

    /** What each input adds to the hidden neurons. */
    public final short[][] rows;

    public final short[] biases;

    /** For each bucket, the weights of the neurons of the side to move, and then those of the other side's. */
    public final short[][] outputWeights;

    public final int[] outputBiases;
    public final int scale;

    /** Creates layers in which every weight is 0. */
    public Layers(int width, int buckets, int scale) {
        this.rows = new short[Inputs.COUNT][width];
        this.biases = new short[width];
        this.outputWeights = new short[2 * buckets][width];
        this.outputBiases = new int[buckets];
        this.scale = scale;
    }

    public int width() {
        return biases.length;
    }

    public int buckets() {
        return outputBiases.length;
    }
}
