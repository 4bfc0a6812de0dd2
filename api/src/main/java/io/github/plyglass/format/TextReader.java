package io.github.plyglass.format;

import io.github.plyglass.spi.Implementation;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;
import java.util.Optional;

/**
 * Reads lines of text, such as a script's, in the encodings that {@link PgnReader} takes and with any line ending. Not
 * thread-safe, and not for users to implement.
 */
public interface TextReader extends Closeable {
    /** Reads bytes, and closes them when it is closed. */
    static TextReader from(InputStream bytes) {
        return Implementation.get().format().textReader(Objects.requireNonNull(bytes, "bytes"));
    }

    /**
     * Returns the next line, without its ending or a byte order mark; empty at the end. It may read ahead, but never
     * waits for more than this line.
     *
     * @throws FormatException if the line is longer than 1 MiB, after which the next call goes on with the next line,
     *     or if packed data cannot be read. Its message gives only the cause, and {@link #line()} the place.
     */
    Optional<String> next() throws IOException;

    /** Returns the number of the last line that was returned or refused, counted from 1; 0 before the first. */
    long line();
}
