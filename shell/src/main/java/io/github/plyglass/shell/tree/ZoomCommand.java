package io.github.plyglass.shell.tree;

import io.github.plyglass.search.Searcher;
import io.github.plyglass.shell.command.Arguments;
import io.github.plyglass.shell.command.CommandException;
import io.github.plyglass.shell.command.CommandTable;
import io.github.plyglass.shell.command.Completer;
import io.github.plyglass.shell.command.Result;
import io.github.plyglass.shell.command.Session;
import io.github.plyglass.shell.tree.TreeCursor.Place;
import io.github.plyglass.tree.TreeNode;
import io.github.plyglass.tree.TreePart;
import java.util.List;
import java.util.Optional;

/** Fills in a part of the tree by replaying its search. */
final class ZoomCommand {
    private ZoomCommand() {}

    static void register(TreeCursor cursor, CommandTable table, String group) {
        table.add(group, "zoom")
                .parameters("[iteration DEPTH]")
                .summary("Fill in what the tree left out below the current node")
                .help("""
                        The search is replayed from the state in which it began, so this takes as long as it took to \
                        get to the node. The node gets all its children and up to 500,000 nodes below it; zoom again \
                        to go further. `zoom iteration 5` brings back an iteration that was left out.

                        It works on the tree of the last `tree record`, while the searcher's settings are unchanged. \
                        The fields are those of `tree`.""")
                .example("tree record depth 8 maxnodes 100; cd 2; zoom")
                .completer(Completer.first("iteration"))
                .runs(cursor, ZoomCommand::zoom);
    }

    private static Result zoom(TreeCursor cursor, Session session, Arguments arguments) throws InterruptedException {
        Place place = cursor.place();
        TreePart part = arguments.accept("iteration")
                ? TreeNavigation.iterationOf(place.tree(), arguments.integer("a depth", 0, Integer.MAX_VALUE))
                : place.requireNode();
        arguments.end();
        Searcher searcher = session.idleSearcher();
        TreeNode node;
        try {
            node = searcher.zoom(part);
        } catch (IllegalArgumentException e) {
            throw new CommandException(
                    "only the tree of the last 'tree record' can be filled in, by the searcher that made it");
        }
        Place zoomed = new Place(node.tree(), place.game(), Optional.of(node));
        cursor.moveTo(zoomed);
        boolean wasComplete = node.tree().equals(place.tree());
        if (!wasComplete) {
            // The nodes that were listed would keep the old tree in memory.
            cursor.list(List.of());
        }
        return NodeReport.of(zoomed).and(new ChildrenReport(node)).and(Result.ofText(page -> {
            if (wasComplete) {
                page.note("Nothing was left out here.");
            }
        }));
    }
}
