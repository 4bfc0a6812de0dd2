import io.github.plyglass.examples.lessons.MoveOrdering;
import java.util.Arrays;

/** Lesson 6. Check it with: lesson 6 check */
public class MyQuiescence extends MoveOrdering {
    /** Scores a position at which the depth has run out. */
    @Override
    protected int horizon(int alpha, int beta) {
        // Your turn. In check, search all moves(). Otherwise the side to move may "stand pat" on evaluate(): return that
        // if it reaches beta, and else try to improve on it with captures().
        // searchMoves(moves, bestSoFar, 0, alpha, beta) searches some moves, and comes back here after each.
        return evaluate();
    }

    /** Returns the captures and the promotions to a queen, the likeliest first. */
    private int[] captures() {
        int count = board.tacticalMoves(buffer);
        return sorted(Arrays.copyOf(buffer, count));
    }
}
