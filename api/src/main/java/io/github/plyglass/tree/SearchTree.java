package io.github.plyglass.tree;

import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.spi.Implementation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * What a search did, visit by visit. Immutable and thread-safe. Not for users to implement.
 *
 * <pre>{@code
 * SearchLimits limits = SearchLimits.depth(8).withTree(TreeLimits.standard());
 * SearchTree tree = searcher.search(position, limits).tree().orElseThrow();
 * System.out.println(tree.why(position.parseMove("Nc3")));
 * tree.export(TreeExport.html(), Path.of("tree.html"));
 * }</pre>
 *
 * <p>Of a search on several threads, the tree holds the main thread alone. What the other threads found shows as table
 * hits.
 */
public interface SearchTree extends TreePart {
    /**
     * Reads a file that {@link #save} wrote.
     *
     * @throws io.github.plyglass.format.FormatException if the file is no tree, or is truncated, damaged or of a newer
     *     version; the message names the file and says which
     */
    static SearchTree load(Path file) throws IOException {
        return Implementation.get().tree().readTree(Objects.requireNonNull(file, "file"));
    }

    /** Returns the position that was searched. */
    Position position();

    /** Returns the limits under which the tree was recorded. */
    TreeLimits limits();

    /** Returns all iterations in order, including those whose nodes were left out. */
    List<TreeIteration> iterations();

    /**
     * Returns the {@linkplain TreeIteration#root() root} of the last finished iteration or, if none finished, of the
     * last one. Empty if nothing was searched, as for a book move.
     */
    Optional<TreeNode> root();

    /** Returns how many of the {@link #nodes()} were kept. */
    long size();

    /** Says in sentences what the limits left out; empty if the tree is complete. */
    List<String> omissions();

    /**
     * Explains what became of a move at the {@link #root()}.
     *
     * @throws io.github.plyglass.chess.IllegalMoveException if the move is not legal
     */
    MoveExplanation why(Move move);

    /**
     * Compares this search, the first, with a second one.
     *
     * @throws IllegalArgumentException if they are of different positions
     */
    TreeComparison compare(SearchTree second);

    /** Replaces a file, whatever it holds, with the tree in a compact, versioned format. It appears whole or not at all. */
    void save(Path file) throws IOException;
}
