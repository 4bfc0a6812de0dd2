package io.github.plyglass.shell.command;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.time.DateTimeException;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionException;
import org.jspecify.annotations.Nullable;

/**
 * A command's failure, with the one line that the user sees. An {@code IllegalArgumentException} or {@code IOException}
 * from the library needs no wrapping: {@link #of} words it.
 */
public final class CommandException extends RuntimeException {
    /** The exit status after a failed command or expectation. */
    public static final int FAILURE = 1;

    /** The exit status after a wrong command line. */
    public static final int USAGE = 2;

    /** The exit status after Ctrl-C. */
    public static final int INTERRUPTED = 130;

    private static final long serialVersionUID = 1;

    private final int status;
    private boolean placed;
    private transient @Nullable Result result;

    /** Creates the failure of a command that was well formed. */
    public CommandException(String message) {
        this(message, FAILURE);
    }

    private CommandException(String message, int status) {
        super(message);
        this.status = status;
    }

    /** Returns the failure of a command whose arguments are wrong. */
    public static CommandException usage(String message) {
        return new CommandException(message, USAGE);
    }

    public static CommandException interrupted() {
        return new CommandException("interrupted", INTERRUPTED);
    }

    /** Words any failure for the user. */
    public static CommandException of(Throwable failure) {
        if (failure instanceof CommandException known) {
            return known;
        } else if (failure instanceof InterruptedException
                || failure instanceof CancellationException
                || failure instanceof InterruptedIOException
                || failure instanceof java.nio.channels.ClosedByInterruptException) {
            return interrupted();
        } else if ((failure instanceof UncheckedIOException || failure instanceof CompletionException)
                && failure.getCause() != null) {
            return of(failure.getCause());
        }
        CommandException worded = new CommandException(describe(failure));
        worded.initCause(failure);
        return worded;
    }

    private static String describe(Throwable failure) {
        String message = failure.getMessage();
        if (failure instanceof FileSystemException file && file.getReason() == null) {
            return file.getFile() + ": " + reason(file);
        } else if (failure instanceof OutOfMemoryError) {
            return "out of memory; allow more with PLYGLASS_JAVA_OPTS=-Xmx8g, for example";
        }
        boolean expected = failure instanceof IllegalArgumentException
                || failure instanceof IllegalStateException
                || failure instanceof UnsupportedOperationException
                || failure instanceof IOException
                || failure instanceof DateTimeException
                || failure.getClass().getName().startsWith("io.github.plyglass.");
        return expected && message != null ? message : "internal error: " + failure;
    }

    private static String reason(FileSystemException failure) {
        if (failure instanceof NoSuchFileException) {
            return "no such file or directory";
        } else if (failure instanceof AccessDeniedException) {
            return "permission denied";
        } else if (failure instanceof FileAlreadyExistsException) {
            return "the file exists already";
        }
        return failure instanceof NotDirectoryException ? "not a directory" : "the file cannot be used";
    }

    /** Returns this failure as that of a line in a script, such as {@code test.ply:3}. */
    public CommandException at(String place) {
        if (placed) {
            return this;
        }
        String message = place.isEmpty() ? String.valueOf(getMessage()) : place + ": " + getMessage();
        CommandException failure = new CommandException(message, status == USAGE ? FAILURE : status);
        failure.placed = !place.isEmpty();
        failure.initCause(this);
        return failure;
    }

    /** Attaches what the command achieved before it failed, which is shown before the error. */
    public CommandException after(Result achieved) {
        result = achieved;
        return this;
    }

    /** Hands over the attached result, once only, so that it is not shown twice. */
    Optional<Result> takeResult() {
        Optional<Result> achieved = Optional.ofNullable(result);
        result = null;
        return achieved;
    }

    public int status() {
        return status;
    }

    /** Returns the message, with nothing in it that a terminal would obey. */
    public String line() {
        return Text.printable(String.valueOf(getMessage()));
    }
}
