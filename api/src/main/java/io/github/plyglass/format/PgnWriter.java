package io.github.plyglass.format;

import io.github.plyglass.chess.PieceLetters;
import io.github.plyglass.spi.Implementation;
import java.io.IOException;
import java.nio.file.Path;

/**
 * Writes games in PGN export format. Immutable and thread-safe. Not for users to implement.
 *
 * <p>Lines end in a line feed, and those of the moves hold at most 79 characters unless one word is longer. A command
 * such as {@code [%emt 0:00:05]} counts as one word, so it is never broken. A long
 * comment goes on in a line that begins with a space, which tells it from a line break of the comment's own. A comment
 * that holds a closing brace is written after a semicolon, on one line.
 */
public interface PgnWriter {
    /** Returns the writer that leaves nothing out. */
    static PgnWriter standard() {
        return Implementation.get().format().pgnWriter();
    }

    /** Returns a writer that does or does not write comments, {@code %} lines, glyphs, clocks and evaluations. */
    PgnWriter withAnnotations(boolean annotations);

    /** Returns a writer that does or does not write variations. */
    PgnWriter withVariations(boolean variations);

    /** Returns a writer that names the pieces with these letters. That is for people: PGN itself is English. */
    PgnWriter withPieceLetters(PieceLetters letters);

    /** Appends a game and a blank line. */
    void write(PgnGame game, Appendable out) throws IOException;

    /**
     * Replaces a file, whatever it holds, with these games, gzipped if its name ends in {@code .gz}. They are taken one
     * at a time, and the old file stays until the last is written.
     */
    void write(Iterable<PgnGame> games, Path file) throws IOException;

    /**
     * Adds a game to the end of a file, which is made if there is none. What the file holds stays, byte for byte, and the
     * game takes its line ends, its compression and its encoding; but a game that Windows-1252 cannot hold is added to such a
     * file as UTF-8. The file changes in one step.
     */
    void append(PgnGame game, Path file) throws IOException;

    /**
     * Puts a game in the place of one that was read from a file, and keeps the rest of the file as {@link #append} does.
     *
     * @throws IOException also if the file no longer has that entry at that place
     */
    void replace(PgnEntry old, PgnGame game, Path file) throws IOException;
}
