package io.github.plyglass.lab;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.NoSuchFileException;

/** Runs one of the lab's programs, and turns bad input into one line and an exit status. */
public final class Program {
    /** A program's work. */
    public interface Body {
        void run() throws IOException;
    }

    private Program() {}

    public static void run(Body body) {
        try {
            body.run();
        } catch (IOException | UncheckedIOException | IllegalArgumentException e) {
            Throwable fault = e;
            // A parallel stream wraps a failure in another of its own type.
            while (fault.getCause() != null && fault.getCause().toString().equals(fault.getMessage())) {
                fault = fault.getCause();
            }
            fail(describe(fault));
        } catch (OutOfMemoryError e) {
            fail("out of memory; ask for fewer games, and those already played are kept");
        }
    }

    /** The file system's exceptions have only the path as their message. */
    private static String describe(Throwable fault) {
        if (fault instanceof NoSuchFileException) {
            return "there is no file " + fault.getMessage();
        } else if (fault instanceof FileAlreadyExistsException) {
            return fault.getMessage() + " is a file, where a folder is needed";
        } else if (fault instanceof AccessDeniedException) {
            return "there is no permission for " + fault.getMessage();
        }
        return String.valueOf(fault.getMessage());
    }

    private static void fail(String message) {
        System.err.println("error: " + message);
        System.exit(1);
    }
}
