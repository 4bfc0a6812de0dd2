package io.github.plyglass.shell.grading;

import io.github.plyglass.tree.SearchTree;
import io.github.plyglass.tree.TreeNode;
import java.util.Iterator;
import java.util.stream.Stream;

/** For a search that breaks no other rule and still takes too many nodes: where it first leaves the solution's tree. */
public final class SolutionRule implements Rule {
    private final Iterator<TreeNode> moves;
    private final String task;

    /** The task completes the words "The exercise is to". */
    public SolutionRule(SearchTree solution, String task) {
        this.task = task;
        this.moves = solution.iterations().stream()
                .flatMap(iteration -> iteration.rootVisits().stream())
                .flatMap(SolutionRule::below)
                .iterator();
    }

    private static Stream<TreeNode> below(TreeNode node) {
        return node.children().stream().flatMap(child -> Stream.concat(Stream.of(child), below(child)));
    }

    @Override
    public void beforeMove(Visit visit, TreeNode next) {
        TreeNode right = moves.hasNext() ? moves.next() : null;
        String instead;
        if (visit.repeatsLast(next) && (right == null || !right.path().equals(next.path()))) {
            instead = "It has just searched that move, and the solution does so only once.";
        } else if (right == null || !right.parent().orElseThrow().path().equals(visit.node.path())) {
            instead = "The solution is done with this position by then.";
        } else if (!right.move().equals(next.move())) {
            instead = "The solution " + (Visit.isPass(right) ? "passes" : "tries " + right.label()) + " there.";
        } else if (right.depth() < next.depth()) {
            instead = "The solution searches it to depth " + right.depth() + " in place of " + next.depth() + ".";
        } else {
            return;
        }
        visit.fail(
                "more-nodes",
                "the search " + (Visit.isPass(next) ? "passes" : "tries " + next.label()) + ". " + instead
                        + " The exercise is to " + task + ".");
    }
}
