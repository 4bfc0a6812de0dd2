package io.github.plyglass.spi;

import io.github.plyglass.chess.Position;
import io.github.plyglass.search.MinimaxCheck;
import io.github.plyglass.search.SearchAlgorithm;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.Searcher;
import java.util.List;
import java.util.function.Supplier;

/** The work behind the static factories of the {@code search} package, which document it. */
public interface SearchProvider {
    Searcher.Builder searcherBuilder();

    MinimaxCheck checkAgainstMinimax(
            Supplier<? extends SearchAlgorithm> algorithms, List<Position> positions, SearchLimits limits)
            throws InterruptedException;

    List<Position> positionsForChecks();
}
