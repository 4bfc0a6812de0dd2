package io.github.plyglass.search;

import io.github.plyglass.time.Usage;
import java.util.concurrent.CompletableFuture;

/** A search that runs in the background. Thread-safe. Not for users to implement. */
public interface Search {
    /** Asks this search to end, and returns at once. It never affects a later search. */
    void stop();

    /**
     * Tells a {@linkplain SearchLimits#withPonder pondering} search that the expected move was played. Its limits apply
     * from now on, and its usage is counted from now. Any other search ignores this.
     */
    void ponderHit();

    /**
     * Waits for the result, without stopping the search. An interrupt does stop it; the result is still returned, with
     * the thread's flag set. If the search failed, its exception is thrown, and {@link #latest()} has what it had found.
     *
     * @throws IllegalStateException if called by this search's own listener, which would wait for itself
     */
    SearchResult await();

    /**
     * Returns the result to come. It completes after the last listener call, when the searcher is free, so a callback
     * may start the next search. If the search fails, it completes exceptionally.
     *
     * <p>Completing it in any other way stops the search: {@code cancel}, {@code orTimeout} and {@code completeOnTimeout}
     * all do. The searcher is then free once {@link #await()} returns. A stage derived from it, as by {@code thenApply},
     * has no such effect.
     */
    CompletableFuture<SearchResult> future();

    /** Tells whether the search has ended, with a result or a failure. */
    boolean isDone();

    /**
     * Returns the result of the last finished iteration, or the final one, without waiting. Before the first iteration
     * it has depth 0 and some legal move. After a failure it has {@link StopReason#FAILED} and no tree.
     */
    SearchResult latest();

    /** Returns what the search has consumed so far, or in all once it has ended. Until then the nodes may lag by a few hundred. */
    Usage usage();
}
