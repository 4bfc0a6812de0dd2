package io.github.plyglass.examples.lessons;

/** Lesson 3. What one side gains the other loses, so one function serves both. */
public class Negamax extends Walk {
    @Override
    protected int searchRoot(int depth, int alpha, int beta) {
        return search(depth);
    }

    /** Returns the score for whoever is to move. */
    private int search(int depth) {
        if (isOver()) {
            return finalScore();
        } else if (depth == 0) {
            return evaluate();
        }
        int best = -INFINITY;
        for (int move : moves()) {
            if (make(move, depth - 1)) {
                int score = -search(depth - 1);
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
