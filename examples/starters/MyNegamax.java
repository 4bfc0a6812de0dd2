import io.github.plyglass.examples.lessons.Walk;

/** Lesson 3. Check it with: lesson 3 check */
public class MyNegamax extends Walk {
    @Override
    protected int searchRoot(int depth, int alpha, int beta) {
        return search(depth);
    }

    /** Returns the score for whoever is to move. */
    private int search(int depth) {
        // Your turn: this looks only one move ahead. Stop when the game is over or the depth is 0, and otherwise score
        // each move by calling search() itself. The opponent's gain is our loss.
        int best = -INFINITY;
        for (int move : moves()) {
            if (make(move, depth - 1)) {
                int score = isOver() ? -finalScore() : -evaluate();
                unmake(-score);
                if (score > best) {
                    best = score;
                    keepAsBest(move);
                }
            }
        }
        return best;
    }
}
