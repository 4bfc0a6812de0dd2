package io.github.plyglass.play;

import io.github.plyglass.format.PgnGame;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.spi.Implementation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Supplier;

/**
 * Annotates games with evaluations, mistakes and better lines. Immutable and thread-safe. Not for users to implement.
 *
 * <pre>{@code
 * Analyser.of(SearchLimits.nodes(100_000)).analyse(input, output);
 * }</pre>
 *
 * <p>The main line is judged as a {@link Reviewer} judges it, and each move gets the evaluation after it. An inaccuracy
 * ({@code ?!}), a mistake ({@code ?}) or a blunder ({@code ??}) also gets that glyph, unless it has one for its quality
 * already, a comment with the best move and the reason, and the better line as a variation. These replace the evaluations
 * and the verdicts of an earlier analysis. All else in the game is kept.
 *
 * <p>The searcher is reset before each game. So with repeatable searches, such as the built-in one gives under a limit of
 * nodes or depth, a game's annotations depend on no other game, nor on the number of workers.
 */
public interface Analyser {
    /**
     * Returns an analyser that searches each position within these limits.
     *
     * @throws IllegalArgumentException if the limits never end a search, ponder, or name root moves
     */
    static Analyser of(SearchLimits limits) {
        return Implementation.get().play().analyser(Objects.requireNonNull(limits, "limits"));
    }

    /**
     * Takes out of a game what an analysis or a review adds, and returns the game: the main line's evaluations, each
     * verdict with its glyph and its better line, and the {@code Annotator} tag. What people wrote stays.
     */
    static PgnGame removeAnalysis(PgnGame game) {
        Implementation.get().play().removeAnalysis(Objects.requireNonNull(game, "game"));
        return game;
    }

    /**
     * Returns an analyser that gets a searcher for each worker from here, and closes it when done. The supplier is
     * called by one thread at a time. Unless set, the searchers are built-in ones as {@link Searcher#builder()} has them.
     */
    Analyser withSearchers(Supplier<? extends Searcher> searchers);

    /**
     * Returns an analyser that runs so many searches at once, even for a single game; unless set, one for each processor.
     *
     * @throws IllegalArgumentException unless the number is from 1 to 1,024
     */
    Analyser withWorkers(int workers);

    /**
     * Returns an analyser whose better lines are at most so many plies long; 8 unless set.
     *
     * @throws IllegalArgumentException if the number is negative
     */
    Analyser withLineLength(int plies);

    /**
     * Annotates one game in place, on the calling thread, and returns it. The searcher stays open.
     *
     * @throws InterruptedException if the thread is interrupted; the game is then unchanged
     */
    PgnGame annotate(PgnGame game, Searcher searcher) throws InterruptedException;

    /**
     * Annotates every good game of a PGN file and writes them in order, gzipped if the output's name ends in
     * {@code .gz}. The output is replaced, whatever it held, in one step at the end, unless every game was bad.
     *
     * <p>Until then the finished games are kept beside it, in a file whose name adds {@code .partial}. However a run
     * ends, even by a kill, the same call goes on from there, with any number of workers.
     *
     * @return the progress at the end
     * @throws IllegalArgumentException if the output is the input, or either is a pipe or a device
     * @throws IOException also if the partial file is in use, or belongs to another input or other settings
     * @throws InterruptedException if the thread is interrupted; the workers have ended by then
     */
    AnalysisProgress analyse(Path input, Path output, AnalysisListener listener)
            throws IOException, InterruptedException;

    /** Annotates a file with no listener. The progress that is returned counts the bad games, which are left out. */
    default AnalysisProgress analyse(Path input, Path output) throws IOException, InterruptedException {
        return analyse(input, output, new AnalysisListener() {});
    }
}
