package io.github.plyglass.impl.picture;

import io.github.plyglass.eval.Score;
import io.github.plyglass.tree.TreeNode;
import java.util.Set;
import java.util.function.Function;

/** Decides what a worksheet leaves blank: only what follows from the drawn nodes by the rules of plain alpha-beta. */
record Worksheet(Set<TreeNode> shown, Function<TreeNode, RootValues> values) {
    /** A null window does not follow, and nor does an alpha that a move outside the picture raised. */
    boolean windowFollows(TreeNode node) {
        TreeNode parent = node.parent().orElse(null);
        if (parent == null || !shown.contains(parent) || node.isRevisit()) {
            return false;
        }
        int alpha = values.apply(parent).alpha();
        for (TreeNode earlier : parent.children().subList(0, parent.children().indexOf(node))) {
            alpha = Math.max(alpha, moveScore(earlier));
        }
        return values.apply(node).alpha() == -values.apply(parent).beta()
                && values.apply(node).beta() == -alpha;
    }

    boolean scoreFollows(TreeNode node) {
        int best = node.children().stream().mapToInt(this::moveScore).max().orElse(-Score.INFINITY);
        return node.score().isPresent() && best == values.apply(node).score();
    }

    private int moveScore(TreeNode child) {
        return shown.contains(child) && !child.isRevisit() && child.score().isPresent()
                ? -values.apply(child).score()
                : -Score.INFINITY;
    }
}
