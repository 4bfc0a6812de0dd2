package io.github.plyglass.impl.searcher;

import io.github.plyglass.chess.Position;
import io.github.plyglass.impl.alphabeta.AlphaBetaEngine;
import io.github.plyglass.impl.alphabeta.Tunable;
import io.github.plyglass.impl.check.CheckPositions;
import io.github.plyglass.impl.check.Checker;
import io.github.plyglass.impl.config.Configuration;
import io.github.plyglass.search.MinimaxCheck;
import io.github.plyglass.search.SearchAlgorithm;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.spi.SearchProvider;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;

/** Makes what the static factories of the API's search package ask for. */
public final class SearchFactory implements SearchProvider {
    @Override
    public Searcher.Builder searcherBuilder() {
        return SearcherBuilder.ofBuiltIn(configuration -> new BuiltInBackend(configuration, AlphaBetaEngine::new));
    }

    /** Lists the margins that the lab may tune, with their values. */
    public static List<Tunable> tunables() {
        return AlphaBetaEngine.tunables();
    }

    /** Returns a builder of searchers in which some margins have other values. */
    public static Searcher.Builder withMargins(Map<String, Integer> values) {
        Function<Configuration, AlphaBetaEngine> engines = AlphaBetaEngine.withMargins(values);
        return SearcherBuilder.ofBuiltIn(configuration -> new BuiltInBackend(configuration, engines));
    }

    @Override
    public MinimaxCheck checkAgainstMinimax(
            Supplier<? extends SearchAlgorithm> algorithms, List<Position> positions, SearchLimits limits)
            throws InterruptedException {
        return Checker.check(algorithms, positions, limits);
    }

    @Override
    public List<Position> positionsForChecks() {
        return CheckPositions.all();
    }
}
