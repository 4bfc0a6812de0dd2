package io.github.plyglass.impl.alphabeta;

import io.github.plyglass.chess.Board;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.MoveGenerator;
import io.github.plyglass.chess.Position;
import io.github.plyglass.eval.Evaluator;
import io.github.plyglass.eval.Score;
import java.util.Arrays;

/** Searches with no technique at all, to check the real one against. Too shallow to meet a repetition. */
final class PlainSearch {
    private final Evaluator evaluator = Evaluator.classical();
    private final Board board;

    PlainSearch(Position position) {
        board = MoveGenerator.standard().board(position);
    }

    int score(int depth) {
        return alphaBeta(depth, -Score.INFINITY, Score.INFINITY);
    }

    int scoreOf(Move move, int depth) {
        board.make(board.encode(move));
        int score = -score(depth - 1);
        board.unmake();
        return score;
    }

    private int alphaBeta(int depth, int alpha, int beta) {
        if (isCheckmate()) {
            return board.ply() - Score.MATE;
        } else if (board.ply() > 0 && (board.halfmoveClock() >= 100 || board.isInsufficientMaterial())) {
            return 0;
        } else if (depth == 0) {
            return evaluator.evaluate(board);
        }
        int[] moves = moves();
        int best = moves.length == 0 ? 0 : -Score.INFINITY;
        for (int i = 0; i < moves.length && best < beta; i++) {
            board.make(moves[i]);
            best = Math.max(best, -alphaBeta(depth - 1, -beta, -Math.max(alpha, best)));
            board.unmake();
        }
        return best;
    }

    /** Tells whether the side to move can force mate in at most so many moves. */
    boolean mates(int moveCount) {
        for (int move : moves()) {
            if (matesWith(move, moveCount)) {
                return true;
            }
        }
        return false;
    }

    boolean matesWith(Move move, int moveCount) {
        return matesWith(board.encode(move), moveCount);
    }

    private boolean matesWith(int move, int moveCount) {
        board.make(move);
        boolean mates = isCheckmate() || (moveCount > 1 && everyReplyLoses(moveCount - 1));
        board.unmake();
        return mates;
    }

    private boolean everyReplyLoses(int moveCount) {
        int[] replies = moves();
        boolean loses = replies.length > 0;
        for (int i = 0; i < replies.length && loses; i++) {
            board.make(replies[i]);
            loses = mates(moveCount);
            board.unmake();
        }
        return loses;
    }

    private boolean isCheckmate() {
        return board.isCheck() && board.countLegalMoves() == 0;
    }

    /** Returns the legal moves with the captures first, only so that the tests are quick. */
    private int[] moves() {
        int[] moves = new int[Board.MAX_MOVES];
        int count = board.legalMoves(moves);
        int captures = 0;
        for (int i = 0; i < count; i++) {
            int move = moves[i];
            if (board.capturedPiece(move).isPresent()) {
                moves[i] = moves[captures];
                moves[captures++] = move;
            }
        }
        return Arrays.copyOf(moves, count);
    }
}
