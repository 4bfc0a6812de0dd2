package io.github.plyglass.lab;

import java.io.IOException;
import java.io.UncheckedIOException;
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
            String missing = fault instanceof NoSuchFileException ? "there is no file " : "";
            System.err.println("error: " + missing + fault.getMessage());
            System.exit(1);
        }
    }
}
