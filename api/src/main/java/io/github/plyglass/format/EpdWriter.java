package io.github.plyglass.format;

import io.github.plyglass.spi.Implementation;
import java.io.IOException;
import java.nio.file.Path;

/** Writes EPD records, one to a line. Immutable and thread-safe. Not for users to implement. */
public interface EpdWriter {
    /** Returns the writer that writes each record as {@link Epd#toString()} does. */
    static EpdWriter standard() {
        return Implementation.get().format().epdWriter();
    }

    /** Appends a record and a line feed. */
    void write(Epd record, Appendable out) throws IOException;

    /**
     * Replaces a file, whatever it holds, with these records, gzipped if its name ends in {@code .gz}. They are taken
     * one at a time, and the old file stays until the last is written.
     */
    void write(Iterable<Epd> records, Path file) throws IOException;

    /** Adds a record to the end of a file, as {@link PgnWriter#append} adds a game. */
    void append(Epd record, Path file) throws IOException;
}
