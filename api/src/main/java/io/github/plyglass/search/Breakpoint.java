package io.github.plyglass.search;

import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.tree.NodeReason;
import java.util.List;
import java.util.Objects;

/**
 * A condition on which a {@link Debugger} pauses. Users may implement it:
 *
 * <pre>{@code
 * Breakpoint emptyWindow = pause -> pause.isEntry() && pause.visit().alpha() >= pause.visit().beta();
 * }</pre>
 */
@FunctionalInterface
public interface Breakpoint {
    /**
     * Tells whether to pause. It is called on the search's thread at every step, so it must be quick, and must not call
     * the debugger or keep the pause, which changes as the search goes on. An exception fails the search.
     */
    boolean isHit(Pause pause);

    /**
     * Pauses on entering the move that is the search's node with this number.
     *
     * @throws IllegalArgumentException unless the number is positive
     */
    static Breakpoint node(long number) {
        if (number < 1) {
            throw new IllegalArgumentException("nodes are counted from 1, not " + number);
        }
        return pause -> pause.node() == number
                && pause.isEntry()
                && pause.visit().move().isPresent();
    }

    /**
     * Pauses on entering a move, at any ply. It is written in UCI or SAN, such as {@code g1f3} or {@code Nf3}, and
     * {@code --} is a pass. SAN matches for either side, with or without a capture or a check.
     *
     * @throws IllegalArgumentException if the text could not be a move in any position
     */
    static Breakpoint move(String move) {
        return new MoveBreakpoint(move);
    }

    /**
     * Pauses on entering a visit so far from the root. With 0, that is each visit of the root.
     *
     * @throws IllegalArgumentException if the ply is negative
     */
    static Breakpoint ply(int ply) {
        if (ply < 0) {
            throw new IllegalArgumentException("a ply cannot be negative: " + ply);
        }
        return pause -> pause.isEntry() && pause.visit().ply() == ply;
    }

    /** Pauses in a visit that is about to end for a reason, or has just pruned a move or been given a note for it. */
    static Breakpoint reason(NodeReason reason) {
        Objects.requireNonNull(reason, "reason");
        return pause -> pause.involves(reason);
    }

    /** Pauses on entering a position, by whatever moves. The move counters are ignored. */
    static Breakpoint position(Position position) {
        long key = position.repetitionKey();
        return pause -> pause.isEntry() && pause.visit().position().repetitionKey() == key;
    }

    /** Pauses on entering the end of a line of moves from the root, in each iteration that gets there. */
    static Breakpoint path(List<Move> moves) {
        List<Move> path = List.copyOf(moves);
        return pause -> pause.isEntry()
                && pause.visit().ply() == path.size()
                && pause.visit().path().equals(path);
    }
}
