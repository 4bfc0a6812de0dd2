package io.github.plyglass.shell.tree;

import io.github.plyglass.chess.Position;
import io.github.plyglass.shell.command.Fields;
import io.github.plyglass.shell.command.Page;
import io.github.plyglass.shell.command.Result;
import io.github.plyglass.shell.command.Style;
import io.github.plyglass.shell.command.Text;
import io.github.plyglass.shell.tree.TreeCursor.Place;
import io.github.plyglass.tree.TreeNode;
import java.util.List;

/** One node of a tree: the way to it, its score and window, and why it ended. */
record NodeReport(Position root, TreeNode node) implements Result {
    static NodeReport of(Place place) {
        return new NodeReport(place.tree().position(), place.requireNode());
    }

    @Override
    public void text(Page page) {
        page.line(page.styled(Style.BOLD, TreeText.path(root, node)) + " in " + iterationOf(node));
        if (!node.isSkipped()) {
            String side = node.position().sideToMove().displayName();
            String score = node.score()
                    .map(known -> (known.isExact() ? "score " : "bound ") + known)
                    .orElse("no score");
            String evaluation = node.staticEvaluation()
                    .map(value -> ", evaluation " + value)
                    .orElse("");
            page.paragraph("For " + side + ", to move: " + score + evaluation + ", window " + TreeText.window(node));
            page.paragraph(node.type().map(type -> type + " node, depth ").orElse("Depth ") + node.depth() + ", "
                    + Text.count(node.nodes(), "node"));
        }
        String meaning = node.reason().description();
        page.paragraph((node.isSkipped() ? "Pruned by " : "Ended by ")
                + TreeText.reasons(node)
                + (meaning.equals(node.reason().name()) ? "" : ": " + meaning));
    }

    @Override
    public void fields(Fields fields) {
        fields.putAll(TreeText.fields(node)).put("fen", node.position().fen());
    }

    private static String iterationOf(TreeNode node) {
        List<TreeNode> visits = node.iteration().rootVisits();
        return "iteration " + node.iteration().depth() + (node.iteration().isFinished() ? "" : " (unfinished)")
                + (visits.size() > 1
                        ? ", visit " + (visits.indexOf(TreeNavigation.rootOf(node)) + 1) + " of " + visits.size()
                        : "");
    }
}
