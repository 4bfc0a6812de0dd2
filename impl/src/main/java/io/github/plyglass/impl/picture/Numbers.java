package io.github.plyglass.impl.picture;

import io.github.plyglass.chess.Color;
import io.github.plyglass.eval.Score;
import io.github.plyglass.tree.BoundedScore;
import io.github.plyglass.tree.BoundedScore.Bound;
import io.github.plyglass.tree.NodeReason;
import io.github.plyglass.tree.TreeExport.View;
import io.github.plyglass.tree.TreeNode;
import java.util.Locale;

/** Writes a node's score and window for the side that a picture takes. */
record Numbers(View view) {
    static String count(long number, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", number, noun, number == 1 ? "" : "s");
    }

    String score(TreeNode node, BoundedScore score) {
        String value =
                value(isNegated(node) ? -score.value().value() : score.value().value());
        // An evaluation is a plain number, on whichever side of the window it lies.
        if (score.isExact() || node.reason().equals(NodeReason.HORIZON)) {
            return value;
        }
        return ((score.bound() == Bound.LOWER) != isNegated(node) ? "≥ " : "≤ ") + value;
    }

    String window(TreeNode node) {
        return isNegated(node)
                ? "α " + value(-node.beta()) + ", β " + value(-node.alpha())
                : "α " + value(node.alpha()) + ", β " + value(node.beta());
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
            return (value < 0 ? "−" : "+") + (Math.abs(value) == Score.MATE ? "mate" : "∞");
        }
        return Score.of(value).toString().replace('-', '−');
    }
}
