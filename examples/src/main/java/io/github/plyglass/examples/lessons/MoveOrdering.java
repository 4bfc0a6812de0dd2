package io.github.plyglass.examples.lessons;

import io.github.plyglass.chess.Board;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Piece;
import java.util.Arrays;
import java.util.Optional;

/** Lesson 5. A cutoff saves the most when it comes first, so try the likeliest moves first. */
public class MoveOrdering extends AlphaBeta {
    private static final int CAPTURE = 1_000_000;

    /** For each side, and each pair of squares: how much work that move has saved so far. */
    private final int[][] history = new int[2][];

    @Override
    public void reset() {
        Arrays.setAll(history, side -> new int[64 * 64]);
    }

    @Override
    protected int[] moves() {
        return sorted(super.moves());
    }

    /** Captures come first: the most valuable victim, by the least valuable attacker. History ranks the rest. */
    protected int priority(int move) {
        Optional<Piece> victim = board.capturedPiece(move);
        if (victim.isEmpty()) {
            return history[board.ply() % 2][squares(move)];
        }
        Piece attacker = board.pieceAt(board.decode(move).from()).orElseThrow();
        return CAPTURE + 10 * victim.get().type().value() - attacker.type().value();
    }

    /** A move that refutes one position often refutes its neighbours too, so remember it. */
    @Override
    protected int searchMove(int move, int tried, int depth, int alpha, int beta) {
        int score = super.searchMove(move, tried, depth, alpha, beta);
        if (score >= beta
                && depth > 0
                && move != Board.NULL_MOVE
                && board.capturedPiece(move).isEmpty()) {
            int[] saved = history[board.ply() % 2];
            saved[squares(move)] = Math.min(CAPTURE - 1, saved[squares(move)] + depth * depth);
        }
        return score;
    }

    /** Sorts by falling priority. Equal moves keep their order. */
    protected final int[] sorted(int[] moves) {
        long[] keys = new long[moves.length];
        Arrays.setAll(keys, i -> (long) -priority(moves[i]) * Board.MAX_MOVES + i);
        Arrays.sort(keys);
        int[] sorted = new int[moves.length];
        Arrays.setAll(sorted, i -> moves[Math.floorMod(keys[i], Board.MAX_MOVES)]);
        return sorted;
    }

    private int squares(int code) {
        Move move = board.decode(code);
        return 64 * move.from().index() + move.to().index();
    }
}
