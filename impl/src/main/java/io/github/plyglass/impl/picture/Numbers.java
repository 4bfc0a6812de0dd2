package io.github.plyglass.impl.picture;

import io.github.plyglass.chess.Color;
import io.github.plyglass.eval.Score;
import io.github.plyglass.tree.BoundedScore;
import io.github.plyglass.tree.BoundedScore.Bound;
import io.github.plyglass.tree.NodeReason;
import io.github.plyglass.tree.TreeExport.View;
import io.github.plyglass.tree.TreeNode;
import java.util.function.Function;

/** Writes a node's score and window for the side that a picture takes. */
record Numbers(View view, Function<TreeNode, RootValues> values) {

    String score(TreeNode node, BoundedScore score) {
        int own = values.apply(node).score();
        String value = value(isNegated(node) ? -own : own);
        // An evaluation is a plain number, on whichever side of the window it lies.
        if (score.isExact() || node.reason().equals(NodeReason.HORIZON)) {
            return value;
        }
        return ((score.bound() == Bound.LOWER) != isNegated(node) ? "≥ " : "≤ ") + value;
    }

    String window(TreeNode node) {
        RootValues own = values.apply(node);
        return isNegated(node)
                ? "α " + value(-own.shownBeta()) + ", β " + value(-own.shownAlpha())
                : "α " + value(own.shownAlpha()) + ", β " + value(own.shownBeta());
    }

    /** Returns the comparison that ended a visit with a cutoff. */
    String cutoff(TreeNode node) {
        return isNegated(node) ? "≤ α" : "≥ β";
    }

    private boolean isNegated(TreeNode node) {
        return view == View.WHITE && node.position().sideToMove() == Color.BLACK;
    }

    private static String value(int value) {
        if (Math.abs(value) >= Score.MATE) {
            return value < 0 ? "−∞" : "+∞";
        }
        return Score.of(value).toString().replace('-', '−');
    }
}
