package io.github.plyglass.shell.game;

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
    private volatile PgnNode node;

    /** The moves since the root, or since the last null move, which a {@code Game} cannot hold. */
    private volatile Game game;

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

    /** Plays the last move of a game that continues this one by a ply. The move joins the tree if it is new. */
    void play(Game next) {
        down(node.play(next.lastMove().orElseThrow()), next);
    }

    /** Returns the games, one for each ply, by which a later game continues an earlier. */
    static Deque<Game> stepsBetween(Game earlier, Game later) {
        Deque<Game> steps = new ArrayDeque<>();
        for (Game step = later; step.plies() > earlier.plies(); step = step.undo()) {
            steps.push(step);
        }
        return steps;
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
