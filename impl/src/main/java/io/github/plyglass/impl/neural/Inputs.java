package io.github.plyglass.impl.neural;

import io.github.plyglass.impl.chess.Placement;

/**
 * A network's inputs: one for each type of piece, of each side, on each square. Each side sees the board from its own end,
 * mirrored so that its king stands on the right half.
 */
public final class Inputs {
    public static final int COUNT = 6 * 2 * 64;

    private static final int FIRST_KNIGHT = 1 << 7;
    private static final int OWN_KING = 5 << 7;

    private static final int SWAP_SIDES_AND_RANKS = 0b1_111_000;
    private static final int MIRROR_FILES = 0b111;

    private Inputs() {}

    /** Returns the input of the piece on a square, as White sees it unmirrored. */
    public static int of(Placement men, int square) {
        return (men.typeAt(square) - 1) << 7 | men.sideAt(square) << 6 | square;
    }

    /** Returns the bits to flip in every input, for a side whose king is on a square. */
    static int flips(int side, int king) {
        return side * SWAP_SIDES_AND_RANKS | ((king >> 2 & 1) - 1) & MIRROR_FILES;
    }

    /** Tells whether a side whose king is in a zone can have an input: no pawn is on a back rank, nor that king elsewhere. */
    static boolean canOccur(int input, KingZones zones, int zone) {
        int square = input & 63;
        if (input < FIRST_KNIGHT) {
            return square >= 8 && square < 56;
        }
        return input - square != OWN_KING || zones.view(0, square) == zone << KingZones.INPUT_BITS;
    }

    /** Returns which of a network's outputs serves a board with so many men, kings included. */
    public static int bucket(int men, int buckets) {
        return (Math.min(men, 32) - 1) * buckets / 32;
    }
}
