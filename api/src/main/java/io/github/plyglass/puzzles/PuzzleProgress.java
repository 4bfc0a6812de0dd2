package io.github.plyglass.puzzles;

import io.github.plyglass.spi.Implementation;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * When each puzzle that someone has tried is due again. Immutable and thread-safe. Not for users to implement.
 *
 * <p>A missed puzzle is due at once, and once solved it is due the next day. One that is solved at first sight is due in a
 * week. Each later success makes the wait three times as long. Puzzles are known by their position, so the progress holds
 * for any file that has them.
 */
public interface PuzzleProgress {
    /** Returns the progress of someone who has tried no puzzle. */
    static PuzzleProgress empty() {
        return Implementation.get().puzzles().progress();
    }

    /**
     * Reads what {@link #write} wrote. If there is no such file, no puzzle has been tried.
     *
     * @throws io.github.plyglass.format.FormatException if the file is damaged, of another kind, or of a later version
     */
    static PuzzleProgress read(Path file) throws IOException {
        return Implementation.get().puzzles().readProgress(Objects.requireNonNull(file, "file"));
    }

    /** Returns the day from which a puzzle is due; empty if it has not been tried. */
    Optional<LocalDate> due(Puzzle puzzle);

    /** Returns this progress after a try. To solve a puzzle before it is due changes nothing. */
    PuzzleProgress withResult(Puzzle puzzle, boolean solved, LocalDate today);

    /**
     * Returns up to so many wanted puzzles for a sitting: those that are due, the missed ones first, and then new ones in their
     * order. It takes no more from the iterator once it has enough and has seen all that are due, wanted or not.
     */
    List<Puzzle> choose(Iterator<Puzzle> puzzles, Predicate<Puzzle> isWanted, int most, LocalDate today);

    /** Replaces a file, whatever it holds, with this progress: a line with the format's version, and one for each puzzle. */
    void write(Path file) throws IOException;
}
