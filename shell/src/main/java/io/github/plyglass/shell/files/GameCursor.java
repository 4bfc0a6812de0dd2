package io.github.plyglass.shell.files;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.format.PgnNode;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;

/**
 * A node of a game tree, together with the {@link Game} that leads to it. Moving costs only the plies between the old
 * place and the new, however long the game is.
 */
final class GameCursor {
    private PgnNode node;

    /** The moves since the root, or since the last null move, which a {@code Game} cannot hold. */
    private Game game;

    /** How many moves on the way here were not their parent's first child. */
    private int sideSteps;

    /** Starts at a root, with a game that has no moves yet. */
    GameCursor(PgnNode root, Game start) {
        this.node = root;
        this.game = start;
    }

    PgnNode node() {
        return node;
    }

    Game game() {
        return game;
    }

    boolean isOnMainLine() {
        return sideSteps == 0;
    }

    /** Returns the last node on the way here that is on the main line. */
    PgnNode lastOnMainLine() {
        PgnNode ancestor = node;
        for (int left = sideSteps; left > 0; ancestor = parent(ancestor)) {
            left -= isFirstChild(ancestor) ? 0 : 1;
        }
        return ancestor;
    }

    /** Goes to any node of the same tree. */
    void moveTo(PgnNode target) {
        Deque<PgnNode> wayDown = new ArrayDeque<>();
        PgnNode ancestor = target;
        while (!ancestor.equals(node)) {
            if (ancestor.ply() > node.ply()) {
                wayDown.push(ancestor);
                ancestor = parent(ancestor);
            } else {
                up();
            }
        }
        for (PgnNode child : wayDown) {
            Move move = child.move().orElseThrow();
            down(child, move.isNull() ? Game.from(child.position()) : game.play(move));
        }
    }

    /**
     * Goes to a game that was reached from this one by playing and undoing moves, and adds the new moves to the tree.
     * For any other game, even an equal one, it stays where it is and returns false.
     */
    @SuppressWarnings("ReferenceEquality") // games that grew from one another share their earlier links
    boolean follow(Game target) {
        Deque<Game> wayDown = new ArrayDeque<>();
        Game mine = game;
        Game theirs = target;
        while (mine != theirs) {
            if (theirs.plies() > mine.plies()) {
                wayDown.push(theirs);
                theirs = theirs.undo();
            } else if (mine.plies() > 0) {
                mine = mine.undo();
            } else {
                return false;
            }
        }
        while (game != mine) {
            up();
        }
        wayDown.forEach(next -> down(node.play(next.lastMove().orElseThrow()), next));
        return true;
    }

    /** Makes the way here the main line. */
    void promote() {
        for (PgnNode step = node; sideSteps > 0; step = parent(step)) {
            if (!isFirstChild(step)) {
                step.promote();
                sideSteps--;
            }
        }
    }

    private void up() {
        sideSteps -= isFirstChild(node) ? 0 : 1;
        node = parent(node);
        game = game.plies() > 0 ? game.undo() : node.game();
    }

    private void down(PgnNode child, Game after) {
        sideSteps += isFirstChild(child) ? 0 : 1;
        node = child;
        game = after;
    }

    private static PgnNode parent(PgnNode child) {
        return child.parent().orElseThrow();
    }

    private static boolean isFirstChild(PgnNode child) {
        return parent(child).next().equals(Optional.of(child));
    }
}
