import io.github.plyglass.chess.Board;
import io.github.plyglass.chess.PieceType;
import io.github.plyglass.examples.lessons.PrincipalVariation;

/** Lesson 10. Check it with: lesson 10 check */
public class MyReductions extends PrincipalVariation {
    @Override
    protected int searchMoves(int[] moves, int best, int depth, int alpha, int beta) {
        // Your turn, the null move: with a null window, a depth of 3 or more, no check, hasPieces() and an evaluate() of
        // at least beta, pass first. That is super.searchMove(Board.NULL_MOVE, 0, depth - 2, alpha, beta). If even a
        // pass reaches beta, return beta.
        return super.searchMoves(moves, best, depth, alpha, beta);
    }

    @Override
    protected int searchMove(int move, int tried, int depth, int alpha, int beta) {
        // Late move reductions: at a depth of 3 or more, out of check, and once 3 moves were tried, search a move that
        // captures nothing with one ply less and a null window. Give it the full depth only if it beats alpha.
        return super.searchMove(move, tried, depth, alpha, beta);
    }

    /** With only king and pawns, having to move is often the whole problem (zugzwang), and a pass would hide it. */
    private boolean hasPieces() {
        return (board.pieces(board.sideToMove()) & ~board.pieces(PieceType.PAWN) & ~board.pieces(PieceType.KING)) != 0;
    }
}
