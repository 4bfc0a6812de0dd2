package io.github.plyglass.impl.review;

import io.github.plyglass.search.SearchLimits;
import java.time.Duration;
import java.util.Optional;

/** The limits of a review's searches: the usual one, a deeper one, a first pass, and a quick one for a detail. */
record Effort(SearchLimits usual) {
    private static final int FIRST_PASS_DIVISOR = 10;
    private static final int QUICK_DIVISOR = 24;
    private static final long LEAST_QUICK_NODES = 2_000;
    private static final Duration LEAST_QUICK_TIME = Duration.ofMillis(10);
    private static final int QUICK_DEPTH = 5;

    /**
     * Returns limits that allow some times the work, unless these are of a kind that cannot be stretched.
     *
     * @param nodesUsed what the last search of the position took
     */
    Optional<SearchLimits> deeper(int times, long nodesUsed) {
        SearchLimits limits = usual;
        if (usual.nodes().isPresent()) {
            limits = limits.withNodes(Math.min(usual.nodes().getAsLong(), Long.MAX_VALUE / times) * times);
        }
        if (usual.moveTime().isPresent()) {
            limits = limits.withMoveTime(usual.moveTime().get().multipliedBy(times));
        }
        if (usual.depth().orElse(0) > 0 && nodesUsed > 0) {
            limits = limits.withDepth(Math.min(usual.depth().getAsInt(), 1_000) + times / 2 + 1);
            // A ply costs the built-in search less than twice the nodes, but plain minimax thirty times.
            limits = usual.nodes().isPresent() ? limits : limits.withNodes(nodesUsed * times * 2);
        }
        return limits.equals(usual) ? Optional.empty() : Optional.of(limits);
    }

    /** Returns the effort of a pass that only finds the moves that deserve the usual one. */
    Effort firstPass() {
        return new Effort(share(FIRST_PASS_DIVISOR));
    }

    SearchLimits quick() {
        return share(QUICK_DIVISOR);
    }

    SearchLimits share(int divisor) {
        SearchLimits limits = usual;
        if (usual.nodes().isPresent()) {
            long nodes = usual.nodes().getAsLong();
            limits = limits.withNodes(Math.max(nodes / divisor, Math.min(nodes, LEAST_QUICK_NODES)));
        } else if (usual.moveTime().isPresent()) {
            Duration time = usual.moveTime().get().dividedBy(divisor);
            limits = limits.withMoveTime(time.compareTo(LEAST_QUICK_TIME) > 0 ? time : LEAST_QUICK_TIME);
        }
        if (usual.depth().isPresent() || limits.equals(usual)) {
            int depth = usual.depth().orElse(QUICK_DEPTH);
            limits = limits.withDepth(Math.max(depth / 2, Math.min(depth, QUICK_DEPTH)));
        }
        return limits;
    }
}
