package io.github.plyglass.impl.neural;

/**
 * A network's weights, in integers: {@link Inputs#COUNT} inputs for each of the {@link KingZones}, a hidden layer that is
 * computed once for each side, and an output for each range of men on the board.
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

    public final KingZones zones;

    /** For each zone, what it adds to the {@link #rows}, one row after another. With a single zone there is none. */
    public final byte[][] zoneChanges;

    public final short[] biases;

    /** For each bucket, the weights of the neurons of the side to move, and then those of the other side's. */
    public final short[][] outputWeights;

    public final int[] outputBiases;
    public final int scale;

    /** Creates layers in which every weight is 0. */
    public Layers(int width, int buckets, int scale) {
        this(width, buckets, scale, KingZones.ONE);
    }

    public Layers(int width, int buckets, int scale, KingZones zones) {
        this(width, buckets, scale, zones, true);
    }

    /** The zones' changes are most of a network, so a reader that packs them as they come leaves them out. */
    Layers(int width, int buckets, int scale, KingZones zones, boolean withChanges) {
        this.zones = zones;
        this.zoneChanges = new byte[withChanges && zones.count() > 1 ? zones.count() : 0][Inputs.COUNT * width];
        this.rows = new short[Inputs.COUNT][width];
        this.biases = new short[width];
        this.outputWeights = new short[2 * buckets][width];
        this.outputBiases = new int[buckets];
        this.scale = scale;
    }

    /** Returns what an input adds to a neuron while the king is in a zone. */
    public int weight(int zone, int input, int neuron) {
        return rows[input][neuron] + (zoneChanges.length == 0 ? 0 : zoneChanges[zone][input * width() + neuron]);
    }

    public int width() {
        return biases.length;
    }

    public int buckets() {
        return outputBiases.length;
    }
}
