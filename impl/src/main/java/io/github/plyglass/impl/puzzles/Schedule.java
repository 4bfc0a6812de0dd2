package io.github.plyglass.impl.puzzles;

import io.github.plyglass.format.TextReader;
import io.github.plyglass.impl.io.AtomicFile;
import io.github.plyglass.puzzles.Puzzle;
import io.github.plyglass.puzzles.PuzzleProgress;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * When puzzles are due. The file has the line {@code plyglass-progress 1}, and then a line for each puzzle: the Polyglot
 * key of its position in hexadecimal, the day of the last try, and the days to wait from then.
 */
record Schedule(Map<Long, Wait> waits) implements PuzzleProgress {
    /** The days after a success at first sight, and how the wait grows with each further one. */
    static final int FIRST_WAIT = 7;

    static final int GROWTH = 3;
    static final int LONGEST_WAIT = 730;

    private static final String MAGIC = "plyglass-progress";
    private static final String VERSION = "1";
    private static final Pattern LINE = Pattern.compile("(\\p{XDigit}{1,16}) (\\d{4}-\\d\\d-\\d\\d) (\\d{1,4})");

    record Wait(LocalDate since, int days) {
        LocalDate end() {
            return since.plusDays(days);
        }
    }

    static Schedule read(Path file) throws IOException {
        Map<Long, Wait> waits = new LinkedHashMap<>();
        if (Files.notExists(file)) {
            return new Schedule(waits);
        }
        try (TextReader reader = TextReader.from(Files.newInputStream(file))) {
            try {
                boolean isFirst = true;
                for (Optional<String> next = reader.next(); next.isPresent(); next = reader.next()) {
                    String line = next.get().replaceAll("[\\h\\x1A]+", " ").strip();
                    if (line.isEmpty()) {
                        continue;
                    } else if (isFirst) {
                        checkVersion(line);
                    } else {
                        add(line, waits);
                    }
                    isFirst = false;
                }
            } catch (IllegalArgumentException | DateTimeException e) {
                throw PuzzleFormat.fault(file.toString(), reader.line(), e);
            }
        }
        return new Schedule(waits);
    }

    private static void checkVersion(String line) {
        if (!line.startsWith(MAGIC + " ")) {
            throw new IllegalArgumentException("this is no file of progress in puzzles, which begins with " + MAGIC);
        } else if (!line.equals(MAGIC + " " + VERSION)) {
            throw new IllegalArgumentException("the progress is of format version" + line.substring(MAGIC.length())
                    + ", and this Plyglass reads version " + VERSION);
        }
    }

    private static void add(String line, Map<Long, Wait> waits) {
        Matcher parts = LINE.matcher(line);
        if (!parts.matches()) {
            throw new IllegalArgumentException("expected a key, a date such as 2027-01-31, and a number of days");
        }
        waits.put(
                Long.parseUnsignedLong(parts.group(1), 16),
                new Wait(LocalDate.parse(parts.group(2)), Integer.parseInt(parts.group(3))));
    }

    @Override
    public void write(Path file) throws IOException {
        StringBuilder text = new StringBuilder(MAGIC + " " + VERSION + "\n");
        waits.forEach((key, wait) -> text.append(Long.toHexString(key) + " " + wait.since + " " + wait.days + "\n"));
        AtomicFile.write(file, text.toString());
    }

    private Optional<Wait> waitOf(Puzzle puzzle) {
        return Optional.ofNullable(waits.get(puzzle.position().polyglotKey()));
    }

    @Override
    public Optional<LocalDate> due(Puzzle puzzle) {
        return waitOf(puzzle).map(Wait::end);
    }

    @Override
    public PuzzleProgress withResult(Puzzle puzzle, boolean solved, LocalDate today) {
        Objects.requireNonNull(today, "today");
        if (solved && due(puzzle).filter(today::isBefore).isPresent()) {
            return this;
        }
        int days = waitOf(puzzle)
                .map(last -> Math.max(1, Math.min(LONGEST_WAIT, GROWTH * last.days)))
                .orElse(FIRST_WAIT);
        Map<Long, Wait> changed = new LinkedHashMap<>(waits);
        changed.put(puzzle.position().polyglotKey(), new Wait(today, solved ? days : 0));
        return new Schedule(changed);
    }

    @Override
    public List<Puzzle> choose(Iterator<Puzzle> puzzles, Predicate<Puzzle> isWanted, int most, LocalDate today) {
        Set<Long> dueAhead = new HashSet<>(waits.keySet());
        dueAhead.removeIf(key -> Objects.requireNonNull(waits.get(key)).end().isAfter(today));
        List<Puzzle> due = new ArrayList<>();
        Map<Long, Puzzle> fresh = new LinkedHashMap<>();
        while ((!dueAhead.isEmpty() || due.size() + fresh.size() < most) && puzzles.hasNext()) {
            Puzzle puzzle = puzzles.next();
            long key = puzzle.position().polyglotKey();
            boolean isDue = dueAhead.remove(key);
            boolean wanted = isWanted.test(puzzle);
            if (wanted && isDue) {
                due.add(puzzle);
            } else if (wanted && !waits.containsKey(key) && fresh.size() < most) {
                fresh.putIfAbsent(key, puzzle);
            }
        }
        due.sort(Comparator.comparingInt(puzzle -> waitOf(puzzle).orElseThrow().days));
        due.addAll(fresh.values());
        return List.copyOf(due.subList(0, Math.min(most, due.size())));
    }
}
