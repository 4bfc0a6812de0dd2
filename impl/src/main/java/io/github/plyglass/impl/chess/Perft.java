package io.github.plyglass.impl.chess;

import io.github.plyglass.chess.BoardView;
import java.util.concurrent.CancellationException;

/**
 * Counts the leaves of the tree of legal moves, with no hashing. The last ply is counted and not played, and only once
 * for all the {@linkplain Bystanders moves that cannot change it}.
 */
final class Perft {
    /** Subtrees this deep take long enough that checking for an interrupt costs nothing. */
    private static final int INTERRUPTIBLE_DEPTH = 4;

    private final State[] states;
    private final int[][] moves;
    private final Bystanders bystanders = new Bystanders();

    Perft(int depth) {
        states = new State[depth + 1];
        moves = new int[depth + 1][BoardView.MAX_MOVES];
        for (int i = 0; i <= depth; i++) {
            states[i] = new State();
        }
    }

    long count(State state, int depth) {
        if (depth <= 1) {
            return depth == 0 ? 1 : LegalMoves.count(state);
        } else if (depth == 2) {
            return countTwoPlies(state);
        } else if (depth >= INTERRUPTIBLE_DEPTH && Thread.currentThread().isInterrupted()) {
            throw new CancellationException("perft was interrupted");
        }
        State child = states[depth];
        int[] list = moves[depth];
        long leaves = 0;
        for (int i = LegalMoves.generate(state, LegalMoves.ALL, list, 0) - 1; i >= 0; i--) {
            child.play(state, list[i]);
            leaves += count(child, depth - 1);
        }
        return leaves;
    }

    // Nearly all the time goes here. Apart from the recursion, the JIT compiles it as one tight loop.
    private int countTwoPlies(State state) {
        State child = states[2];
        int[] list = moves[2];
        int count = LegalMoves.generate(state, LegalMoves.ALL, list, 0);
        child.pass(state);
        int others = bystanders.dropFrom(list, count, state, child);
        int leaves = (count - others) * LegalMoves.count(child);
        for (int i = 0; i < others; i++) {
            child.play(state, list[i]);
            leaves += LegalMoves.count(child);
        }
        return leaves;
    }
}
