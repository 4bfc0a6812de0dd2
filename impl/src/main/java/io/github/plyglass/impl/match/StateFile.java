package io.github.plyglass.impl.match;

import io.github.plyglass.impl.io.ResumableLog;
import io.github.plyglass.impl.job.CheckedLine;
import io.github.plyglass.impl.job.JobIdentity;
import java.io.Closeable;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The log from which a match resumes: a title with the format's version, the match's identity, and a line for each game
 * in the order in which they ended. A game whose line was torn by a kill is played again.
 */
final class StateFile implements Closeable {
    static final String IN_USE = "another match is using this file";

    private static final String KIND = "plyglass match state ";
    private static final String TITLE = KIND + "2";
    private static final String FIRST_TITLE = KIND + "1";

    private final @Nullable ResumableLog file;
    private final MatchSettings settings;
    private final Set<Integer> numbers = new HashSet<>();
    private Optional<String> notice = Optional.empty();
    private int lineNumber;

    /** The fields of the line that has been read but not used; none at the end. */
    private List<String> ahead = List.of();

    private StateFile(@Nullable ResumableLog file, MatchSettings settings) {
        this.file = file;
        this.settings = settings;
    }

    /** Returns the state of a match that has no file. It holds nothing and keeps nothing. */
    static StateFile none(MatchSettings settings) {
        return new StateFile(null, settings);
    }

    static StateFile open(Path path, MatchSettings settings, MatchIdentity identity, boolean restart)
            throws IOException {
        ResumableLog file = ResumableLog.open(path, IN_USE);
        try {
            StateFile state = new StateFile(file, settings);
            state.begin(file, identity, restart);
            return state;
        } catch (IOException | RuntimeException e) {
            file.close();
            throw e;
        }
    }

    private void begin(ResumableLog file, MatchIdentity identity, boolean restart) throws IOException {
        boolean beginsAsOurs = file.isOfKind(KIND.getBytes(StandardCharsets.UTF_8));
        String title = line(file).orElse(beginsAsOurs ? TITLE : "");
        if (!title.startsWith(KIND)) {
            throw new IOException(file.path() + " is not the state file of a match; choose another name");
        }
        JobIdentity stored = new JobIdentity();
        if (!restart) {
            if (!title.equals(TITLE) && !title.equals(FIRST_TITLE)) {
                throw new IOException(file.path() + " has version " + title.substring(KIND.length())
                        + " of the state format, and this version of Plyglass reads only versions 1 and 2");
            }
            do {
                advance(file);
            } while (stored.addLine(ahead));
        }
        if (ahead.isEmpty()) {
            // Without a game there is nothing to resume, whatever the settings were.
            file.restart((TITLE + "\n" + identity.current().toLines()).getBytes(StandardCharsets.UTF_8));
            return;
        }
        Optional<String> changes =
                (title.equals(TITLE) ? identity.current() : identity.firstVersion()).changesSince(stored);
        if (changes.isPresent()) {
            throw new IllegalArgumentException(file.path() + " is of a match with other settings: " + changes.get()
                    + ". Restore them, restart the match or choose another file");
        }
        notice = identity.current().noticeSince(stored, "match");
    }

    /** Returns what the user should be told, if the recorded games were played by another version. */
    Optional<String> notice() {
        return notice;
    }

    /** Returns the next recorded game. All must be read before one is appended. */
    Optional<PlayedGame> next() throws IOException {
        if (file == null || ahead.isEmpty()) {
            return Optional.empty();
        }
        PlayedGame game;
        try {
            game = GameFields.read(ahead, settings);
        } catch (IllegalArgumentException | DateTimeException e) {
            throw damaged(file, String.valueOf(e.getMessage()));
        }
        if (!numbers.add(game.number())) {
            throw damaged(file, "game " + game.number() + " is there twice");
        }
        advance(file);
        return Optional.of(game);
    }

    private void advance(ResumableLog file) throws IOException {
        Optional<String> line = line(file);
        while (line.isPresent() && line.get().isBlank()) {
            line = line(file);
        }
        ahead = line.map(CheckedLine::fields).orElse(List.of());
        if (line.isPresent() && ahead.isEmpty()) {
            throw damaged(file, "its checksum is wrong");
        }
    }

    private Optional<String> line(ResumableLog file) throws IOException {
        lineNumber++;
        return file.readLine();
    }

    private IOException damaged(ResumableLog file, String why) {
        return new IOException(file.path() + ", line " + lineNumber + " is damaged: " + why
                + ". If a game's line is deleted, that game is played again");
    }

    void append(PlayedGame game) throws IOException {
        if (file != null) {
            file.append(CheckedLine.of(GameFields.of(game)));
        }
    }

    @Override
    public void close() throws IOException {
        if (file != null) {
            file.close();
        }
    }
}
