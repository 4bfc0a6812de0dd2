package io.github.plyglass.play;

import io.github.plyglass.format.Epd;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.spi.Implementation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;

/**
 * Tests a searcher on EPD positions. Immutable and thread-safe. Not for users to implement.
 *
 * <p>A position is solved if all that its record asks holds: the move is one of {@code bm}, it is none of {@code am},
 * and the score is a mate in at most the moves of {@code dm 3} or {@code bm #3}. With a negative number, the score must
 * be that of being mated in at most so many. The searcher is reset before each position, uses no opening book, searches on the
 * calling thread, and stays open.
 */
public interface SuiteRunner {
    /**
     * Returns a runner that searches each position within these limits.
     *
     * @throws IllegalArgumentException if the limits never end a search, ponder, or name root moves
     */
    static SuiteRunner of(SearchLimits limits) {
        return Implementation.get().play().suiteRunner(Objects.requireNonNull(limits, "limits"));
    }

    /**
     * Searches one position.
     *
     * @throws io.github.plyglass.format.FormatException if the record asks for no move, mate or points, or for a mate in
     *     0, or if its points cannot be read
     * @throws InterruptedException if the thread is interrupted
     */
    SuiteResult run(Epd record, Searcher searcher) throws InterruptedException;

    /**
     * Searches every good record of a file, which is streamed.
     *
     * @throws InterruptedException if the thread is interrupted
     */
    SuiteSummary run(Path file, Searcher searcher, SuiteListener listener) throws IOException, InterruptedException;

    /** Searches every good record of a file, with no listener. The summary counts the bad ones. */
    default SuiteSummary run(Path file, Searcher searcher) throws IOException, InterruptedException {
        return run(file, searcher, new SuiteListener() {});
    }
}
