package io.github.plyglass.games;

import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.format.PgnEntry;
import java.util.List;
import java.util.Optional;

/** Where one game left a {@link Repertoire}. Immutable. Not for users to implement. */
public interface Departure {
    /** Returns the game. */
    PgnEntry game();

    /** Tells whether any position of the game is in the repertoire. If not, the other methods describe its start. */
    boolean entered();

    /** Returns the game's moves up to its last position in the repertoire. */
    List<Move> line();

    /** Returns that position. Its side to move is the one that left. */
    Position position();

    /** Returns the move that was played there; empty if the game ended there. */
    Optional<Move> played();

    /** Returns the moves that were prepared there; empty if the repertoire's line ends there. */
    List<Move> prepared();
}
