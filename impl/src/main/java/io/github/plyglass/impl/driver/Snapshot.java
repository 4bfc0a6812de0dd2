package io.github.plyglass.impl.driver;

import io.github.plyglass.chess.Position;
import io.github.plyglass.search.Candidate;
import io.github.plyglass.search.Handicap;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.SearchResult;
import io.github.plyglass.search.StopReason;
import io.github.plyglass.search.Variation;
import io.github.plyglass.time.Usage;
import io.github.plyglass.tree.SearchTree;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;

/** A search's result at one moment. */
record Snapshot(
        Position position,
        SearchLimits limits,
        List<Variation> variations,
        int depth,
        int selectiveDepth,
        Usage usage,
        StopReason stopReason,
        Optional<Handicap> handicap,
        List<Candidate> candidates,
        OptionalDouble tableHitRate,
        OptionalDouble tableFill,
        OptionalLong tablebaseHits,
        Optional<SearchTree> tree)
        implements SearchResult {

    @Override
    public String toString() {
        String line = principalVariation().isEmpty() ? "no legal move" : position.sanLine(principalVariation());
        return line + " (" + score() + ", depth " + depth + ", " + usage.nodes() + " nodes, " + stopReason
                + handicap.map(held -> ", at " + held).orElse("") + ")";
    }
}
