package io.github.plyglass.impl.driver;

import io.github.plyglass.impl.config.Configuration;
import io.github.plyglass.search.Handicap;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.SearchOption;
import java.util.List;
import java.util.Optional;

/**
 * What finds the moves for a {@link Driver}: the built-in search, a user's algorithm or an external engine. Calls never
 * overlap, except that the name and the options may be asked for during a search.
 */
public interface Backend {
    /** Searches a position that has a legal move. */
    void search(SearchRun run);

    String name();

    default boolean isBuiltIn() {
        return false;
    }

    /** Returns the backend's own options, with their current values. */
    List<SearchOption> options(Configuration configuration);

    /** Applies one of {@link #options}, whose new value is already checked, and returns the configuration with it. */
    Configuration setOption(Configuration configuration, SearchOption option);

    /** Plays at a rating from now on, and returns the configuration with it. */
    default Configuration setRating(Configuration configuration, int rating, long seed) {
        throw new UnsupportedOperationException(name() + " cannot play at a rating: only the built-in search can");
    }

    /** Returns the configuration that the backend was made from, with whatever it learnt of it in being made. */
    default Configuration resolve(Configuration given) {
        return given;
    }

    /** Returns what holds the backend back. It may be asked during a search. */
    default Optional<Handicap> handicap() {
        return Optional.empty();
    }

    /** Throws {@link UnsupportedOperationException}, before the search starts, if the limits cannot be kept. */
    default void checkLimits(SearchLimits limits) {}

    /** Tells whether the work is done by this JVM's threads, so that the driver can measure its CPU time. */
    default boolean runsInThisProcess() {
        return true;
    }

    /** Tells whether the backend is left to keep the move time and the time left. */
    default boolean keepsOwnTime(SearchLimits limits) {
        return false;
    }

    /** Says why a search with these limits would not take the same course again from the same state, if it would not. */
    default Optional<String> whyNotRepeatable(SearchLimits limits) {
        return runsInThisProcess() ? Optional.empty() : Optional.of("it runs in another process");
    }

    /** Saves what earlier searches have taught it, and returns an action that brings that back under the same options. */
    default Runnable saveState() {
        return this::reset;
    }

    void warmUp();

    void reset();

    void close();
}
