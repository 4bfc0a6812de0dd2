import io.github.plyglass.examples.lessons.Transpositions;

/** Lesson 9. Check it with: lesson 9 check */
public class MyPrincipalVariation extends Transpositions {
    /** Returns the score of a move, after so many others were tried. */
    @Override
    protected int searchMove(int move, int tried, int depth, int alpha, int beta) {
        // Your turn: if this is not the first move and the depth is above 1, search it with the window from alpha to
        // alpha + 1. Search it with the whole window only if that score lies between alpha and beta.
        return super.searchMove(move, tried, depth, alpha, beta);
    }
}
