package io.github.plyglass.impl.io;

import java.io.IOException;
import java.nio.file.Path;

/** Adds the file's name to the JDK's errors of writing, such as "File too large", which have none. */
final class FileErrors {
    private FileErrors() {}

    /** The subtypes of {@link IOException} name their file or tell of an interrupt, so they are returned as they are. */
    static IOException cannotWrite(Path file, IOException cause) {
        return cause.getClass() == IOException.class
                ? new IOException("cannot write " + file + ": " + cause.getMessage(), cause)
                : cause;
    }
}
