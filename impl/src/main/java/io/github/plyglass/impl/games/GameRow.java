package io.github.plyglass.impl.games;

import io.github.plyglass.format.PgnEntry;
import io.github.plyglass.impl.chess.Moves;
import io.github.plyglass.impl.chess.State;
import java.util.function.Supplier;

/**
 * The game that a question is looking at, in a file's text or in its index. Conditions and answers see only this, so the
 * two cannot differ. One row stands for one game after another.
 */
interface GameRow {
    long number();

    String text(TextColumn column);

    /** Returns a side's rating; 0 if there is none. */
    int rating(int side);

    /** Returns the date as {@link Dates} packs it. */
    int date();

    GameResult result();

    int plies();

    /** Returns the code of the move after so many plies. */
    int move(int ply);

    /** As {@link #move}, and {@link Moves#NONE} at the end of the game. */
    default int moveOrNone(int ply) {
        return ply < plies() ? move(ply) : Moves.NONE;
    }

    State state(int ply);

    /** Returns the first ply at which the game has a position; -1 if it never does. */
    default int find(WantedPosition position) {
        return position.search(this);
    }

    PgnEntry entry();

    /** Returns a way to get this game's entry after the row has moved on, while the question lasts. */
    Supplier<PgnEntry> keep();
}
