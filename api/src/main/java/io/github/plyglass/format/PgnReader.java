package io.github.plyglass.format;

import io.github.plyglass.spi.Implementation;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringReader;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Streams the games of a PGN file of any size. Not thread-safe, and not for users to implement.
 *
 * <pre>{@code
 * try (PgnReader reader = PgnReader.open(path)) {
 *     for (PgnEntry entry : reader) {
 *         try {
 *             PgnGame game = entry.game();     // or only entry.tags(), or only entry.moves()
 *         } catch (FormatException e) {
 *             System.err.println(e.getMessage());
 *         }
 *     }
 * }
 * }</pre>
 *
 * <p>The reader only finds where each game begins and ends. A fault in a game is thrown by that game's
 * {@link PgnEntry}, so one bad game never costs another. A comment or variation that is never closed costs only its own
 * game, and a gzip file that is cut short gives its whole games and then a bad entry. Tag values need not escape quotes
 * and backslashes, and of two tags with one name the last counts.
 *
 * <p>Text before the first game, comments between games and lines that begin with {@code %} are no part of any game's
 * content, but are written again with the nearest {@link PgnGame}. Any other text is a bad entry.
 *
 * <p>Bytes may be gzipped, and UTF-8, UTF-16 or Latin-1 (Windows-1252), with or without a byte order mark.
 */
public interface PgnReader extends Closeable, Iterable<PgnEntry> {
    /** Opens a file. */
    static PgnReader open(Path file) throws IOException {
        return from(Sources.open(file), file.toString());
    }

    /** Opens a file in an encoding that cannot be detected, such as Windows-1251. */
    static PgnReader open(Path file, Charset charset) throws IOException {
        Objects.requireNonNull(charset, "charset");
        return Implementation.get().format().pgnReader(Sources.open(file), file.toString(), charset);
    }

    /**
     * Opens a file at a game's {@link PgnEntry#offset()}. Games and lines are counted from there. A gzipped file must be
     * unpacked up to that place, so only a plain one opens at once.
     *
     * @throws IllegalArgumentException if the offset is negative
     */
    static PgnReader open(Path file, long offset) throws IOException {
        if (offset < 0) {
            throw new IllegalArgumentException("an offset cannot be negative: " + offset);
        }
        return Implementation.get().format().pgnReader(Sources.open(file), file.toString(), offset);
    }

    /** Reads bytes, and closes them when it is closed. Error messages begin with the name. */
    static PgnReader from(InputStream bytes, String name) {
        return Implementation.get()
                .format()
                .pgnReader(Objects.requireNonNull(bytes, "bytes"), Objects.requireNonNull(name, "name"));
    }

    /** Reads characters, and closes them when it is closed. Error messages begin with the name. */
    static PgnReader from(Reader characters, String name) {
        return Implementation.get()
                .format()
                .pgnReader(Objects.requireNonNull(characters, "characters"), Objects.requireNonNull(name, "name"));
    }

    /** Reads a text. */
    static PgnReader of(String text) {
        return from(new StringReader(text), "");
    }

    /** Returns the next game, not yet parsed; empty at the end. */
    Optional<PgnEntry> next() throws IOException;

    /** Iterates over the remaining games. A failure to read is a {@link java.io.UncheckedIOException}. */
    @Override
    Iterator<PgnEntry> iterator();

    /**
     * Returns the remaining games. A failure to read is a {@link java.io.UncheckedIOException}. Closing the stream
     * closes the reader.
     */
    Stream<PgnEntry> stream();
}
