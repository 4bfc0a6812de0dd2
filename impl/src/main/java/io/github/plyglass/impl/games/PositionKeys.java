package io.github.plyglass.impl.games;

import io.github.plyglass.impl.chess.Pieces;
import io.github.plyglass.impl.chess.Replay;
import io.github.plyglass.impl.chess.State;
import io.github.plyglass.impl.chess.Zobrist;

/**
 * The keys under which an index lists a game. Their high bits are stored, so a change here needs a new version.
 *
 * <p>Many games share the pawns of an opening, so a position with most of its men has a key of its own. Later the pawns
 * alone tell games apart, and they change less than half as often.
 */
final class PositionKeys {
    private static final int MOST_MEN = 29;
    private static final int COUNT_BITS = 6;
    private static final int SIDE_BITS = 5 * COUNT_BITS;

    private PositionKeys() {}

    static long of(State state) {
        long pawns = state.pawns();
        if (Long.bitCount(state.occupied()) >= MOST_MEN) {
            return Replay.placementHash(state);
        }
        return pawns == 0 ? ofMaterial(material(state)) : Zobrist.mix(pawns ^ Zobrist.mix(pawns & state.ofSide(0)));
    }

    /** Returns the key of some material, which is the same with the colours exchanged. */
    static long ofMaterial(long material) {
        return Zobrist.mix(~Math.min(material, exchanged(material)));
    }

    /** Returns the number of men of each side and type, as a sum of {@link #man}. */
    static long material(State state) {
        return men(state, state.ofSide(Pieces.WHITE)) | men(state, state.ofSide(Pieces.BLACK)) << SIDE_BITS;
    }

    private static long men(State state, long side) {
        return Long.bitCount(side & state.pawns())
                | Long.bitCount(side & state.knights()) << COUNT_BITS
                | Long.bitCount(side & state.bishops()) << 2 * COUNT_BITS
                | Long.bitCount(side & state.rooks()) << 3 * COUNT_BITS
                | (long) Long.bitCount(side & state.queens()) << 4 * COUNT_BITS;
    }

    /** Returns what a man other than a king adds to material. */
    static long man(int side, int type) {
        return 1L << side * SIDE_BITS + (type - Pieces.PAWN) * COUNT_BITS;
    }

    static long exchanged(long material) {
        return material >>> SIDE_BITS | (material & (1L << SIDE_BITS) - 1) << SIDE_BITS;
    }
}
