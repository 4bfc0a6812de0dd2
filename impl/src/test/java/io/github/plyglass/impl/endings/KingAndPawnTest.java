package io.github.plyglass.impl.endings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import io.github.plyglass.chess.Board;
import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.MoveGenerator;
import io.github.plyglass.chess.Piece;
import io.github.plyglass.chess.PieceType;
import io.github.plyglass.chess.Position;
import io.github.plyglass.chess.Square;
import io.github.plyglass.eval.Evaluator;
import org.junit.jupiter.api.Test;

/** The evaluation of every position of king and pawn against king, against a solver that only knows the legal moves. */
class KingAndPawnTest {
    private static final int WON = -1;
    private static final int DRAWN = -2;

    @Test
    void scoresAWinExactlyWhereThereIsOne() {
        Position[] positions = new Position[2 * 64 * 64 * 64];
        int[][] successors = new int[positions.length][];
        for (int index = 0; index < positions.length; index++) {
            positions[index] = position(index);
            if (positions[index] != null) {
                successors[index] = successors(positions[index]);
            }
        }
        boolean[] wins = solve(successors);

        Evaluator evaluator = Evaluator.classical();
        for (int index = 0; index < positions.length; index++) {
            Position position = positions[index];
            if (position != null) {
                int sign = Integer.signum(evaluator.score(position).value());
                assertEquals(!wins[index] ? 0 : isWhiteToMove(index) ? 1 : -1, sign, position::fen);
            }
        }
        assertThat(wins).contains(true, false);
    }

    private static boolean[] solve(int[][] successors) {
        boolean[] wins = new boolean[successors.length];
        for (boolean changed = true; changed; ) {
            changed = false;
            for (int index = successors.length - 1; index >= 0; index--) {
                if (successors[index] == null || wins[index]) {
                    continue;
                }
                int winning = 0;
                for (int next : successors[index]) {
                    winning += next == WON || (next >= 0 && wins[next]) ? 1 : 0;
                }
                wins[index] = winning > 0 && (isWhiteToMove(index) || winning == successors[index].length);
                changed |= wins[index];
            }
        }
        return wins;
    }

    private static int[] successors(Position position) {
        Board board = MoveGenerator.standard().board(position);
        int[] moves = new int[Board.MAX_MOVES];
        int[] successors = new int[board.legalMoves(moves)];
        for (int i = 0; i < successors.length; i++) {
            board.make(moves[i]);
            successors[i] =
                    board.pieces(PieceType.PAWN) != 0 ? index(board) : keepsAMajorPiece(board.position()) ? WON : DRAWN;
            board.unmake();
        }
        return successors;
    }

    private static boolean keepsAMajorPiece(Position position) {
        return !position.isInsufficientMaterial()
                && !position.isStalemate()
                && position.legalMoves().stream().noneMatch(position::isCapture);
    }

    private static int index(Board board) {
        return Long.numberOfTrailingZeros(board.pieces(PieceType.PAWN)) << 13
                | Long.numberOfTrailingZeros(board.pieces(Color.WHITE, PieceType.KING)) << 7
                | Long.numberOfTrailingZeros(board.pieces(Color.BLACK, PieceType.KING)) << 1
                | board.sideToMove().ordinal();
    }

    private static boolean isWhiteToMove(int index) {
        return index % 2 == 0;
    }

    private static Position position(int index) {
        Square pawn = Square.of(index >> 13);
        Square king = Square.of(index >> 7 & 63);
        Square defender = Square.of(index >> 1 & 63);
        Position.Builder builder = Position.builder()
                .put(pawn, Piece.WHITE_PAWN)
                .put(king, Piece.WHITE_KING)
                .put(defender, Piece.BLACK_KING)
                .sideToMove(isWhiteToMove(index) ? Color.WHITE : Color.BLACK);
        return pawn != king && pawn != defender && builder.problems().isEmpty() ? builder.build() : null;
    }
}
