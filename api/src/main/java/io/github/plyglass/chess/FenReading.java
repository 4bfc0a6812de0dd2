package io.github.plyglass.chess;

import java.util.List;

/**
 * What {@link Position#readFen(String)} made of a FEN: the position, and all that was mended or let pass on the way.
 * Immutable. Not for users to implement.
 */
public interface FenReading {
    /** Returns the position. */
    Position position();

    /**
     * Returns what was impossible in the FEN. Impossible castling rights and en passant squares have been dropped. Too
     * much material, and a check by more than two pieces, are still in the position.
     */
    List<PositionProblem> problems();

    /** Returns a sentence for each of the {@link #problems()} and for each guess; none for a clean FEN. */
    List<String> notices();
}
