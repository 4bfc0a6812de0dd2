package io.github.plyglass.impl.chess;

/** Questions that the pieces alone answer. */
public final class Material {
    private Material() {}

    /** Tells whether neither side can mate. */
    public static boolean isInsufficient(State state) {
        return (state.pawns() | state.straightSliders()) == 0
                && !canMate(state, Pieces.WHITE)
                && !canMate(state, Pieces.BLACK);
    }

    /** Tells whether a side can mate with the other's help. */
    static boolean canMate(State state, int side) {
        long men = state.ofSide(side) & ~state.kings();
        long others = state.ofSide(side ^ 1) & ~state.kings();
        if (men == 0) {
            return false;
        } else if ((men & (state.pawns() | state.straightSliders())) != 0) {
            return true;
        } else if ((men & state.knights()) != 0) {
            // A lone knight needs an enemy piece to block the king in, and a queen would always take the knight.
            return Bitboards.several(men) || (others & ~state.queens()) != 0;
        }
        long bishops = state.bishops();
        boolean bothColours = (bishops & Bitboards.LIGHT_SQUARES) != 0 && (bishops & ~Bitboards.LIGHT_SQUARES) != 0;
        return bothColours || (others & (state.pawns() | state.knights())) != 0;
    }

    /** Returns the textbook value of a side's pieces other than pawns, in pawns. */
    public static int pieceUnits(State state, int side) {
        long men = state.ofSide(side);
        return 3 * Long.bitCount((state.knights() | state.bishops()) & men)
                + 5 * Long.bitCount(state.rooks() & men)
                + 9 * Long.bitCount(state.queens() & men);
    }

    static int sum(State state, int side) {
        int sum = 0;
        for (int type = Pieces.PAWN; type < Pieces.KING; type++) {
            sum += Pieces.value(type) * Long.bitCount(state.ofType(type) & state.ofSide(side));
        }
        return sum;
    }
}
