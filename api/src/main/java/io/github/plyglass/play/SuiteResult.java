package io.github.plyglass.play;

import io.github.plyglass.format.Epd;
import io.github.plyglass.search.SearchResult;
import java.util.Optional;

/** How a searcher did on one position of a test suite. Immutable. Not for users to implement. */
public interface SuiteResult {
    /** Returns the position and what it asks. */
    Epd epd();

    /** Returns the search's final result. */
    SearchResult searchResult();

    /** Tells whether the final result is right. */
    default boolean isSolved() {
        return solvedAt().isPresent();
    }

    /** Returns the first iteration from which on the result was always right; empty if it was wrong at the end. */
    Optional<SearchResult> solvedAt();

    /**
     * Returns the points that the record gives the move found; 0 if it gives none. As in the Strategic Test Suite, they
     * stand in {@code c0 "f5=10, Bf2=3"}, or in {@code c8 "10 3"} for the moves of {@code c9} or {@code c7}.
     */
    int points();

    /** Returns the points of the record's best move; 0 if it gives no points. */
    int maxPoints();
}
