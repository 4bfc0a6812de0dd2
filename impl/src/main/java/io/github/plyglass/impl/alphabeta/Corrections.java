package io.github.plyglass.impl.alphabeta;

import io.github.plyglass.impl.chess.Pieces;
import io.github.plyglass.impl.chess.Ply;
import java.util.List;

/**
 * Correction history: how far searches have ended up from the evaluation in positions with the same pawns, with the
 * same pieces of one side, or after the same two moves. What the evaluator misjudges in one such position, it misjudges in the next.
 */
final class Corrections {
    private static final int INDEX_BITS = 14;
    private static final int LIMIT = 1024;

    private final short[] byPawns = new short[2 << INDEX_BITS];
    private final short[] byWhitePieces = new short[2 << INDEX_BITS];
    private final short[] byBlackPieces = new short[2 << INDEX_BITS];
    private final short[] byLastMoves = new short[2 << INDEX_BITS];

    /** Returns all that is learnt, to clear, save or restore it. */
    List<short[]> tables() {
        return List.of(byPawns, byWhitePieces, byBlackPieces, byLastMoves);
    }

    /** Returns the centipawns to add to the evaluation. */
    int of(Ply state, Frame frame, Margins margins) {
        int pieces = byWhitePieces[index(state, state.pieceHash(Pieces.WHITE))]
                + byBlackPieces[index(state, state.pieceHash(Pieces.BLACK))];
        return (byPawns[index(state, state.pawnKey())] * margins.pawnCorrection
                        + pieces * margins.pieceCorrection
                        + byLastMoves[index(state, lastMoves(frame))] * margins.continuationCorrection)
                / 1024;
    }

    /** Deeper searches are trusted more. */
    void learn(Ply state, Frame frame, int error, int depth) {
        int change = Math.max(-LIMIT / 4, Math.min(LIMIT / 4, error * depth / 6));
        adjust(byPawns, index(state, state.pawnKey()), change);
        adjust(byWhitePieces, index(state, state.pieceHash(Pieces.WHITE)), change);
        adjust(byBlackPieces, index(state, state.pieceHash(Pieces.BLACK)), change);
        adjust(byLastMoves, index(state, lastMoves(frame)), change);
    }

    private static long lastMoves(Frame frame) {
        return (frame.parent.context << Short.SIZE | frame.grandparent.context) * 0x9e3779b97f4a7c15L;
    }

    private static void adjust(short[] table, int index, int change) {
        table[index] = (short) (table[index] + change - table[index] * Math.abs(change) / LIMIT);
    }

    private static int index(Ply state, long hash) {
        return (int) (hash >>> (64 - INDEX_BITS)) << 1 | state.side();
    }
}
