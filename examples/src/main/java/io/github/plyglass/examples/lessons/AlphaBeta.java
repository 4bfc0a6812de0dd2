package io.github.plyglass.examples.lessons;

/**
 * Lesson 4. Negamax that leaves a position as soon as one move refutes it. The side to move is already sure of
 * {@code alpha} elsewhere in the tree, and the opponent can hold it to {@code beta}.
 *
 * <p>Each of lessons 5 to 10 extends the one before, and overrides only what its idea changes.
 */
public class AlphaBeta extends Walk {
    @Override
    protected int searchRoot(int depth, int alpha, int beta) {
        return search(depth, alpha, beta);
    }

    /** Returns the score if it lies between alpha and beta, and otherwise a bound on it. */
    protected int search(int depth, int alpha, int beta) {
        if (isOver()) {
            return finalScore();
        } else if (depth <= 0) {
            return horizon(alpha, beta);
        }
        return searchMoves(moves(), -INFINITY, depth, alpha, beta);
    }

    /** Scores a position at which the depth has run out. */
    protected int horizon(int alpha, int beta) {
        return evaluate();
    }

    /** Tries to improve on the best score so far with each move in turn. */
    protected int searchMoves(int[] moves, int best, int depth, int alpha, int beta) {
        for (int tried = 0; tried < moves.length; tried++) {
            int score = searchMove(moves[tried], tried, depth, Math.max(alpha, best), beta);
            if (score > best) {
                best = score;
                keepAsBest(moves[tried]);
            }
            if (best >= beta) {
                break; // the cutoff: the opponent will avoid this position, so the other moves do not matter
            }
        }
        return best;
    }

    /** Returns the score of one move. The opponent sees our window upside down. */
    protected int searchMove(int move, int tried, int depth, int alpha, int beta) {
        if (!make(move, depth - 1, -beta, -alpha)) {
            return 0; // the search was stopped, and this score will be thrown away
        }
        int score = -search(depth - 1, -beta, -alpha);
        unmake(-score);
        return score;
    }
}
