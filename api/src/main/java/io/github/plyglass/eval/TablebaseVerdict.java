package io.github.plyglass.eval;

import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** All that a {@link Tablebase} says of a position, for the side to move. Immutable. Not for users to implement. */
public interface TablebaseVerdict {
    /** Returns the position that was looked up. */
    Position position();

    /** Returns the result, as {@link Tablebase#wdl} does, but with the game's history if that was given. */
    Wdl wdl();

    /**
     * Tells whether the result is certain. If not, it is a win or a loss that the 50-move rule or a repetition may yet turn
     * into a draw. The usual cause is a missing DTZ file while the counter runs.
     */
    boolean isProved();

    /** Tells whether the result is a draw only because of the positions that the game has already seen. */
    boolean isDrawnByRepetition();

    /** Returns the distance to zeroing, as {@link Tablebase#dtz} does. */
    OptionalInt dtz();

    /**
     * Returns the legal moves, the best first: by result, then the quickest win or the slowest loss. A move is left out
     * if it leads to an ending whose table is missing.
     */
    List<TablebaseMove> moves();

    /** Finds one of the {@link #moves()}. */
    default Optional<TablebaseMove> move(Move move) {
        return moves().stream().filter(known -> known.move().equals(move)).findFirst();
    }
}
