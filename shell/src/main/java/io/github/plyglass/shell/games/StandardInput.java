package io.github.plyglass.shell.games;

import io.github.plyglass.shell.command.CommandException;
import io.github.plyglass.shell.command.Session;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** The games that {@code -} stands for, where standard input does not hold the commands. */
public final class StandardInput {
    private @Nullable InputStream stream;
    private boolean offered;

    private StandardInput() {}

    public static void offer(Session session, InputStream stream) {
        StandardInput input = session.state(StandardInput.class, StandardInput::new);
        input.stream = stream;
        input.offered = true;
    }

    static InputStream take(Session session) {
        StandardInput input = session.state(StandardInput.class, StandardInput::new);
        InputStream stream = input.stream;
        if (stream == null) {
            throw CommandException.usage(
                    input.offered
                            ? "standard input has been read already"
                            : "'-' stands for standard input, which holds the commands here; name a file");
        }
        input.stream = null;
        return stream;
    }
}
