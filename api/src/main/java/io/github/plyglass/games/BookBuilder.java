package io.github.plyglass.games;

import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.spi.Implementation;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;

/**
 * Counts games into an opening book in Polyglot's format. Not thread-safe, and not for users to implement.
 *
 * <pre>{@code
 * try (BookBuilder book = BookBuilder.create()) {
 *     book.add(GameCollection.of(Path.of("games.pgn")), 20).write(Path.of("book.bin"), 3);
 * }
 * }</pre>
 *
 * <p>As with {@code polyglot make-book}, a move weighs 2 for each game that its player won, and 1 for each that was drawn
 * or has no result. A move that only lost is left out. Where a weight would pass 65,535, those of that position are scaled
 * down together. What does not fit in a small part of the heap waits in temporary files, which closing deletes.
 */
public interface BookBuilder extends Closeable {
    /** Returns an empty builder. */
    static BookBuilder create() {
        return Implementation.get().games().bookBuilder();
    }

    /**
     * Counts the first so many plies of each main line, up to any null move, and returns this builder.
     *
     * @throws IllegalArgumentException unless the plies are positive
     */
    BookBuilder add(GameCollection games, int plies) throws IOException;

    /**
     * Counts games that were added up elsewhere, and returns this builder.
     *
     * @throws IllegalArgumentException if the move is illegal, or a count is negative
     */
    BookBuilder add(Position position, Move move, long whiteWins, long draws, long blackWins) throws IOException;

    /** Returns the number of games that collections have given. */
    long games();

    /**
     * Replaces a file with the moves that were played at least so often, and returns their number. If there is none, the
     * file is left as it was.
     */
    long write(Path file, int fewestGames) throws IOException;
}
