import io.github.plyglass.examples.lessons.Quiescence;

/** Lesson 7. Check it with: lesson 7 check */
public class MyIterativeDeepening extends Quiescence {
    @Override
    protected void run() {
        // Your turn: this searches once, and has no answer if it is stopped. Search to depth 1, then 2, and so on.
        // iterate(depth) reports its result, and returns false when no further iteration is wanted.
        iterate(context.limits().depth().orElse(3));

        // Then save nodes: remember bestLine().get(0) after each iteration, and override priority(move) to try it first.
    }
}
