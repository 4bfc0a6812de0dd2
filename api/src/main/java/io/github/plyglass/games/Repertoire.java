package io.github.plyglass.games;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.format.PgnEntry;
import io.github.plyglass.format.PgnGame;
import io.github.plyglass.spi.Implementation;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.function.Consumer;

/**
 * Games or lines, merged with their variations into one tree. Immutable and thread-safe. Not for users to implement.
 *
 * <pre>{@code
 * Repertoire mine = Repertoire.of(GameCollection.of(Path.of("lines.pgn")));
 * List<Repertoire.Gap> gaps = mine.compare(GameCollection.of(Path.of("games.pgn")), System.out::println);
 * }</pre>
 *
 * <p>Each position is in the tree once, with all that was said and played in it by any order of moves. Another way to it
 * ends with a comment that names the first. A repertoire is limited to 200,000 moves, as one PGN game is.
 */
public interface Repertoire {
    /** As {@link #of(GameCollection, int)}, with lines of any length. */
    static Repertoire of(GameCollection lines) throws IOException {
        return of(lines, Game.MAX_PLIES);
    }

    /**
     * Merges the first so many plies of each game. Comments, glyphs and evaluations are kept; tags and clocks are not.
     *
     * @throws IllegalArgumentException unless the plies are positive, or if there are too many moves
     */
    static Repertoire of(GameCollection lines, int plies) throws IOException {
        return Implementation.get().games().repertoire(Objects.requireNonNull(lines, "lines"), plies);
    }

    /** Returns the tree as a new game. Lines from a set-up position that no other line reaches make further games. */
    List<PgnGame> toPgn();

    /** Returns the number of different positions. */
    int positions();

    /** Returns the prepared moves in a position, in the order in which they were first given. */
    List<Move> moves(Position position);

    /**
     * Finds where a game left the repertoire for the last time, so that another order of moves does not count.
     *
     * @throws io.github.plyglass.format.FormatException if its tags or its main line are bad
     */
    Departure departure(PgnEntry game);

    /**
     * Finds where each game left, and returns the moves that left, the most frequent first.
     *
     * @param departures is told of each game, in order, on the calling thread
     */
    List<Gap> compare(GameCollection games, Consumer<? super Departure> departures) throws IOException;

    /** A move that is not prepared, and the games that left with it. Immutable. Not for users to implement. */
    interface Gap {
        /** Returns the first of the games, which tells the position and the move. */
        Departure first();

        /** Returns the number of games. */
        long games();

        /** Returns White's share of the points, from 0 to 1, in the games that have a result. It is empty if none has. */
        OptionalDouble whiteScore();
    }
}
