package io.github.plyglass.impl.eval;

import static java.lang.Long.bitCount;

import io.github.plyglass.impl.chess.Bitboards;
import io.github.plyglass.impl.chess.Material;
import io.github.plyglass.impl.chess.State;

/** What counting features cannot know: which endings are drawn in spite of an advantage. */
final class Endings {
    private Endings() {}

    /** Returns how much of its endgame advantage the stronger side can hope to convert, of {@link Tapered#FULL_SCALE}. */
    static int scale(State state, Army strong, Army weak) {
        int pawns = bitCount(strong.pawns);
        if (pawns == 0) {
            int units = Material.pieceUnits(state, strong.side);
            boolean onlyKnights = (strong.men & ~state.knights() & ~state.kings()) == 0;
            if (units <= 3 || (units == 6 && onlyKnights)) {
                return 2;
            }
            return units - Material.pieceUnits(state, weak.side) <= 3 ? 10 : Tapered.FULL_SCALE;
        }
        long bishops = state.bishops();
        if (bitCount(bishops) == 2
                && bitCount(bishops & strong.men) == 1
                && bitCount(bishops & Bitboards.LIGHT_SQUARES) == 1) {
            boolean bishopsOnly = (state.knights() | state.straightSliders()) == 0;
            return Math.min(Tapered.FULL_SCALE, bishopsOnly ? 12 + 5 * pawns : 34 + 4 * pawns);
        }
        boolean onBothWings = (state.pawns() & 0x0707070707070707L) != 0 && (state.pawns() & 0xe0e0e0e0e0e0e0e0L) != 0;
        return Math.min(Tapered.FULL_SCALE, (onBothWings ? 46 : 38) + 5 * pawns);
    }
}
