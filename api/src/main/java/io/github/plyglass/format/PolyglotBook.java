package io.github.plyglass.format;

import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.spi.Implementation;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** An opening book in Polyglot's {@code .bin} format. Immutable and thread-safe. Not for users to implement. */
public interface PolyglotBook {
    /**
     * Opens a book of any size. It needs no closing. One above 16 MiB is mapped into memory rather than read, and its
     * file must then not change while it is in use.
     *
     * @throws FormatException if the file's length or the order of its keys shows that it is no book
     */
    static PolyglotBook open(Path file) throws IOException {
        Sources.check(file);
        try {
            return Implementation.get().format().openBook(file);
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    /** Returns the number of entries, for all positions together. */
    long size();

    /** Returns the book's legal moves in a position, heaviest first and otherwise in the file's order. */
    List<Entry> entries(Position position);

    /**
     * Chooses a move, each with a chance in proportion to its weight. The same position and seed always give the same
     * move, and one seed serves a whole game. It is empty if no move weighs more than 0.
     */
    Optional<Move> choose(Position position, long seed);

    /** A move in a book. Immutable; equal if all three values are. Not for users to implement. */
    interface Entry {
        /** Returns the move. */
        Move move();

        /** Returns how much the book likes the move, from 0 to 65,535. */
        int weight();

        /** Returns the 32 bits that the format leaves to programs that learn. */
        int learn();
    }
}
