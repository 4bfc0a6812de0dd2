package io.github.plyglass.impl.chess;

/** Constant sets of squares, and shifts. Bit 0 is a1 and bit 63 is h8; side 0 is White and side 1 is Black. */
public final class Bitboards {
    public static final long FILE_A = 0x0101010101010101L;
    public static final long FILE_H = FILE_A << 7;
    public static final long KINGSIDE = 0xf0f0f0f0f0f0f0f0L;
    public static final long RANK_1 = 0xffL;
    public static final long RANK_8 = RANK_1 << 56;
    public static final long BACK_RANKS = RANK_1 | RANK_8;
    public static final long LIGHT_SQUARES = 0x55aa55aa55aa55aaL;

    private Bitboards() {}

    /** Returns the lowest square of a set that is not empty. */
    public static int first(long squares) {
        return Long.numberOfTrailingZeros(squares);
    }

    public static boolean has(long squares, int square) {
        return (squares >>> square & 1) != 0;
    }

    public static boolean several(long squares) {
        return (squares & (squares - 1)) != 0;
    }

    public static long fileOf(int square) {
        return FILE_A << (square & 7);
    }

    public static long rankOf(int square) {
        return RANK_1 << (square & 56);
    }

    public static long homeRank(int side) {
        return RANK_1 << (56 * side);
    }

    /** Returns what a step forward adds to a square's index. */
    public static int forward(int side) {
        return 8 - 16 * side;
    }

    /** Moves pawns one rank forward. They never stand on a back rank, so rotating serves both sides. */
    public static long push(long pawns, int side) {
        return Long.rotateLeft(pawns, forward(side));
    }

    public static long captureWest(long pawns, int side) {
        return Long.rotateLeft(pawns & ~FILE_A, forward(side) - 1);
    }

    public static long captureEast(long pawns, int side) {
        return Long.rotateLeft(pawns & ~FILE_H, forward(side) + 1);
    }

    public static long pawnAttacks(long pawns, int side) {
        return captureWest(pawns, side) | captureEast(pawns, side);
    }

    /** Returns the number of king moves between two squares. */
    public static int distance(int from, int to) {
        return Math.max(Math.abs((from & 7) - (to & 7)), Math.abs((from >> 3) - (to >> 3)));
    }

    /** Returns the squares, and all that touch one of them. */
    public static long around(long squares) {
        long wide = squares | (squares & ~FILE_A) >>> 1 | (squares & ~FILE_H) << 1;
        return wide | wide << 8 | wide >>> 8;
    }
}
