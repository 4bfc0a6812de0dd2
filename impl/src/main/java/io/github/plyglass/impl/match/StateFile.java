package io.github.plyglass.impl.match;

import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The record from which a match resumes: a version line, the terms, and a line for each game in the order of ending. It
 * only ever grows, so a kill can do no more than cut its last line short, and that game is played again.
 */
final class StateFile implements Closeable {
    private static final String TITLE = "plyglass match state ";
    private static final String FIRST_LINE = TITLE + "1";
    private static final String SETTING = "set";
    private static final int LONGEST_LINE = 4 << 20;

    private final @Nullable LogFile file;
    private final MatchSettings terms;
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final Set<Integer> numbers = new HashSet<>();
    private int lineNumber;
    private long endOfLine;

    /** The fields of the line that has been read but not used; none at the end. */
    private List<String> ahead = List.of();

    private StateFile(@Nullable LogFile file, MatchSettings terms) {
        this.file = file;
        this.terms = terms;
    }

    /** With no path, it holds nothing and keeps nothing. */
    static StateFile open(Optional<Path> path, MatchSettings terms, boolean restart) throws IOException {
        if (path.isEmpty()) {
            return new StateFile(null, terms);
        }
        LogFile file = LogFile.open(path.get());
        try {
            StateFile state = new StateFile(file, terms);
            state.begin(file, restart);
            return state;
        } catch (IOException | RuntimeException e) {
            file.close();
            throw e;
        }
    }

    private void begin(LogFile file, boolean restart) throws IOException {
        Optional<String> title = line(file);
        boolean ours = title.map(line -> line.startsWith(TITLE))
                .orElse(FIRST_LINE.startsWith(bytes.toString(StandardCharsets.UTF_8)));
        if (!ours) {
            throw new IOException(file.path() + " is not the state file of a match; choose another name");
        }
        Map<String, String> stored = new LinkedHashMap<>();
        if (title.isPresent() && !restart) {
            if (!title.get().equals(FIRST_LINE)) {
                throw new IOException(
                        file.path() + " has version " + title.get().substring(TITLE.length())
                                + " of the state format, and this version of Plyglass reads only version 1");
            }
            for (advance(file); ahead.size() == 3 && ahead.get(0).equals(SETTING); advance(file)) {
                stored.put(ahead.get(1), ahead.get(2));
            }
        }
        if (ahead.isEmpty()) {
            // Without a game there is nothing to resume, whatever the terms were.
            StringBuilder head = new StringBuilder(FIRST_LINE + "\n");
            terms.describe().forEach((name, value) -> head.append(StateLine.of(List.of(SETTING, name, value))));
            file.cutAt(0);
            file.append(head.toString().getBytes(StandardCharsets.UTF_8), 0);
        } else {
            requireSame(stored, terms.describe(), file.path());
        }
    }

    private static void requireSame(Map<String, String> stored, Map<String, String> given, Path path) {
        Set<String> names = new LinkedHashSet<>(stored.keySet());
        names.addAll(given.keySet());
        List<String> changes = names.stream()
                .filter(name -> !Objects.equals(stored.get(name), given.get(name)))
                .map(name -> name + " was " + shown(stored.get(name)) + " and is now " + shown(given.get(name)))
                .toList();
        if (!changes.isEmpty()) {
            throw new IllegalArgumentException(path + " is of a match with other settings: "
                    + String.join("; ", changes) + ". Restore them, restart the match or choose another file");
        }
    }

    private static String shown(@Nullable String value) {
        return value == null ? "not set" : '"' + value + '"';
    }

    /** Returns the next recorded game. All must be read before one is appended. */
    Optional<PlayedGame> next() throws IOException {
        if (file == null || ahead.isEmpty()) {
            return Optional.empty();
        }
        PlayedGame game;
        try {
            game = GameFields.read(ahead, terms);
        } catch (IllegalArgumentException | DateTimeException e) {
            throw damaged(file, String.valueOf(e.getMessage()));
        }
        if (!numbers.add(game.number())) {
            throw damaged(file, "game " + game.number() + " is there twice");
        }
        advance(file);
        return Optional.of(game);
    }

    private void advance(LogFile file) throws IOException {
        Optional<String> line = line(file);
        while (line.isPresent() && line.get().isBlank()) {
            line = line(file);
        }
        ahead = line.map(StateLine::fields).orElse(List.of());
        if (line.isEmpty()) {
            file.cutAt(endOfLine);
        } else if (ahead.isEmpty()) {
            throw damaged(file, "its checksum is wrong");
        }
    }

    /** Returns the next line that has an ending. */
    private Optional<String> line(LogFile file) throws IOException {
        bytes.reset();
        lineNumber++;
        for (int next = file.read(); next != '\n'; next = file.read()) {
            if (next < 0) {
                return Optional.empty();
            } else if (bytes.size() < LONGEST_LINE) {
                bytes.write(next);
            }
        }
        endOfLine = file.consumed();
        String line = bytes.toString(StandardCharsets.UTF_8);
        return Optional.of(
                line.substring(line.startsWith("\uFEFF") ? 1 : 0, line.length() - (line.endsWith("\r") ? 1 : 0)));
    }

    private IOException damaged(LogFile file, String why) {
        return new IOException(file.path() + ", line " + lineNumber + " is damaged: " + why
                + ". If a game's line is deleted, that game is played again");
    }

    void append(PlayedGame game) throws IOException {
        if (file != null) {
            file.append(StateLine.of(GameFields.of(game)).getBytes(StandardCharsets.UTF_8), 0);
        }
    }

    @Override
    public void close() throws IOException {
        if (file != null) {
            file.close();
        }
    }
}
