package io.github.plyglass.examples.lessons;

/** Lesson 2. Scores the leaves. We choose the highest score, and the opponent the lowest. */
public class Minimax extends Walk {
    @Override
    protected int searchRoot(int depth, int alpha, int beta) {
        return max(depth); // alpha and beta are not needed before lesson 4
    }

    /** It is our turn. Returns the score for us. */
    private int max(int depth) {
        if (isOver()) {
            return finalScore();
        } else if (depth == 0) {
            return evaluate();
        }
        int highest = -INFINITY;
        for (int move : moves()) {
            if (make(move, depth - 1)) {
                int score = min(depth - 1);
                unmake(-score);
                if (score > highest) {
                    highest = score;
                    keepAsBest(move);
                }
            }
        }
        return highest;
    }

    /** It is the opponent's turn. Still returns the score for us. */
    private int min(int depth) {
        if (isOver()) {
            return -finalScore();
        } else if (depth == 0) {
            return -evaluate();
        }
        int lowest = INFINITY;
        for (int move : moves()) {
            if (make(move, depth - 1)) {
                int score = max(depth - 1);
                unmake(score);
                if (score < lowest) {
                    lowest = score;
                    keepAsBest(move);
                }
            }
        }
        return lowest;
    }
}
