package io.github.plyglass.shell.script;

import io.github.plyglass.format.FormatException;
import io.github.plyglass.format.TextReader;
import io.github.plyglass.shell.command.CommandException;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** Reads a script's lines, and refuses what is not text. It never waits for more than the line that it returns. */
final class LineInput {
    static final int LONGEST_LINE = 1 << 20;

    private final TextReader reader;

    LineInput(InputStream in) {
        this.reader = TextReader.from(in);
    }

    /** Returns the number of the line that was last read or refused. */
    long number() {
        return reader.line();
    }

    /** Returns the next line, or null at the end. */
    @Nullable
    String next() throws IOException {
        String line;
        try {
            line = reader.next().orElse(null);
        } catch (FormatException e) {
            throw CommandException.of(e);
        }
        if (line != null && line.indexOf('\0') >= 0) {
            throw new CommandException("this is not text: a script is UTF-8, or UTF-16 with a byte order mark");
        }
        return line;
    }

    static CommandException tooLong() {
        return new CommandException("a line is limited to 1 MiB");
    }
}
