import io.github.plyglass.examples.lessons.Walk;

/** Lesson 2. Check it with: lesson 2 check */
public class MyMinimax extends Walk {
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
        // Your turn: this tries only the first move. Try each of moves(), and keep the one with the highest score.
        int move = moves()[0];
        int score = 0;
        if (make(move, depth - 1)) {
            score = min(depth - 1);
            unmake(-score); // the recorded tree wants the score for the opponent, who had to answer the move
            keepAsBest(move);
        }
        return score;
    }

    /** It is the opponent's turn. Still returns the score for us. */
    private int min(int depth) {
        // Your turn: unless the game is over or the depth is 0, try each move with max(), and keep the lowest score.
        return isOver() ? -finalScore() : -evaluate();
    }
}
