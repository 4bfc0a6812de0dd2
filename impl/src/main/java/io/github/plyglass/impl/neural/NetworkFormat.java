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
import java.util.zip.CheckedInputStream;

/** The file of a network, as this package's page describes it. */
public final class NetworkFormat {
    private static final byte[] MAGIC = "PLYGLNET".getBytes(StandardCharsets.US_ASCII);
    private static final int WITHOUT_ZONES = 1;
    private static final int WITH_ZONES = 2;

    /** The magic word, and then the version, inputs, width, buckets and scale. */
    private static final int HEADER_BYTES = MAGIC.length + 5 * Integer.BYTES;

    private static final int ROWS_PER_READ = 64;

    private NetworkFormat() {}

    public static byte[] write(Layers layers) {
        byte[] bytes = new byte[size(layers)];
        ByteBuffer out = littleEndian(bytes, 0);
        out.put(MAGIC).putInt(hasZones(layers) ? WITH_ZONES : WITHOUT_ZONES).putInt(Inputs.COUNT);
        out.putInt(layers.width()).putInt(layers.buckets()).putInt(layers.scale);
        if (hasZones(layers)) {
            out.put(layers.zones.toBytes());
        }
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
        out = littleEndian(bytes, headerSize(layers) + sharedSize(layers));
        for (byte[] changes : layers.zoneChanges) {
            out.put(changes);
        }
        CRC32 crc = new CRC32();
        crc.update(bytes, 0, out.position());
        out.putInt((int) crc.getValue());
        return bytes;
    }

    /**
     * Reads a network as a trainer needs it. It reads no more than the header promises, and one byte.
     *
     * @throws IOException naming the source and its fault
     */
    public static Layers read(InputStream file, String source) throws IOException {
        Reader reader = new Reader(file, source, true);
        Layers layers = reader.shared(true);
        for (byte[] changes : layers.zoneChanges) {
            reader.changes(layers, 0, changes);
        }
        reader.finish();
        return layers;
    }

    /**
     * Reads a network straight into the form that the kernels use, a few rows at a time.
     *
     * @param checksRanges whether to check the sizes of the weights, which takes a fresh JVM many milliseconds
     */
    static PackedLayers readPacked(InputStream file, String source, boolean checksRanges) throws IOException {
        Reader reader = new Reader(file, source, checksRanges);
        Layers shared = reader.shared(false);
        PackedLayers layers = new PackedLayers(shared);
        byte[] changes = new byte[ROWS_PER_READ * shared.width()];
        for (int zone = 0; zone < zonesWithChanges(shared); zone++) {
            for (int input = 0; input < Inputs.COUNT; input += ROWS_PER_READ) {
                reader.changes(shared, input, changes);
                layers.packRows(shared, zone, input, changes);
            }
        }
        reader.finish();
        return layers;
    }

    /** Takes a file's parts in order, and checks its length, its checksum and the ranges of {@link Layers}. */
    private static final class Reader {
        private final CheckedInputStream in;
        private final String source;
        private final boolean checksRanges;
        private int length;
        private int promised;

        /** It is reported last, since damage would be the likelier cause. */
        private boolean isOutOfRange;

        Reader(InputStream file, String source, boolean checksRanges) {
            this.in = new CheckedInputStream(file, new CRC32());
            this.source = source;
            this.checksRanges = checksRanges;
        }

        /** Reads the header and the weights that all zones share. */
        Layers shared(boolean roomForChanges) throws IOException {
            Layers layers = emptyLayers(in, source, roomForChanges);
            length = headerSize(layers);
            promised = size(layers);
            next(layers.buckets() * Integer.BYTES).asIntBuffer().get(layers.outputBiases);
            for (int bias : layers.outputBiases) {
                isOutOfRange |= Math.abs((long) bias) > Layers.LARGEST_OUTPUT_BIAS;
            }
            fill(layers.biases, Layers.LARGEST_WEIGHT);
            for (short[] row : layers.rows) {
                fill(row, hasZones(layers) ? Integer.MAX_VALUE : Layers.LARGEST_WEIGHT);
            }
            for (short[] row : layers.outputWeights) {
                fill(row, Layers.LARGEST_OUTPUT_WEIGHT);
            }
            return layers;
        }

        /** Reads a zone's changes to the shared rows from an input on. It is the changed weights that must be in range. */
        void changes(Layers shared, int firstInput, byte[] changes) throws IOException {
            fill(changes);
            for (int input = firstInput, at = 0; checksRanges && at < changes.length; input++) {
                for (short weight : shared.rows[input]) {
                    isOutOfRange |= Math.abs(weight + changes[at++]) > Layers.LARGEST_WEIGHT;
                }
            }
        }

        private void fill(byte[] bytes) throws IOException {
            int read = Backports.readNBytes(in, bytes, 0, bytes.length);
            length += read;
            if (read < bytes.length) {
                throw new IOException(source + " is cut short: it has " + length + " of " + promised + " bytes");
            }
        }

        void finish() throws IOException {
            int computed = (int) in.getChecksum().getValue();
            int stored = next(Integer.BYTES).getInt();
            if (in.read() >= 0) {
                throw new IOException(
                        source + " is damaged: it is longer than the " + length + " bytes of its network");
            } else if (stored != computed) {
                throw new IOException(source + " is damaged: its checksum does not match");
            } else if (isOutOfRange) {
                throw new IOException(source + " has a weight so large that a sum could overflow");
            }
        }

        private void fill(short[] row, int largest) throws IOException {
            next(row.length * Short.BYTES).asShortBuffer().get(row);
            for (int i = 0; checksRanges && i < row.length; i++) {
                isOutOfRange |= Math.abs(row[i]) > largest;
            }
        }

        private ByteBuffer next(int count) throws IOException {
            byte[] bytes = new byte[count];
            fill(bytes);
            return littleEndian(bytes, 0);
        }
    }

    private static Layers emptyLayers(InputStream in, String source, boolean roomForChanges) throws IOException {
        byte[] header = Backports.readNBytes(in, HEADER_BYTES);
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
        if (version != WITHOUT_ZONES && version != WITH_ZONES) {
            throw new IOException(source + " is a network of format version " + version
                    + ", and this Plyglass reads versions " + WITHOUT_ZONES + " and " + WITH_ZONES);
        } else if (inputs != Inputs.COUNT || !isShape(width, buckets)) {
            throw new IOException(source + " has " + inputs + " inputs, a width of " + width + " and " + buckets
                    + " outputs; a network has " + Inputs.COUNT + " inputs, " + shapes());
        }
        KingZones zones = version == WITH_ZONES ? zones(in, source) : KingZones.ONE;
        return new Layers(width, buckets, fields.getInt(), zones, roomForChanges);
    }

    private static KingZones zones(InputStream in, String source) throws IOException {
        byte[] zones = Backports.readNBytes(in, KingZones.SQUARES);
        if (zones.length < KingZones.SQUARES) {
            throw new IOException(source + " is cut short: it ends inside its header");
        }
        for (byte zone : zones) {
            if (zone < 0 || zone >= KingZones.SQUARES) {
                throw new IOException(source + " is damaged: it puts a king in zone " + zone);
            }
        }
        KingZones read = new KingZones(zones);
        if (read.count() == 1) {
            throw new IOException(source + " is damaged: a network of version 2 has more than one king zone");
        }
        return read;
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

    private static int zonesWithChanges(Layers layers) {
        return hasZones(layers) ? layers.zones.count() : 0;
    }

    private static boolean hasZones(Layers layers) {
        return layers.zones.count() > 1;
    }

    private static int size(Layers layers) {
        int changes = zonesWithChanges(layers) * Inputs.COUNT * layers.width();
        return headerSize(layers) + sharedSize(layers) + changes + Integer.BYTES;
    }

    private static int headerSize(Layers layers) {
        return HEADER_BYTES + (hasZones(layers) ? KingZones.SQUARES : 0);
    }

    /** The weights that all zones share. */
    private static int sharedSize(Layers layers) {
        int rows = 1 + Inputs.COUNT + 2 * layers.buckets();
        return layers.buckets() * Integer.BYTES + rows * layers.width() * Short.BYTES;
    }

    private static ByteBuffer littleEndian(byte[] bytes, int position) {
        return ByteBuffer.wrap(bytes, position, bytes.length - position).order(ByteOrder.LITTLE_ENDIAN);
    }
}
