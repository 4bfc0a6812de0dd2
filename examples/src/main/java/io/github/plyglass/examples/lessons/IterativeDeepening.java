package io.github.plyglass.examples.lessons;

import io.github.plyglass.chess.Move;
import io.github.plyglass.eval.Score;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Lesson 7. Search one ply deep, then two, then three, so that there is an answer whenever the search must stop. */
public class IterativeDeepening extends Quiescence {
    private static final int MAX_DEPTH = 64;

    private Move bestSoFar = Move.NULL;

    @Override
    protected void run() {
        // The contingency move needs no search. It is played only if even the first iteration is stopped.
        bestSoFar = Collections.max(context.rootMoves(), Comparator.comparingInt(this::glance));
        context.report(0, Score.ofCentipawns(glance(bestSoFar)), List.of(bestSoFar));

        // The search never learns why it stops. A depth, a clock and a user's "stop" all reach it as a "false": from
        // context.countNode() in make(), which abandons the iteration, or from context.report() after it.
        for (int depth = 1; depth <= MAX_DEPTH && iterate(depth); depth++) {
            bestSoFar = bestLine().get(0);
        }
    }

    /** How the position looks after a move, less what the move hangs. */
    private int glance(Move move) {
        board.make(board.encode(move));
        int looks = -evaluate();
        board.unmake();
        return looks + Math.min(0, context.position().staticExchange(move));
    }

    /** The shallow searches repay part of their cost: their best move is the one to try first. */
    @Override
    protected int priority(int move) {
        return board.ply() == 0 && board.decode(move).equals(bestSoFar) ? Integer.MAX_VALUE : super.priority(move);
    }
}
