package io.github.plyglass.format;

import io.github.plyglass.spi.Implementation;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * Streams the records of an EPD file, or a file of FENs, of any size. It takes the same encodings as
 * {@link PgnReader}, and passes over blank lines and those that begin with {@code #}, {@code %}, {@code ;} or
 * {@code //}. Not thread-safe, and not for users to implement.
 */
public interface EpdReader extends Closeable {
    /** Opens a file. */
    static EpdReader open(Path file) throws IOException {
        return from(Sources.open(file), file.toString());
    }

    /** Reads bytes, and closes them when it is closed. Error messages begin with the name. */
    static EpdReader from(InputStream bytes, String name) {
        return Implementation.get()
                .format()
                .epdReader(Objects.requireNonNull(bytes, "bytes"), Objects.requireNonNull(name, "name"));
    }

    /** Reads characters, and closes them when it is closed. Error messages begin with the name. */
    static EpdReader from(Reader characters, String name) {
        return Implementation.get()
                .format()
                .epdReader(Objects.requireNonNull(characters, "characters"), Objects.requireNonNull(name, "name"));
    }

    /**
     * Returns every record of a file.
     *
     * @throws FormatException at the first bad one
     */
    static List<Epd> readAll(Path file) throws IOException {
        List<Epd> records = new ArrayList<>();
        try (EpdReader reader = open(file)) {
            for (Optional<Epd> record = reader.next(); record.isPresent(); record = reader.next()) {
                records.add(record.get());
            }
        }
        return List.copyOf(records);
    }

    /**
     * Returns the next record; empty at the end.
     *
     * @throws FormatException if the record is bad or is longer than 64 KiB; the next call goes on with the next line
     */
    Optional<Epd> next() throws IOException;

    /** Returns the line of the last record that was returned or refused, counted from 1; 0 before the first. */
    long line();
}
