package io.github.plyglass.shell.tree;

import io.github.plyglass.shell.command.Fields;
import io.github.plyglass.shell.command.Page;
import io.github.plyglass.shell.command.Result;
import io.github.plyglass.shell.command.Style;
import io.github.plyglass.tree.TreeNode;
import java.util.List;
import java.util.Optional;

/** The moves that were tried or pruned at a node, with the best one starred. */
record ChildrenReport(TreeNode node) implements Result {
    @Override
    public void text(Page page) {
        Optional<TreeNode> best = node.bestChild();
        List<List<String>> rows =
                TreeText.table("for " + node.position().sideToMove().displayName());
        for (TreeNode child : node.children()) {
            rows.add(TreeText.row((best.equals(Optional.of(child)) ? "* " : "") + rows.size(), child.label(), child));
        }
        if (rows.size() > 1) {
            page.line("").table("rlrrrl", rows);
        }
        if (node.isTrimmed()) {
            page.paragraph(
                    Style.NOTICE, "The tree's limits left out some of this node's children; 'zoom' fills them in.");
        }
    }

    @Override
    public void fields(Fields fields) {
        fields.put("children", node.children().stream().map(TreeText::fields).toList());
    }
}
