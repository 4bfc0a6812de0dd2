package io.github.plyglass.games;

import io.github.plyglass.chess.Position;
import io.github.plyglass.format.PgnConverter;
import io.github.plyglass.format.PgnEntry;
import io.github.plyglass.format.PgnReader;
import io.github.plyglass.spi.Implementation;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;

/**
 * The good games of a PGN file or stream, of any size. Immutable and thread-safe. It holds nothing open, so it needs no
 * closing. Not for users to implement.
 *
 * <pre>{@code
 * GameCollection games = GameCollection.of(Path.of("games.pgn")).where(GameFilter.all().withPlayer("Morphy"));
 * long count = games.count();
 * List<ExploredMove> moves = games.explore(Position.start().play("e4")).moves();
 * }</pre>
 *
 * <p>Each question reads the games as they are then, on all processors, and answers in the file's order. A game whose
 * tags or main line cannot be read is left out, and named to the {@linkplain #withListener listener} unless its tags
 * already fail the filter. An interrupt ends a question with an {@link java.io.InterruptedIOException}, and the thread's
 * flag stays set.
 */
public interface GameCollection {
    /**
     * Returns the games of a file that {@link PgnReader#open(Path)} can read. If the file has a {@link GameIndex}, it is
     * used. The first question checks the index, so keep the collection for later ones.
     */
    static GameCollection of(Path file) {
        return Implementation.get().games().collection(Objects.requireNonNull(file, "file"));
    }

    /** Returns the games of a stream, such as one that unpacks a download. Error messages begin with the name. */
    static GameCollection from(Source source, String name) {
        return Implementation.get()
                .games()
                .collection(Objects.requireNonNull(source, "source"), Objects.requireNonNull(name, "name"));
    }

    /** Returns those of these games that pass a filter. */
    GameCollection where(GameFilter filter);

    /**
     * Returns these games with one copy of each: the one with the most comments, glyphs and variations, or else the first.
     * Copies have the same main line, and tags that can describe one game. For a game of under 40 plies, which others may
     * have played too, both players must be the same. Finding the copies takes two more readings, and 16 bytes a game.
     */
    GameCollection unique();

    /** Returns these games with a listener, which hears of bad games and of progress. */
    GameCollection withListener(CollectionListener listener);

    /**
     * Returns these games, to be read on so many threads; unless set, one for each processor.
     *
     * @throws IllegalArgumentException unless the number is from 1 to 1,024
     */
    GameCollection withThreads(int threads);

    /** Counts the games. */
    default long count() throws IOException {
        return list(0).count();
    }

    /**
     * Counts the games, and keeps the first so many.
     *
     * @throws IllegalArgumentException if the limit is negative
     */
    GameList list(int limit) throws IOException;

    /** Returns a reader of the games, which is to be closed. Each keeps the number that it has in the file. */
    PgnReader reader() throws IOException;

    /**
     * Returns the game that has a {@link PgnEntry#number()}, even if it is bad or the filter would leave it out; empty if
     * there are fewer games.
     */
    Optional<PgnEntry> game(long number) throws IOException;

    /**
     * Counts the moves that were played in a position. A game that comes to it again counts only the first time. Bad games
     * that an index knows of are not named again.
     */
    Exploration explore(Position position) throws IOException;

    /**
     * Writes the games as {@link PgnConverter#convert} does, and returns how many there were. A game with a bad variation
     * is a bad game here too.
     */
    long convert(PgnConverter converter, Path output) throws IOException;

    /** Opens the bytes of some games. Users may implement it. */
    @FunctionalInterface
    interface Source {
        /**
         * Returns the bytes from their beginning, and they will be closed. It is called once for each question, and up to
         * three times with {@link #unique()}.
         */
        InputStream open() throws IOException;
    }
}
