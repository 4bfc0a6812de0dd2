package io.github.plyglass.impl.io;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.Paths;

/** Reads a file that an option names. A file that will not do is a bad value for that option. */
public final class OptionFile {
    /** Reads one kind of file. */
    public interface Reader<T> {
        T read(Path file) throws IOException;
    }

    private OptionFile() {}

    /** Returns what the reader makes of the file, or throws an {@link IllegalArgumentException} that names its fault. */
    public static <T> T read(String kind, String path, Reader<T> reader) {
        try {
            return reader.read(Paths.get(path));
        } catch (NoSuchFileException e) {
            throw new IllegalArgumentException("there is no " + kind + " file " + path, e);
        } catch (AccessDeniedException e) {
            throw new IllegalArgumentException("the " + kind + " file " + path + " may not be read", e);
        } catch (IOException e) {
            String fault = String.valueOf(e.getMessage());
            throw new IllegalArgumentException(
                    "the " + kind + " file " + (fault.startsWith(path) ? fault : path + " cannot be read: " + fault),
                    e);
        }
    }
}
