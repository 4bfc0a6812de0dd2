import io.github.plyglass.examples.lessons.Walk;

/** Lesson 4. Check it with: lesson 4 check */
public class MyAlphaBeta extends Walk {
    @Override
    protected int searchRoot(int depth, int alpha, int beta) {
        return search(depth, alpha, beta);
    }

    /** The side to move is sure of alpha elsewhere, and the opponent can hold it to beta. */
    private int search(int depth, int alpha, int beta) {
        if (depth == 0 || isOver()) {
            return isOver() ? finalScore() : evaluate();
        }
        int best = -INFINITY;
        for (int move : moves()) {
            // Your turn, step 1: work out the opponent's window from alpha and beta.
            int theirAlpha = -INFINITY;
            int theirBeta = INFINITY;
            if (!make(move, depth - 1, theirAlpha, theirBeta)) {
                break; // the search was stopped
            }
            int score = -search(depth - 1, theirAlpha, theirBeta);
            unmake(-score);
            if (score > best) {
                best = score;
                keepAsBest(move);
            }
            // Step 2: raise alpha if this move beat it.
            // Step 3: leave the loop if the opponent will never allow this position.
        }
        return best;
    }
}
