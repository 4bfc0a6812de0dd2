package io.github.plyglass.shell.command;

import io.github.plyglass.games.GameCollection;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Where a session's games come from: files, and standard input if that does not hold the commands. */
public final class GameSources {
    private final Map<Path, GameCollection> files = new HashMap<>();
    private @Nullable InputStream input;
    private boolean offered;

    GameSources() {}

    /** Returns a plain file's collection, which is kept so that its index is checked only once. */
    public GameCollection file(Path file) {
        return files.computeIfAbsent(file, GameCollection::of);
    }

    public void offerStandardInput(InputStream stream) {
        input = stream;
        offered = true;
    }

    public InputStream takeStandardInput() {
        InputStream stream = input;
        if (stream == null) {
            throw CommandException.usage(
                    offered
                            ? "standard input has been read already"
                            : "'-' stands for standard input, which holds the commands here; name a file");
        }
        input = null;
        return stream;
    }
}
