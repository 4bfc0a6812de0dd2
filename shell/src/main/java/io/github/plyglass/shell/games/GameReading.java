package io.github.plyglass.shell.games;

import io.github.plyglass.format.FormatException;
import io.github.plyglass.games.CollectionListener;
import io.github.plyglass.games.GameCollection;
import io.github.plyglass.shell.command.CommandException;
import io.github.plyglass.shell.command.Progress;
import io.github.plyglass.shell.command.Session;
import io.github.plyglass.shell.command.Text;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The games of a {@link GameSelection} while a command reads them. It shows progress, and names bad games. */
public final class GameReading implements CollectionListener, AutoCloseable {
    /** A quick answer needs no progress bar. */
    private static final long QUIET_NANOS = 200_000_000;

    private final Session session;
    private final String name;
    private final GameCollection games;
    private final long began = System.nanoTime();
    private final Set<String> said = new HashSet<>();
    private final boolean repeatable;
    private @Nullable Path copy;
    private @Nullable Progress bar;
    private long size;
    private long packedBytes = -1;
    private long passedGames;
    private long badGames;
    private long duplicates;
    private boolean showsProgress = true;

    GameReading(Session session, GameSelection selection, boolean repeatable) throws IOException {
        this.session = session;
        this.name = selection.toString();
        this.repeatable = repeatable;
        GameCollection all = open(selection).where(selection.filter()).withListener(this);
        games = selection.isUnique() ? all.unique() : all;
    }

    private GameCollection open(GameSelection selection) throws IOException {
        Path file = selection.file().orElse(null);
        if (file != null && (Files.isRegularFile(file) || !Files.exists(file) || Files.isDirectory(file))) {
            size = Files.isRegularFile(file) ? Files.size(file) : 0;
            return Unpacking.of(file).isPresent()
                    ? unpacked(() -> Files.newInputStream(file))
                    : session.sources().file(file);
        }
        InputStream pipe = file == null ? session.sources().takeStandardInput() : Files.newInputStream(file);
        if (!repeatable) {
            return unpacked(() -> pipe);
        }
        Path saved = Files.createTempFile("plyglass", ".pgn");
        saved.toFile().deleteOnExit();
        copy = saved;
        try (pipe;
                OutputStream out = Files.newOutputStream(saved)) {
            size = pipe.transferTo(out);
        }
        return unpacked(() -> Files.newInputStream(saved));
    }

    private GameCollection unpacked(GameCollection.Source source) {
        return GameCollection.from(() -> Unpacking.open(new Counted(source.open()), name), name);
    }

    public GameCollection games() {
        return games;
    }

    /** Leaves the status line to a command that has its own progress bar, and returns this. */
    public GameReading withoutProgress() {
        showsProgress = false;
        return this;
    }

    /** Returns how many games have been passed, matching or not. */
    long passedGames() {
        return passedGames;
    }

    /** Fails if all the games that were read are bad, as in a file of another kind. */
    public void requireAGoodGame() {
        if (badGames > 0 && badGames == passedGames) {
            throw new CommandException(name + " has no game that can be read");
        }
    }

    /** Returns how many bad games have been named. */
    public long badGames() {
        return badGames;
    }

    /** Returns how many copies of games have been left out. */
    public long duplicates() {
        return duplicates;
    }

    @Override
    public void onBadGame(FormatException error) {
        String message = String.valueOf(error.getMessage());
        if (!repeatable || said.add(message)) {
            badGames++;
            session.output().warning(message);
        }
    }

    @Override
    public void onDuplicate(long number, long keptNumber) {
        duplicates++;
    }

    @Override
    public void onNotice(String notice) {
        if (!repeatable || said.add(notice)) {
            session.output().warning(notice);
        }
    }

    @Override
    public void onProgress(long passed, long bytes) {
        session.interrupts().check();
        passedGames = passed;
        if (showsProgress && System.nanoTime() - began > QUIET_NANOS) {
            bar = bar == null ? session.output().progress("Reading", size) : bar;
            if (size > 0) {
                bar.update(packedBytes < 0 ? bytes : packedBytes, Text.count(passed, "game"));
            } else {
                bar.update(passed, "games");
            }
        }
    }

    @Override
    public void close() throws IOException {
        if (bar != null) {
            bar.close();
        }
        if (copy != null) {
            Files.deleteIfExists(copy);
        }
    }

    private final class Counted extends FilterInputStream {
        Counted(InputStream in) {
            super(in);
            packedBytes = 0;
        }

        @Override
        public int read(byte[] buffer, int offset, int length) throws IOException {
            int count = in.read(buffer, offset, length);
            packedBytes += Math.max(0, count);
            return count;
        }

        /** A named pipe cannot tell, and a reader that is told of no more bytes does not look for a last comment. */
        @Override
        public int available() {
            return 1;
        }
    }
}
