package io.github.plyglass.shell.grading;

import io.github.plyglass.chess.Move;
import io.github.plyglass.tree.TreeNode;
import java.util.List;

/** Lesson 7: the depths are 1, 2, 3 and so on, and each iteration begins with the best move of the one before. */
public final class DeepeningRule implements Rule {
    private int lastDepth;
    private List<Move> lastLine = List.of();

    @Override
    public void beforeMove(Visit visit, TreeNode next) {
        if (visit.parent != null || !visit.tried.isEmpty()) {
            return;
        }
        int depth = visit.node.iteration().depth();
        if (depth != lastDepth + 1) {
            visit.fail(
                    "iterations",
                    (lastDepth == 0 ? "the first iteration" : "the iteration after depth " + lastDepth) + " has depth "
                            + depth + ". Call iterate() with 1, then 2, then 3, until it returns false.");
        } else if (!lastLine.isEmpty() && !next.path().equals(lastLine.subList(0, 1))) {
            visit.fail(
                    "best-move-first",
                    "the iteration of depth " + depth + " begins with " + next.label() + ", but the one before chose "
                            + visit.node.position().san(lastLine.get(0))
                            + ". Remember bestLine().get(0) after each iteration, and give it the highest priority at the root.");
        }
    }

    @Override
    public void beforeReturn(Visit visit) {
        if (visit.parent == null) {
            lastDepth = visit.node.iteration().depth();
            lastLine = visit.node.iteration().principalVariation();
        }
    }
}
