package io.github.plyglass.impl.neural;

import java.util.Arrays;

/**
 * Divides a side's half of the board into zones for its king. A network has weights for each zone, because what a man is
 * worth depends on where the king stands.
 */
public final class KingZones {
    /** The squares of files e to h, which is where a side sees its own king. */
    public static final int SQUARES = 32;

    /** An input takes this many bits of a row's number, and the zone the rest. */
    public static final int INPUT_BITS = 10;

    public static final KingZones ONE = new KingZones(new byte[SQUARES]);

    // spotless:off
    /** Fine near home, where a king spends the middlegame. The first line is e1 to h1. */
    public static final KingZones EIGHT = new KingZones(new byte[] {
        0, 1, 2, 3,
        4, 4, 5, 5,
        6, 6, 6, 6,
        6, 6, 6, 6,
        7, 7, 7, 7,
        7, 7, 7, 7,
        7, 7, 7, 7,
        7, 7, 7, 7});
    // spotless:on

    private final byte[] zones;
    private final int count;
    private final int[] views = new int[2 * 64];

    /** Takes the zone of each square, from 0 to {@link #SQUARES} - 1. */
    KingZones(byte[] zones) {
        this.zones = zones;
        int last = 0;
        for (int i = 0; i < views.length; i++) {
            int flips = Inputs.flips(i >> 6, i & 63);
            int seen = (i ^ flips) & 63;
            int zone = zones[4 * (seen >> 3) + (seen & 3)];
            views[i] = zone << INPUT_BITS | flips;
            last = Math.max(last, zone);
        }
        this.count = last + 1;
    }

    public int count() {
        return count;
    }

    /** Returns the bits to flip in an input to get its row, for a side whose king is on a square. */
    public int view(int side, int king) {
        return views[side << 6 | king];
    }

    byte[] toBytes() {
        return zones.clone();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof KingZones that && Arrays.equals(zones, that.zones);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(zones);
    }
}
