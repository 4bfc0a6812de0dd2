package io.github.plyglass.search;

import io.github.plyglass.chess.Move;
import java.util.Objects;
import java.util.function.Consumer;

/**
 * Hears how a search is getting on. Users implement this.
 *
 * <p>Calls come one at a time from the thread that runs the search, and all of them come before it completes. Their time
 * counts against the search, so they should not block. An exception fails the search.
 */
public interface SearchListener {
    /** Ignores everything. */
    SearchListener NONE = new SearchListener() {};

    /** Returns a listener that passes each {@linkplain #onIteration iteration} to an action. */
    static SearchListener ofIterations(Consumer<? super SearchResult> action) {
        Objects.requireNonNull(action, "action");
        return new SearchListener() {
            @Override
            public void onIteration(SearchResult result) {
                action.accept(result);
            }
        };
    }

    /** Called after each finished iteration, with the result so far. An aborted iteration is never reported. */
    default void onIteration(SearchResult result) {}

    /**
     * Called as the built-in search turns to a move of the position, which it may do more than once in an iteration. The
     * number is the move's place in the order of searching, from 1.
     */
    default void onRootMove(int depth, Move move, int number) {}

    /** Called with one plain sentence on the use of time, if {@link SearchLimits#withNarration} asked for that. */
    default void onNarration(String sentence) {}
}
