package io.github.plyglass.examples.lessons;

import io.github.plyglass.chess.Board;
import io.github.plyglass.chess.PieceType;
import io.github.plyglass.tree.NodeReason;

/** Lesson 10. Let a shallow search settle what is unlikely to matter. Unlike a cutoff, this can be wrong. */
public class Reductions extends PrincipalVariation {
    private static final int MIN_DEPTH = 3;
    private static final int NULL_MOVE_REDUCTION = 2;
    private static final int EARLY_MOVES = 3;

    /** The null move: if we reach beta even after passing, a real move would surely reach it too. */
    @Override
    protected int searchMoves(int[] moves, int best, int depth, int alpha, int beta) {
        boolean nullWindow = beta == alpha + 1;
        if (nullWindow && depth >= MIN_DEPTH && !board.isCheck() && hasPieces() && evaluate() >= beta) {
            if (super.searchMove(Board.NULL_MOVE, 0, depth - NULL_MOVE_REDUCTION, alpha, beta) >= beta) {
                recorder.end(NodeReason.NULL_MOVE_CUTOFF);
                return beta;
            }
        }
        return super.searchMoves(moves, best, depth, alpha, beta);
    }

    /** Late move reductions: a quiet move far down the list gets its full depth only if it does well with less. */
    @Override
    protected int searchMove(int move, int tried, int depth, int alpha, int beta) {
        boolean late = tried >= EARLY_MOVES && depth >= MIN_DEPTH;
        if (late && !board.isCheck() && board.capturedPiece(move).isEmpty()) {
            noteNext(NodeReason.REDUCED, 1);
            int bound = super.searchMove(move, tried, depth - 1, alpha, alpha + 1);
            if (bound <= alpha) {
                return bound;
            }
            noteNext(NodeReason.SEARCHED_AGAIN, 0);
        }
        return super.searchMove(move, tried, depth, alpha, beta);
    }

    /** With only king and pawns, having to move is often the whole problem (zugzwang), and a pass would hide it. */
    private boolean hasPieces() {
        return (board.pieces(board.sideToMove()) & ~board.pieces(PieceType.PAWN) & ~board.pieces(PieceType.KING)) != 0;
    }
}
