package io.github.plyglass.impl.classical;

import static java.lang.Long.bitCount;

import io.github.plyglass.impl.chess.Bitboards;
import io.github.plyglass.impl.chess.Material;
import io.github.plyglass.impl.chess.State;

/** What a sum of advantages cannot say: which endings are drawn in spite of one. */
final class Endings {
    // The kinds of ending, as rows of Features.FIRST_SCALE.
    private static final int PAWNS = 0;
    private static final int MINORS = 1;
    private static final int ROOKS = 2;
    private static final int QUEENS = 3;
    private static final int OPPOSITE_BISHOPS = 4;
    private static final int OPPOSITE_BISHOPS_AND_MORE = 5;
    private static final int AHEAD_IN_PIECES = 6;
    private static final int MIXED = 7;

    /** With so many pawns, and pieces that are mixed or more, no ending is in sight. */
    private static final int MANY_PAWNS = 5;

    /** A lead in pieces, counted in pawns, that needs no pawn to win, as a queen's against a rook. */
    private static final int WINNING_LEAD = 4;

    /** Not quite nothing, so that the side which cannot mate still plays for a blunder. */
    private static final int CANNOT_MATE = 2;

    private static final long QUEEN_WING = 0x0707070707070707L;
    private static final long KING_WING = QUEEN_WING << 5;

    private Endings() {}

    /** Returns how much of its endgame advantage the stronger side can hope to convert, of {@link Tapered#FULL_SCALE}. */
    static int scale(State state, SideState strong, SideState weak, long passers) {
        int pawns = bitCount(strong.pawns);
        int units = Material.pieceUnits(state, strong.side);
        int lead = units - Material.pieceUnits(state, weak.side);
        boolean onlyKnights = (strong.men & ~state.knights() & ~state.kings()) == 0;
        if (pawns == 0 && (units <= 3 || (units == 6 && onlyKnights))) {
            return CANNOT_MATE;
        } else if (lead >= WINNING_LEAD) {
            return Tapered.FULL_SCALE;
        } else if (pawns == 0) {
            return cut(strong.weigh(Features.SCALE_WITHOUT_PAWNS + Math.max(0, lead)));
        }
        int kind = kind(state, strong, lead);
        if (kind >= AHEAD_IN_PIECES && pawns >= MANY_PAWNS) {
            return Tapered.FULL_SCALE;
        }
        return cut(strong.weigh(Features.FIRST_SCALE + 8 * kind + Math.min(8, pawns) - 1)
                + strong.weigh(
                        Features.SCALE_BOTH_WINGS,
                        PieceTerms.any(state.pawns() & QUEEN_WING) & PieceTerms.any(state.pawns() & KING_WING))
                + strong.weighEach(Features.SCALE_PASSER, passers & strong.men)
                + strong.weighEach(Features.SCALE_ENEMY_PAWN, weak.pawns));
    }

    private static int kind(State state, SideState strong, int lead) {
        long bishops = state.bishops();
        long pieces = state.occupied() & ~state.pawns() & ~state.kings();
        if (lead > 1) {
            return AHEAD_IN_PIECES;
        } else if (bitCount(bishops) == 2
                && bitCount(bishops & strong.men) == 1
                && bitCount(bishops & Bitboards.LIGHT_SQUARES) == 1) {
            return pieces == bishops ? OPPOSITE_BISHOPS : OPPOSITE_BISHOPS_AND_MORE;
        } else if (pieces == 0) {
            return PAWNS;
        } else if (pieces == (bishops | state.knights())) {
            return MINORS;
        }
        return pieces == state.rooks() ? ROOKS : pieces == state.queens() ? QUEENS : MIXED;
    }

    private static int cut(int weights) {
        return Math.max(0, Math.min(Tapered.FULL_SCALE, Tapered.endgame(weights)));
    }
}
