package io.github.plyglass.eval;

import io.github.plyglass.chess.Move;
import java.util.OptionalInt;

/** What a {@link Tablebase} says of one move, for the side that makes it. Immutable. Not for users to implement. */
public interface TablebaseMove {
    /** Returns the move. */
    Move move();

    /** Returns the result after the move. The 50-move counter is taken into account if {@link #dtz()} is present. */
    Wdl wdl();

    /**
     * Returns the distance to zeroing, as {@link Tablebase#dtz} does, with this move counted as the first ply. So it is 1
     * for a mate, and for a capture or pawn move that wins. It is empty if it needs a DTZ file that is missing.
     */
    OptionalInt dtz();
}
