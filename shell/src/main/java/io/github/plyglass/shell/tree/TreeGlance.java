package io.github.plyglass.shell.tree;

import io.github.plyglass.shell.command.SearchPlace;
import io.github.plyglass.shell.command.Text;
import io.github.plyglass.tree.TreeNode;
import java.util.ArrayList;
import java.util.List;

/** A tree's node and its children, for the full-screen view. Any thread may ask. */
public final class TreeGlance {
    private TreeGlance() {}

    public static SearchPlace of(TreeNode node) {
        List<List<String>> rows = new ArrayList<>(List.of(List.of("move", "score", "nodes", "ended by")));
        List<String> commands = new ArrayList<>(List.of(""));
        if (node.parent().isPresent()) {
            rows.add(List.of(".."));
            commands.add("cd ..");
        }
        for (TreeNode child : node.children()) {
            rows.add(List.of(
                    Text.printable(child.label()),
                    child.isSkipped() ? "pruned" : TreeText.score(child),
                    child.isSkipped() ? "" : Text.count(child.nodes()),
                    Text.printable(TreeText.reasons(child))));
            commands.add("cd " + (commands.size() - (node.parent().isPresent() ? 1 : 0)));
        }
        String path = node.parent().isEmpty()
                ? "the root"
                : TreeText.path(TreeNavigation.rootOf(node).position(), node);
        String title = "Tree, iteration " + node.iteration().depth() + ": " + path + " " + TreeText.window(node);
        return new SearchPlace(Text.printable(title), node.position(), node.move(), rows, commands);
    }
}
