package io.github.plyglass.impl.chess;

/** Sets of squares stretched along the files and ranks. */
public final class Spans {
    private Spans() {}

    /** Returns the squares strictly ahead of any in the set, as a side looks. */
    public static long ahead(long squares, int side) {
        long span = side == Pieces.WHITE ? squares << 8 : Long.reverseBytes(squares) << 8;
        span |= span << 8;
        span |= span << 16;
        span |= span << 32;
        return side == Pieces.WHITE ? span : Long.reverseBytes(span);
    }

    public static long beside(long squares) {
        return (squares & ~Bitboards.FILE_A) >>> 1 | (squares & ~Bitboards.FILE_H) << 1;
    }

    /** Returns a set that is given for White as a side sees it. */
    public static long relative(long squares, int side) {
        return side == Pieces.WHITE ? squares : Long.reverseBytes(squares);
    }
}
