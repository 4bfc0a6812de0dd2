package io.github.plyglass.examples.lessons;

import io.github.plyglass.tree.NodeReason;
import java.util.Arrays;

/** Lesson 6. Never judge a position in the middle of an exchange: at the horizon, play the captures out. */
public class Quiescence extends MoveOrdering {
    @Override
    protected int horizon(int alpha, int beta) {
        if (board.isCheck()) {
            return searchMoves(moves(), -INFINITY, 0, alpha, beta); // a check has to be answered
        }
        // Nobody has to capture, so the side to move may "stand pat" and take the position as it is.
        int standPat = evaluate();
        recorder.evaluated(standPat);
        int best = standPat >= beta ? standPat : searchMoves(captures(), standPat, 0, alpha, beta);
        if (best == standPat) {
            recorder.end(NodeReason.STAND_PAT);
        }
        return best;
    }

    /** Returns the captures, and the promotions to a queen. */
    protected final int[] captures() {
        return sorted(Arrays.copyOf(buffer, board.tacticalMoves(buffer)));
    }
}
