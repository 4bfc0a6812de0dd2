import io.github.plyglass.examples.lessons.Quiescence;

/** Lesson 7. Check it with: lesson 7 check */
public class MyIterativeDeepening extends Quiescence {
    @Override
    protected void run() {
        // Your turn, step 1: this searches once, and has no answer if it is stopped. Search to depth 1, then 2,
        // and so on. iterate(depth) reports its result, and returns false when no further iteration is wanted.
        iterate(context.limits().depth().orElse(3));

        // Step 2: remember bestLine().get(0) after each iteration. Override priority(move) to try it first at the root,
        // where board.ply() is 0. board.decode(move) gives the Move.
    }
}
