package io.github.plyglass.format;

import io.github.plyglass.chess.Move;
import java.util.List;

/** A named opening, from {@link OpeningNames}. Immutable; equal if all three values are. Not for users to implement. */
public interface Opening {
    /** Returns the code in the Encyclopaedia of Chess Openings, such as {@code B90}; empty if the list gives none. */
    String eco();

    /** Returns the name, such as {@code Sicilian Defence: Najdorf Variation}. */
    String name();

    /** Returns the list's moves from the starting position. A game may have reached the position in another order. */
    List<Move> moves();

    /** Returns the code and the name, with a space between them. */
    @Override
    String toString();
}
