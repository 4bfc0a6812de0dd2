package io.github.plyglass.impl.rating;

import io.github.plyglass.impl.platform.Backports;
import io.github.plyglass.impl.platform.Lazy;
import io.github.plyglass.impl.platform.Resources;
import io.github.plyglass.search.Searcher;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/**
 * All that was fitted to people's games.
 *
 * @param intuition says which moves come to mind
 * @param calculation corrects that by what a search says of them
 * @param care for each anchor rating, the setting of {@link #careAt} in thousandths
 */
public record RatingModel(MoveNetwork intuition, MoveNetwork calculation, List<Integer> care) {
    /** The number of evenly spaced ratings, from the lowest to the highest, at which the care is given. */
    public static final int ANCHORS = 4;

    private static final double CARE_UNIT = 5;
    private static final String RESOURCE = "rating/ratings.bin";
    private static final byte[] MAGIC = "PLYGLRAT".getBytes(StandardCharsets.US_ASCII);
    private static final int VERSION = 1;
    private static final Lazy<RatingModel> BUILT_IN = new Lazy<>(RatingModel::readBuiltIn);

    public static RatingModel builtIn() {
        return BUILT_IN.get();
    }

    private static RatingModel readBuiltIn() {
        try (InputStream in = Resources.open(RESOURCE)) {
            return read(Backports.readAllBytes(in), RESOURCE);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Reads the format that this package's page describes, or throws an exception that names the source and its fault. */
    public static RatingModel read(byte[] bytes, String source) throws IOException {
        ByteBuffer in = ByteBuffer.wrap(bytes);
        try {
            if (in.getLong() != ByteBuffer.wrap(MAGIC).getLong()) {
                throw new IOException(source + " is not a Plyglass rating model");
            }
            int version = in.getInt();
            if (version != VERSION) {
                throw new IOException(source + " is a rating model of format version " + version
                        + ", and this Plyglass reads version " + VERSION);
            }
            MoveNetwork intuition = MoveNetwork.read(in, IntuitionFeatures.count());
            MoveNetwork calculation = MoveNetwork.read(in, CalculationFeatures.count());
            List<Integer> care = new ArrayList<>();
            while (care.size() < ANCHORS) {
                care.add(in.getInt());
            }
            return new RatingModel(intuition, calculation, List.copyOf(care));
        } catch (BufferUnderflowException e) {
            throw new IOException(source + " is cut short", e);
        } catch (IllegalArgumentException e) {
            throw new IOException(source + " does not fit this Plyglass: " + e.getMessage(), e);
        }
    }

    public byte[] toBytes() {
        ByteBuffer out = ByteBuffer.allocate(
                MAGIC.length + intuition.bytes() + calculation.bytes() + (1 + ANCHORS) * Integer.BYTES);
        out.put(MAGIC).putInt(VERSION);
        intuition.write(out);
        calculation.write(out);
        care.forEach(out::putInt);
        return out.array();
    }

    /**
     * Returns by how much a move's logit falls for each point of expected score that it loses. This makes the errors as
     * large as people's. More care helps less and less, so it grows faster than its setting.
     */
    public double careAt(int rating) {
        double sum = 0;
        for (int anchor = 0; anchor < ANCHORS; anchor++) {
            sum += share(anchor, rating) * care.get(anchor);
        }
        return CARE_UNIT * StrictMath.sinh(sum / 1000);
    }

    /** Returns an anchor's part in the care at a rating: 1 at its own rating, and 0 from its neighbours' on. */
    public static double share(int anchor, int rating) {
        double place = (rating - Searcher.MIN_RATING) * (ANCHORS - 1.0) / (Searcher.MAX_RATING - Searcher.MIN_RATING);
        return Math.max(0, 1 - Math.abs(place - anchor));
    }
}
