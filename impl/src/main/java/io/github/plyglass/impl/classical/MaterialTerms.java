package io.github.plyglass.impl.classical;

import static java.lang.Long.bitCount;

import io.github.plyglass.impl.chess.Pieces;
import io.github.plyglass.impl.chess.State;

/** What the men are worth, alone and together. It depends on their numbers alone, so each result is remembered. */
final class MaterialTerms {
    private static final int INDEX_BITS = 9;

    /** A piece's material weight is its worth beside so many own pawns. */
    private static final int USUAL_PAWNS = 5;

    /** Two longs an entry: one more than the census, so that an empty entry fits none, and the score. */
    private final long[] entries = new long[2 << INDEX_BITS];

    /** Returns the score for White. A tally needs the counting done again. */
    int score(State state, SideState white, SideState black) {
        int rams = bitCount(PawnTerms.rammed(white, black));
        long census = (census(state, white) << 25 | census(state, black)) << 5 | rams;
        int at = 2 * (int) (census * 0x9e3779b97f4a7c15L >>> (64 - INDEX_BITS));
        if (entries[at] != census + 1 || white.tally != null) {
            entries[at] = census + 1;
            entries[at + 1] = count(state, white, black, rams) - (long) count(state, black, white, rams);
        }
        return (int) entries[at + 1];
    }

    /** Returns five bits for each type. */
    private static long census(State state, SideState army) {
        return bitCount(army.pawns)
                | bitCount(state.knights() & army.men) << 5
                | bitCount(state.bishops() & army.men) << 10
                | bitCount(state.rooks() & army.men) << 15
                | bitCount(state.queens() & army.men) << 20;
    }

    private static int count(State state, SideState us, SideState them, int rams) {
        int imbalance = 3 * 7 * lead(state.queens(), us, them, 1)
                + 7 * lead(state.rooks(), us, them, 1)
                + lead(state.knights() | state.bishops(), us, them, 3);
        return us.weighEach(Features.MATERIAL, us.pawns)
                + us.weigh(Features.PAWN_COUNT + Math.min(8, bitCount(us.pawns)))
                + pieces(us, Pieces.KNIGHT, state.knights(), rams)
                + pieces(us, Pieces.BISHOP, state.bishops(), rams)
                + pieces(us, Pieces.ROOK, state.rooks(), rams)
                + pieces(us, Pieces.QUEEN, state.queens(), rams)
                + us.weigh(Features.IMBALANCE + imbalance);
    }

    private static int pieces(SideState us, int type, long ofType, int rams) {
        int count = bitCount(ofType & us.men);
        return us.weigh(Features.MATERIAL + type - 1, count)
                + us.weigh(Features.PIECE_WITH_PAWNS + type - 1, count * (bitCount(us.pawns) - USUAL_PAWNS))
                + us.weigh(Features.PIECE_WHEN_CLOSED + type - 1, count * rams)
                + us.weigh(Features.PIECE_WITH_TWIN + type - 1, count > 1 ? 1 : 0);
    }

    /** Returns a lead in some pieces as an index, from 0 for the most behind to twice the limit for the most ahead. */
    private static int lead(long pieces, SideState us, SideState them, int limit) {
        return limit + Math.max(-limit, Math.min(limit, bitCount(pieces & us.men) - bitCount(pieces & them.men)));
    }
}
