import io.github.plyglass.chess.Move;
import io.github.plyglass.examples.lessons.IterativeDeepening;
import java.util.HashMap;
import java.util.Map;

/** Lesson 8. Check it with: lesson 8 check */
public class MyTranspositions extends IterativeDeepening {
    /** What a search of some depth found: the score lies from atLeast to atMost. */
    private record Entry(int depth, int atLeast, int atMost, Move bestMove) {}

    /** The key is board.repetitionKey(). */
    private final Map<Long, Entry> table = new HashMap<>();

    @Override
    public void reset() {
        super.reset();
        table.clear();
    }

    @Override
    protected int search(int depth, int alpha, int beta) {
        if (depth <= 0 || isOver()) {
            return super.search(depth, alpha, beta);
        }
        // Your turn, step 1: below the root, return at once if an entry of at least this depth settles the window:
        // if it is exact, or at least beta, or at most alpha.
        int score = super.search(depth, alpha, beta);
        // Step 2: store the result. A score of beta or more is only a lower bound, and one of alpha or less only an upper
        // bound. Every score above alpha, a cutoff's too, has a best move: bestLine().get(0), unless isStopped().
        // A mate score counts plies from the root, so adjust it by board.ply() here and in step 1, or leave it out.
        return score;
    }

    @Override
    protected int priority(int move) {
        // Step 3: try the entry's best move first. board.decode(move) gives the Move.
        return super.priority(move);
    }
}
