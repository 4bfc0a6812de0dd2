package io.github.plyglass.eval;

import io.github.plyglass.chess.Move;
import java.util.OptionalInt;

/** What a {@link Tablebase} says of one move, for the side that makes it. Immutable. Not for users to implement. */
public interface TablebaseMove {
    /** Returns the move. */
    Move move();

    /** Returns the result after the move. */
    Wdl wdl();

    /** Tells whether the result is certain, as {@link TablebaseVerdict#isProved()} does. */
    boolean isProved();

    /** Tells whether the move draws only because it repeats a position for the third time, or lets the loser force that. */
    boolean isDrawnByRepetition();

    /**
     * Returns the distance to zeroing, as {@link Tablebase#dtz} does, with this move counted as the first ply. So it is 1
     * for a mate, and for a capture or pawn move that wins. It is empty if it needs a DTZ file that is missing.
     */
    OptionalInt dtz();
}
