package io.github.plyglass.impl.chess;

import static io.github.plyglass.impl.chess.Bitboards.first;

/** The random numbers behind the repetition key, and the key computed from nothing. */
public final class Zobrist {
    /** Indexed by side, type and square. The row of {@link Pieces#NONE} is zero, so a non-capture needs no branch. */
    private static final long[] PIECES = new long[2 * 8 * 64];

    private static final long[] CASTLING_ROOKS = new long[64];
    private static final long[] EN_PASSANT_FILES = new long[8];
    static final long BLACK_TO_MOVE = mix(1);

    static {
        for (int i = 0; i < PIECES.length; i++) {
            PIECES[i] = (i >> 6 & 7) == Pieces.NONE ? 0 : mix(1000 + i);
        }
        for (int i = 0; i < 64; i++) {
            CASTLING_ROOKS[i] = mix(100 + i);
            EN_PASSANT_FILES[i & 7] = mix(10 + (i & 7));
        }
    }

    private Zobrist() {}

    /** Returns the n-th output of the SplitMix64 generator. */
    public static long mix(long n) {
        long z = n * 0x9e3779b97f4a7c15L;
        z = (z ^ z >>> 30) * 0xbf58476d1ce4e5b9L;
        z = (z ^ z >>> 27) * 0x94d049bb133111ebL;
        return z ^ z >>> 31;
    }

    static long piece(int side, int type, int square) {
        return PIECES[(side << 9 | type << 6 | square) & 1023];
    }

    static long pieces(State state, long squares) {
        long key = 0;
        for (long rest = squares; rest != 0; rest &= rest - 1) {
            int square = first(rest);
            key ^= piece(state.sideAt(square), state.typeAt(square), square);
        }
        return key;
    }

    static long castling(long rooks) {
        long key = 0;
        for (long rest = rooks; rest != 0; rest &= rest - 1) {
            key ^= CASTLING_ROOKS[first(rest) & 63];
        }
        return key;
    }

    static long enPassant(State state) {
        return Legality.enPassantCapturers(state) == 0 ? 0 : EN_PASSANT_FILES[state.passedSquare & 7];
    }

    public static long key(State state) {
        return pieces(state, state.occupied())
                ^ castling(state.castlingRooks)
                ^ enPassant(state)
                ^ (BLACK_TO_MOVE & -state.side);
    }
}
