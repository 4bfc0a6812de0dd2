package io.github.plyglass.chess;

import io.github.plyglass.spi.Implementation;
import java.util.Map;

/** Mutable boards and move counting. Thread-safe. Not for users to implement. */
public interface MoveGenerator {
    /** Returns the generator, which serves every position, Chess960 included. */
    static MoveGenerator standard() {
        return Implementation.get().chess().moveGenerator();
    }

    /** Returns a new board that stands at a position. */
    Board board(Position position);

    /** Returns a new board that stands at a game's current position and knows its earlier ones as repetitions. */
    Board board(Game game);

    /**
     * Counts the lines of legal play that are exactly {@code depth} plies long.
     *
     * @throws IllegalArgumentException unless the depth is from 0 to 64
     * @throws java.util.concurrent.CancellationException if the thread is interrupted; its flag stays set
     */
    long perft(Position position, int depth);

    /**
     * Returns {@link #perft} split by first move, in the order of {@link Position#legalMoves()}.
     *
     * @throws IllegalArgumentException unless the depth is from 1 to 64
     * @throws java.util.concurrent.CancellationException if the thread is interrupted; its flag stays set
     */
    Map<Move, Long> divide(Position position, int depth);
}
