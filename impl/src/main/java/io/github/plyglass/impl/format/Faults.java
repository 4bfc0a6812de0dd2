package io.github.plyglass.impl.format;

import io.github.plyglass.format.FormatException;
import org.jspecify.annotations.Nullable;

/** Words the errors of the PGN and EPD readers alike. */
final class Faults {
    private Faults() {}

    /** Returns an error such as {@code a.pgn, game 2, line 14, column 4: ...}. The origin may be empty. */
    static FormatException at(
            String origin, long line, long column, String token, String reason, @Nullable Throwable cause) {
        FormatException fault =
                new FormatException(message(origin, line, column, reason), line, column, Texts.shorten(token));
        if (cause != null) {
            fault.initCause(cause);
        }
        return fault;
    }

    /** Returns the words of an error or a notice. */
    static String message(String origin, long line, long column, String reason) {
        return (origin.isEmpty() ? "" : origin + ", ") + "line " + line + ", column " + column + ": " + reason;
    }
}
