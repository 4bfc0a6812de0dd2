package io.github.plyglass.shell.tree;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.NotationException;
import io.github.plyglass.chess.Position;
import io.github.plyglass.shell.command.CommandException;
import io.github.plyglass.shell.command.Session;
import io.github.plyglass.tree.SearchTree;
import io.github.plyglass.tree.TreeNode;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Where a session stands in which tree. */
public final class TreeCursor {
    /** A tree with the game that it was searched from, and a node of it unless it has none. */
    record Place(SearchTree tree, Game game, Optional<TreeNode> node) {
        Place at(TreeNode other) {
            return new Place(tree, game, Optional.of(other));
        }

        TreeNode requireNode() {
            return node.orElseThrow(() -> new CommandException("the tree is empty: nothing was searched or recorded"));
        }
    }

    private final Session session;
    private volatile @Nullable Place place;
    private volatile @Nullable Position boardAtOpening;
    private List<Place> listed = List.of();
    private boolean awaitsTree;

    public TreeCursor(Session session) {
        this.session = session;
    }

    /** Returns the cursor, but not while a search that will replace its tree is running. */
    TreeCursor whenRecorded() {
        if (session.searches().running().isPresent() && awaitsTree) {
            session.idleSearcher();
        }
        return this;
    }

    /** Returns the current node, if there is one. Any thread may ask. */
    public Optional<TreeNode> node() {
        return current().flatMap(Place::node);
    }

    Place place() {
        return whenRecorded()
                .current()
                .orElseThrow(() -> new CommandException("there is no tree yet; try 'tree record depth 8'"));
    }

    /** Returns the failure for a word that is no move of the tree. It may be meant for a board that has moved on. */
    RuntimeException refusal(String word, NotationException cause) {
        boolean stale = !place().tree().position().equals(session.position());
        return stale && isLegal(session.position(), word)
                ? new CommandException(cause.getMessage()
                        + "; the tree is not of the board's position, which 'tree record' would search")
                : cause;
    }

    private static boolean isLegal(Position position, String word) {
        try {
            return !position.parseMove(word).isNull();
        } catch (NotationException e) {
            return false;
        }
    }

    void awaitTree(boolean value) {
        awaitsTree = value;
    }

    Optional<Place> current() {
        return Optional.ofNullable(place);
    }

    /** Tells whether there is a tree, and the board has not moved on since, except to a position of the tree's. */
    boolean describesBoard(Position board) {
        Place here = place;
        return here != null
                && (board.equals(boardAtOpening)
                        || board.equals(here.tree().position())
                        || here.node().map(TreeNode::position).equals(Optional.of(board)));
    }

    /** Opens a tree that was searched from a game. A tree from a file need not be of the board's position. */
    void open(SearchTree tree, Game game, Position board) {
        boardAtOpening = board;
        place = new Place(tree, game, tree.root());
        listed = List.of();
    }

    void moveTo(Place other) {
        place = other;
    }

    /** Sets the places that {@code cd @N} goes to. */
    void list(List<Place> places) {
        listed = List.copyOf(places);
    }

    List<Place> listed() {
        return listed;
    }
}
