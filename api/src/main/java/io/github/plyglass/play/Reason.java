package io.github.plyglass.play;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Square;
import java.util.List;
import java.util.Locale;

/**
 * One reason for the verdict on a move, as data that an application can count, translate or draw. Immutable; equal if
 * all its values are. Not for users to implement.
 *
 * <p>The reason for an error is a difference: it holds after the move and not after the better one, or the other way
 * round. The reason for a sound move is what the move is for.
 */
public interface Reason {
    /** How a reason bears on the move that is judged. */
    enum Role {
        /** The move is an error, and lets the opponent have this. */
        ALLOWED,

        /** The move is an error, and the better move would have brought this about. */
        MISSED,

        /** The move is sound, and brings this about. */
        ACHIEVED;

        /** Returns the name in lower case, such as {@code missed}. */
        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** Returns what the reason is about. */
    ReasonKind kind();

    /** Returns whether it was allowed, missed or achieved. */
    Role role();

    /** Returns whose it is, which is the side that gains by it: the opponent if it was allowed, and else the mover. */
    Color side();

    /** Returns the squares to look at, the most telling first. There is at least one. */
    List<Square> squares();

    /**
     * Returns the play from {@link JudgedMove#position()} that shows the reason, up to its point. It starts with the
     * better move if the reason was missed, and else with the move itself. A threat is shown by letting the other side
     * pass, with {@link Move#NULL}.
     */
    List<Move> line();

    /**
     * Returns English words that can follow the first move of the line, such as {@code ignores the threat of Nc7+}. The
     * wording may change between versions.
     */
    String phrase();
}
