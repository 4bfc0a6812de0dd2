package io.github.plyglass.shell.puzzles;

import io.github.plyglass.format.FormatException;
import io.github.plyglass.puzzles.Puzzle;
import io.github.plyglass.puzzles.PuzzleReader;
import io.github.plyglass.shell.command.Arguments;
import io.github.plyglass.shell.command.CommandException;
import io.github.plyglass.shell.command.Session;
import io.github.plyglass.shell.command.Text;
import io.github.plyglass.shell.games.Unpacking;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The puzzles of a file that have some themes and ratings. The file is streamed, since Lichess's has millions. */
final class PuzzleSelection {
    private static final Pattern RANGE = Pattern.compile("(\\d{1,4})(?:(?:-|\\.\\.)(\\d{1,4})|\\+)");

    private final Session session;
    private final Path file;
    private Predicate<Puzzle> isWanted = puzzle -> true;
    private long good;
    private long wanted;
    private long bad;
    private @Nullable FormatException firstFault;

    PuzzleSelection(Session session, Path file) {
        this.session = session;
        this.file = file;
    }

    /** Takes one condition if one comes next, and tells whether it did. */
    boolean read(Arguments arguments) {
        if (arguments.accept("theme")) {
            String theme = arguments.next("a theme such as fork");
            isWanted = isWanted.and(puzzle -> puzzle.themes().stream().anyMatch(theme::equalsIgnoreCase));
        } else if (arguments.accept("rating")) {
            String word = arguments.next("a range of ratings");
            Matcher range = RANGE.matcher(word);
            if (!range.matches()) {
                throw CommandException.usage("expected ratings such as 1200-1600 or 2000+, not " + Text.quote(word));
            }
            int least = Integer.parseInt(range.group(1));
            int most = range.group(2) == null ? Integer.MAX_VALUE : Integer.parseInt(range.group(2));
            isWanted = isWanted.and(puzzle -> puzzle.rating() >= least && puzzle.rating() <= most);
        } else {
            return false;
        }
        return true;
    }

    /** Tells whether a puzzle meets the conditions. */
    boolean accepts(Puzzle puzzle) {
        boolean accepted = isWanted.test(puzzle);
        wanted += accepted ? 1 : 0;
        return accepted;
    }

    /** Lets a function take puzzles. Bad ones are passed over, but there must be one that this {@link #accepts}. */
    List<Puzzle> take(Function<Stream<Puzzle>, List<Puzzle>> taking) throws IOException {
        List<Puzzle> taken;
        String name = file.toString();
        if (Files.isDirectory(file)) {
            throw new CommandException(name + ": is a folder, not a file");
        }
        try (PuzzleReader reader = PuzzleReader.from(Unpacking.open(Files.newInputStream(file), name), name)) {
            taken = taking.apply(Stream.generate(() -> next(reader))
                    .takeWhile(Optional::isPresent)
                    .map(Optional::orElseThrow));
        }
        if (firstFault != null && good == 0) {
            throw firstFault;
        } else if (firstFault != null) {
            session.output().warning("Left out " + Text.count(bad, "bad puzzle") + ": " + firstFault.getMessage());
        }
        if (wanted == 0) {
            throw new CommandException(name + (good == 0 ? " has no puzzles" : " has no such puzzles"));
        }
        return taken;
    }

    private Optional<Puzzle> next(PuzzleReader reader) {
        while (true) {
            session.interrupts().check();
            try {
                Optional<Puzzle> puzzle = reader.next();
                good += puzzle.isPresent() ? 1 : 0;
                return puzzle;
            } catch (FormatException e) {
                firstFault = bad++ == 0 ? e : firstFault;
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
