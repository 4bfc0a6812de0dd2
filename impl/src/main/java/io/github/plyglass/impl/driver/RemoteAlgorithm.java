package io.github.plyglass.impl.driver;

import io.github.plyglass.search.SearchAlgorithm;
import io.github.plyglass.search.SearchContext;
import io.github.plyglass.search.SearchLimits;

/** An algorithm that runs in another process, which counts its own nodes and may keep its own time. */
public interface RemoteAlgorithm extends SearchAlgorithm {
    /** Throws {@link UnsupportedOperationException}, before the search starts, if the limits cannot be kept. */
    void checkLimits(SearchLimits limits);

    /** Tells whether the other process is left to keep the move time and the time left. */
    boolean keepsOwnTime(SearchLimits limits);

    void search(SearchRun run);

    @Override
    default void search(SearchContext context) {
        search((SearchRun) context);
    }
}
