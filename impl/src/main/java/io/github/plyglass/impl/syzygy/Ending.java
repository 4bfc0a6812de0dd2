package io.github.plyglass.impl.syzygy;

import io.github.plyglass.impl.chess.Pieces;
import io.github.plyglass.impl.chess.Placement;

/**
 * The men of an ending, such as KQvKR.
 *
 * @param key four bits for the number of each kind of man but the king: the first side's five kinds, then the second's
 */
record Ending(long key) {
    static final int MAX_MEN = 7;

    private static final String LETTERS = " PNBRQK";
    private static final int SIDE_BITS = 20;

    /** Returns the ending with a name in capitals but for the {@code v}, and a king first on each side. */
    static Ending named(String name) {
        long key = 0;
        int side = 0;
        for (int i = 0; i < name.length(); i++) {
            char letter = name.charAt(i);
            if (letter == 'v') {
                side = 1;
            } else if (letter != 'K') {
                key += 1L << shift(side, LETTERS.indexOf(letter));
            }
        }
        return new Ending(key);
    }

    /** Returns the key of a position's ending, with the side to move first. */
    static long keyOf(Placement men) {
        return sideKey(men, men.own()) | sideKey(men, men.enemy()) << SIDE_BITS;
    }

    private static long sideKey(Placement men, long side) {
        return Long.bitCount(men.pawns() & side)
                | Long.bitCount(men.knights() & side) << 4
                | Long.bitCount(men.bishops() & side) << 8
                | Long.bitCount(men.rooks() & side) << 12
                | Long.bitCount(men.queens() & side) << 16;
    }

    private static int shift(int side, int type) {
        return side * SIDE_BITS + 4 * (type - Pieces.PAWN);
    }

    /** Returns the same ending with the second side first. */
    Ending swapped() {
        return new Ending(key >>> SIDE_BITS | (key & (1L << SIDE_BITS) - 1) << SIDE_BITS);
    }

    int count(int side, int type) {
        return type == Pieces.KING ? 1 : (int) (key >>> shift(side, type) & 15);
    }

    int men() {
        int men = 0;
        for (int type = Pieces.PAWN; type <= Pieces.KING; type++) {
            men += count(0, type) + count(1, type);
        }
        return men;
    }

    boolean isSymmetric() {
        return equals(swapped());
    }

    /** Returns how many of the two sides have pawns. */
    int sidesWithPawns() {
        return Integer.signum(count(0, Pieces.PAWN)) + Integer.signum(count(1, Pieces.PAWN));
    }

    /** Tells whether some man besides the kings is the only one of its kind and colour. */
    boolean hasLoneMan() {
        for (int type = Pieces.PAWN; type < Pieces.KING; type++) {
            if (count(0, type) == 1 || count(1, type) == 1) {
                return true;
            }
        }
        return false;
    }
}
