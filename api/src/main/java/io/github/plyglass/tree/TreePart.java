package io.github.plyglass.tree;

import java.io.IOException;
import java.nio.file.Path;

/**
 * A whole tree, one iteration, or one node with all below it. Immutable and thread-safe. Not for users to implement.
 */
public interface TreePart {
    /** Returns the tree that this is a part of. */
    SearchTree tree();

    /** Returns the number of moves that the search made in this part, whether or not they were kept. */
    long nodes();

    /**
     * Returns the statistics. Those of a tree or an iteration include the nodes that the node limit left out, while those of
     * a node cover what was kept. None include what lay beyond the ply limit.
     */
    TreeStats stats();

    /** Finds the nodes of this part that fit a query, in the order in which the search met them. */
    NodeMatches find(NodeQuery query);

    /** Writes this part as text. */
    void export(TreeExport export, Appendable out) throws IOException;

    /** Replaces a file, whatever it holds, with this part in UTF-8. It appears whole or not at all. */
    void export(TreeExport export, Path file) throws IOException;
}
