package io.github.plyglass.shell.games;

import io.github.plyglass.games.GameFilter;
import io.github.plyglass.shell.command.Arguments;
import io.github.plyglass.shell.command.CommandException;
import io.github.plyglass.shell.command.Completer;
import io.github.plyglass.shell.command.OutputFile;
import io.github.plyglass.shell.command.Session;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The games that a command's {@code FILE [FILTER...]} stands for. The file may be packed, or {@code -} for standard input.
 *
 * <pre>{@code
 * GameSelection selection = GameSelection.ofFile(session, arguments);
 * while (arguments.hasNext()) {
 *     if (!selection.read(arguments)) {
 *         throw arguments.unexpected(GameSelection.KEYWORDS);
 *     }
 * }
 * try (GameReading reading = selection.open();
 *         PgnReader games = reading.games().reader()) { ... }
 * }</pre>
 */
public final class GameSelection {
    public static final List<String> KEYWORDS = keywords();

    private final Session session;
    private final @Nullable Path file;
    private @Nullable GameFilter filter;
    private boolean unique;

    private GameSelection(Session session, @Nullable Path file) {
        this.session = session;
        this.file = file;
    }

    private static List<String> keywords() {
        List<String> keywords = new ArrayList<>(GameFilter.keywords());
        keywords.add("--unique");
        return List.copyOf(keywords);
    }

    /** Reads the name of a file of games. */
    public static GameSelection ofFile(Session session, Arguments arguments) {
        boolean unique = arguments.flag("--unique");
        GameSelection selection =
                new GameSelection(session, arguments.accept("-") ? null : arguments.path("a PGN file"));
        selection.unique = unique;
        return selection;
    }

    public static GameSelection of(Session session, Path file) {
        return new GameSelection(session, file);
    }

    /** Offers so many files, and then the words of filters and some others. */
    public static Completer completer(int files, Completer others) {
        return (session, before, typed) -> (before.size() < files
                        ? Completer.files()
                        : others.or(Completer.words(KEYWORDS.toArray(String[]::new))))
                .complete(session, before, typed);
    }

    /** Reads the name of a file to write, and refuses the one that is read. */
    public OutputFile output(Arguments arguments) throws IOException {
        OutputFile output = arguments.output("a file to write");
        return file == null ? output : output.otherThan(file);
    }

    /** Takes one condition if one comes next, and tells whether it did. */
    public boolean read(Arguments arguments) {
        if (arguments.accept("unique")) {
            unique = true;
            return true;
        }
        List<String> condition = arguments.take(GameFilter::conditionLength);
        if (!condition.isEmpty()) {
            add(condition);
        }
        return !condition.isEmpty();
    }

    /** Takes all the words that are left, as conditions. */
    public GameSelection readAll(Arguments arguments) {
        while (arguments.hasNext()) {
            if (!read(arguments)) {
                throw arguments.unexpected(KEYWORDS);
            }
        }
        return this;
    }

    /** As {@link #readAll}, and returns the N of any {@code limit N} among them. */
    int readAllAndLimit(Arguments arguments, int usual) {
        int limit = usual;
        while (arguments.hasNext()) {
            if (arguments.accept("limit")) {
                limit = arguments.integer("a number of games", 0, 1_000_000);
            } else if (!read(arguments)) {
                throw arguments.unexpected(KEYWORDS);
            }
        }
        return limit;
    }

    private void add(List<String> words) {
        String keyword = words.get(0).replace("--", "").toLowerCase(Locale.ROOT);
        if (keyword.equals("position") && words.size() == 1) {
            filter = filter().withPosition(session.position());
            return;
        }
        boolean namesOpenings = keyword.equals("eco") || keyword.equals("opening");
        try {
            filter = (namesOpenings ? filter().withOpeningNames(session.openings()) : filter()).with(words);
        } catch (IllegalArgumentException e) {
            throw CommandException.usage(String.valueOf(e.getMessage()));
        }
    }

    public GameFilter filter() {
        return filter == null ? GameFilter.all() : filter;
    }

    boolean isUnique() {
        return unique;
    }

    /** Tells whether these are all the games of the file. */
    public boolean isWholeFile() {
        return filter == null && !unique;
    }

    /** Tells whether the library can read just these games from the file by itself, as often as it likes. */
    public boolean isPlainWholeFile() throws IOException {
        return isWholeFile() && file != null && Unpacking.isReadByLibrary(file);
    }

    /** Returns the file; empty for standard input. */
    public Optional<Path> file() {
        return Optional.ofNullable(file);
    }

    /** Begins to read the games for one question. */
    public GameReading open() throws IOException {
        return new GameReading(session, this, unique);
    }

    /** As {@link #open()}, for several questions. Standard input or a pipe is first copied to a temporary file. */
    public GameReading openRepeatable() throws IOException {
        return new GameReading(session, this, true);
    }

    /** Returns the name of the file. */
    @Override
    public String toString() {
        return file == null ? "standard input" : file.toString();
    }
}
