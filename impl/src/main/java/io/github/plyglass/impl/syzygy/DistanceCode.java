package io.github.plyglass.impl.syzygy;

/** Turns the values of one section of a DTZ file into plies. */
final class DistanceCode {
    /** Marks a distance that may be one ply too short. */
    static final int ROUNDED = 1 << 20;

    private static final int SECOND_SIDE_MOVES = 1;
    private static final int MAPPED = 2;
    private static final int WINS_IN_PLIES = 4;
    private static final int LOSSES_IN_PLIES = 8;
    private static final int WIDE_MAPS = 16;

    /** The results whose maps a file holds, in its order. */
    private static final int[] MAPPED_RESULTS = {Prober.WIN, Prober.LOSS, Prober.CURSED_WIN, Prober.BLESSED_LOSS};

    private final int flags;

    /** By result, from a loss up. */
    private final char[][] maps = new char[5][0];

    /** Reads the maps, if the section's flags say that it has any. */
    DistanceCode(HeaderReader header, int flags) {
        this.flags = flags;
        if ((flags & MAPPED) == 0) {
            return;
        }
        boolean isWide = (flags & WIDE_MAPS) != 0;
        header.align(isWide ? 2 : 1);
        for (int result : MAPPED_RESULTS) {
            char[] map = new char[isWide ? header.u16() : header.u8()];
            for (int i = 0; i < map.length; i++) {
                map[i] = (char) (isWide ? header.u16() : header.u8());
            }
            maps[result - Prober.LOSS] = map;
        }
    }

    /** Returns the side that is to move in the section's positions: 0 for the one that the file names first. */
    int sideToMove() {
        return flags & SECOND_SIDE_MOVES;
    }

    /**
     * Returns the plies before the zeroing move, for a value of a position with a result that is not a draw. If the file
     * counts whole moves, {@link #ROUNDED} is added.
     */
    int plies(int value, int result) {
        int distance = (flags & MAPPED) == 0 ? value : maps[result - Prober.LOSS][value];
        int inPlies = result == Prober.WIN ? WINS_IN_PLIES : result == Prober.LOSS ? LOSSES_IN_PLIES : 0;
        return (flags & inPlies) != 0 ? distance : 2 * distance + ROUNDED;
    }
}
