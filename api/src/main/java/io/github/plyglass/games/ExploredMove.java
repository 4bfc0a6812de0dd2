package io.github.plyglass.games;

import io.github.plyglass.chess.Move;
import java.util.OptionalInt;

/** The games in which one move was played. Immutable; equal if all values are. Not for users to implement. */
public interface ExploredMove {
    /** Returns the move. */
    Move move();

    /** Returns the number of games, with those that have no result. */
    long games();

    /** Returns the number that White won. */
    long whiteWins();

    /** Returns the number that were drawn. */
    long draws();

    /** Returns the number that Black won. */
    long blackWins();

    /** Returns the mean rating of those who played the move; empty if none has a rating. */
    OptionalInt meanRating();

    /** Returns the year of the latest game; empty if none has a date. */
    OptionalInt lastYear();
}
