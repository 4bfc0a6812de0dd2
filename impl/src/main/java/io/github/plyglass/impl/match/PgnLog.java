package io.github.plyglass.impl.match;

import io.github.plyglass.impl.io.ResumableLog;
import java.io.Closeable;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The PGN file of a match. What it already holds must be how this match's games begin, and only the rest is written. So
 * a game cut short by a kill is completed, none is doubled, and other games are never overwritten.
 */
final class PgnLog implements Closeable {
    private final @Nullable ResumableLog file;

    private PgnLog(@Nullable ResumableLog file) {
        this.file = file;
    }

    /** With no path, it keeps nothing. */
    static PgnLog open(Optional<Path> path) throws IOException {
        return new PgnLog(path.isEmpty() ? null : ResumableLog.open(path.get(), StateFile.IN_USE));
    }

    void clear() throws IOException {
        if (file != null) {
            file.restart(new byte[0]);
        }
    }

    void add(PlayedGame game) throws IOException {
        if (file == null) {
            return;
        }
        byte[] text = game.toPgn().toString().getBytes(StandardCharsets.UTF_8);
        byte[] present = file.readBytes(text.length);
        if (!Arrays.equals(present, Arrays.copyOf(text, present.length))) {
            throw foreign(file);
        } else if (present.length < text.length) {
            file.append(Arrays.copyOfRange(text, present.length, text.length));
        }
    }

    void requireNothingMore() throws IOException {
        if (file != null && file.readBytes(1).length > 0) {
            throw foreign(file);
        }
    }

    private static IllegalArgumentException foreign(ResumableLog file) {
        return new IllegalArgumentException(file.path()
                + " holds something other than this match's recorded games; move it away or choose another name");
    }

    @Override
    public void close() throws IOException {
        if (file != null) {
            file.close();
        }
    }
}
