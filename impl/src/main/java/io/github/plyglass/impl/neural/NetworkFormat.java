package io.github.plyglass.impl.neural;

import io.github.plyglass.impl.platform.Backports;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.zip.CRC32;

/** The file of a network, as this package's page describes it. */
public final class NetworkFormat {
    private static final byte[] MAGIC = "PLYGLNET".getBytes(StandardCharsets.US_ASCII);
    private static final int VERSION = 1;

    /** The magic word, and then the version, inputs, width, buckets and scale. */
    private static final int HEADER_BYTES = MAGIC.length + 5 * Integer.BYTES;

    private NetworkFormat() {}

    public static byte[] write(Layers layers) {
        byte[] bytes = new byte[size(layers)];
        ByteBuffer out = littleEndian(bytes, 0);
        out.put(MAGIC).putInt(VERSION).putInt(Inputs.COUNT);
        out.putInt(layers.width()).putInt(layers.buckets()).putInt(layers.scale);
        for (int bias : layers.outputBiases) {
            out.putInt(bias);
        }
        ShortBuffer weights = out.asShortBuffer().put(layers.biases);
        for (short[] row : layers.rows) {
            weights.put(row);
        }
        for (short[] row : layers.outputWeights) {
            weights.put(row);
        }
        out.putInt(bytes.length - Integer.BYTES, checksum(bytes));
        return bytes;
    }

    /**
     * Reads a network that a user gave. It reads no more than the header promises, and one byte.
     *
     * @throws IOException naming the source and its fault
     */
    public static Layers read(InputStream in, String source) throws IOException {
        Layers layers = readTrusted(in, source);
        boolean fits = within(layers.biases, Layers.LARGEST_WEIGHT);
        for (short[] row : layers.rows) {
            fits &= within(row, Layers.LARGEST_WEIGHT);
        }
        for (short[] row : layers.outputWeights) {
            fits &= within(row, Layers.LARGEST_OUTPUT_WEIGHT);
        }
        for (int bias : layers.outputBiases) {
            fits &= Math.abs((long) bias) <= Layers.LARGEST_OUTPUT_BIAS;
        }
        if (!fits) {
            throw new IOException(source + " has a weight so large that a sum could overflow");
        }
        return layers;
    }

    /** Checks all but the sizes of the weights, which would take a JVM that has just started many milliseconds. */
    static Layers readTrusted(InputStream in, String source) throws IOException {
        byte[] header = Backports.readNBytes(in, HEADER_BYTES);
        Layers layers = emptyLayers(header, source);
        byte[] bytes = Arrays.copyOf(header, size(layers));
        int length = HEADER_BYTES + Backports.readNBytes(in, bytes, HEADER_BYTES, bytes.length - HEADER_BYTES);
        if (length < bytes.length) {
            throw new IOException(source + " is cut short: it has " + length + " of " + bytes.length + " bytes");
        } else if (in.read() >= 0) {
            throw new IOException(source + " is damaged: it is longer than the " + length + " bytes of its network");
        }
        ByteBuffer body = littleEndian(bytes, HEADER_BYTES);
        if (body.getInt(length - Integer.BYTES) != checksum(bytes)) {
            throw new IOException(source + " is damaged: its checksum does not match");
        }
        for (int bucket = 0; bucket < layers.buckets(); bucket++) {
            layers.outputBiases[bucket] = body.getInt();
        }
        ShortBuffer weights = body.asShortBuffer().get(layers.biases);
        for (short[] row : layers.rows) {
            weights.get(row);
        }
        for (short[] row : layers.outputWeights) {
            weights.get(row);
        }
        return layers;
    }

    private static Layers emptyLayers(byte[] header, String source) throws IOException {
        if (!Arrays.equals(Arrays.copyOf(header, MAGIC.length), MAGIC)) {
            throw new IOException(source + " is not a Plyglass network");
        } else if (header.length < HEADER_BYTES) {
            throw new IOException(source + " is cut short: it ends inside its header");
        }
        ByteBuffer fields = littleEndian(header, MAGIC.length);
        int version = fields.getInt();
        int inputs = fields.getInt();
        int width = fields.getInt();
        int buckets = fields.getInt();
        if (version != VERSION) {
            throw new IOException(source + " is a network of format version " + version
                    + ", and this Plyglass reads version " + VERSION);
        } else if (inputs != Inputs.COUNT || !isShape(width, buckets)) {
            throw new IOException(source + " has " + inputs + " inputs, a width of " + width + " and " + buckets
                    + " outputs; a network has " + Inputs.COUNT + " inputs, " + shapes());
        }
        return new Layers(width, buckets, fields.getInt());
    }

    public static boolean isShape(int width, int buckets) {
        return width > 0
                && width <= Layers.MOST_WIDTH
                && width % Layers.WIDTH_STEP == 0
                && buckets > 0
                && buckets <= Layers.MOST_BUCKETS;
    }

    /** Says in words what {@link #isShape} accepts. */
    public static String shapes() {
        return "a width that is a multiple of " + Layers.WIDTH_STEP + " up to " + Layers.MOST_WIDTH + ", and 1 to "
                + Layers.MOST_BUCKETS + " outputs";
    }

    private static boolean within(short[] weights, int largest) {
        for (short weight : weights) {
            if (Math.abs(weight) > largest) {
                return false;
            }
        }
        return true;
    }

    private static int size(Layers layers) {
        int rows = 1 + Inputs.COUNT + 2 * layers.buckets();
        return HEADER_BYTES + (layers.buckets() + 1) * Integer.BYTES + rows * layers.width() * Short.BYTES;
    }

    /** Covers all but the last four bytes, which hold it. */
    private static int checksum(byte[] bytes) {
        CRC32 crc = new CRC32();
        crc.update(bytes, 0, bytes.length - Integer.BYTES);
        return (int) crc.getValue();
    }

    private static ByteBuffer littleEndian(byte[] bytes, int position) {
        return ByteBuffer.wrap(bytes, position, bytes.length - position).order(ByteOrder.LITTLE_ENDIAN);
    }
}
