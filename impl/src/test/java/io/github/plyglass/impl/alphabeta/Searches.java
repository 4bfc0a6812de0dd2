package io.github.plyglass.impl.alphabeta;

import io.github.plyglass.chess.Position;
import io.github.plyglass.eval.Evaluator;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.SearchListener;
import io.github.plyglass.search.SearchResult;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.tree.Technique;
import java.util.ArrayList;
import java.util.List;

/** What the tests of the built-in search share. */
final class Searches {
    static final Position KIWIPETE =
            Position.fromFen("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -");

    private Searches() {}

    static Searcher.Builder small() {
        return Searcher.builder().hashMegabytes(1);
    }

    static Searcher.Builder exact() {
        return small().evaluator(Evaluator::classical)
                .disable(Technique.all().stream()
                        .filter(technique -> !technique.isExact())
                        .toArray(Technique[]::new));
    }

    static SearchResult once(Searcher.Builder builder, Position position, SearchLimits limits) {
        try (Searcher searcher = builder.build()) {
            return searcher.search(position, limits);
        }
    }

    /** Returns all of a result that must repeat. */
    static List<Object> essence(SearchResult result) {
        return List.of(
                result.variations(),
                result.depth(),
                result.selectiveDepth(),
                result.usage().nodes(),
                result.stopReason());
    }

    /** Returns the essence of each iteration. */
    static List<Object> iterations(Searcher.Builder builder, Position position, SearchLimits limits) {
        List<Object> iterations = new ArrayList<>();
        try (Searcher searcher = builder.build()) {
            searcher.search(position, limits, new SearchListener() {
                @Override
                public void onIteration(SearchResult result) {
                    iterations.add(essence(result));
                }
            });
        }
        return iterations;
    }
}
