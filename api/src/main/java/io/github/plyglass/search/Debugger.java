package io.github.plyglass.search;

import java.util.Collection;
import java.util.Optional;

/**
 * A search that moves only when told to, forwards or backwards. Get one from {@link Searcher#debug}. Not for users to
 * implement.
 *
 * <pre>{@code
 * try (Debugger debugger = searcher.debug(Game.start(), SearchLimits.depth(4))) {
 *     Pause cutoff = debugger.runTo(Breakpoint.reason(NodeReason.BETA_CUTOFF)).orElseThrow();
 *     System.out.println(cutoff.sentence());
 *     debugger.back(2);
 *     debugger.resume();
 *     SearchResult result = debugger.result().orElseThrow();
 * }
 * }</pre>
 *
 * <p>A <em>step</em> enters a visit or returns from one. Most visits follow a move. The others are the root, which each
 * iteration enters anew, and a test of the same position, such as a singular test. The steps are what the algorithm
 * tells its {@linkplain SearchContext#recorder() recorder}. Of several threads they show the main one, and the others
 * pause with it.
 *
 * <p>The search has the nodes and the result of an undisturbed one. Time spent in a pause or in a replay is charged to
 * no clock.
 *
 * <p>Each method that moves the search blocks, and returns the new pause, or nothing once the search has ended. If the
 * search fails, the method throws its exception, and {@link #back} still leads to the steps before it. An interrupt
 * pauses the search at its next step, and leaves the thread's flag set. If no step comes within a second, the search is
 * stopped. If it does not stop either, as in an endless loop, its thread is given up and the searcher is closed, and an
 * {@link IllegalStateException} with that thread's stack trace is thrown.
 *
 * <p>One thread at a time may move the search. Any thread may stop it or close it.
 */
public interface Debugger extends AutoCloseable {
    /** Returns where the search stands; empty if it has ended. */
    Optional<Pause> pause();

    /** Returns the result, if the search has ended without failing. */
    Optional<SearchResult> result();

    /** Replaces the breakpoints. They end {@link #step}, {@link #over}, {@link #out} and {@link #resume} early. */
    void setBreakpoints(Collection<? extends Breakpoint> breakpoints);

    /**
     * Takes so many steps.
     *
     * @throws IllegalArgumentException unless the number is positive
     */
    Optional<Pause> step(long steps);

    /** Searches the next move with all below it, and pauses when it has returned. With no move left it takes one step. */
    Optional<Pause> over();

    /** Finishes the current visit, and pauses when it has returned. From the root it runs to the root's next visit. */
    Optional<Pause> out();

    /** Runs to a breakpoint, or to the end. */
    Optional<Pause> resume();

    /**
     * Runs to the next step that meets a condition, passing the breakpoints. For a step that lies behind, first go
     * {@code back(Long.MAX_VALUE)}.
     */
    Optional<Pause> runTo(Breakpoint goal);

    /**
     * Goes back so many steps, but not beyond the first. Once the search has ended, one step back is its last pause.
     * The searcher is {@linkplain SearchAlgorithm#saveState() put back} as it was at the start and searches again, so
     * this takes about as long as it took to get there. The replay is checked against the steps taken before.
     *
     * @throws IllegalArgumentException unless the number is positive
     * @throws IllegalStateException if the search {@linkplain #whyNotRepeatable() cannot repeat}, and it then stays
     *     where it is; or if the replay turns out to differ, and it is then paused where that was noticed
     */
    Optional<Pause> back(long steps);

    /** Says in a few words why {@link #back} is impossible, if that is known beforehand. */
    Optional<String> whyNotRepeatable();

    /**
     * Ends the search as {@link Search#stop()} does, and returns its result. If it has ended already, that result is
     * returned.
     */
    SearchResult stop();

    /**
     * Frees the searcher, which is busy until then. A search that has not ended is dropped, and the searcher is put back
     * as it was before it. Closing the searcher closes its debugger too.
     */
    @Override
    void close();
}
