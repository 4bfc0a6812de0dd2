package io.github.plyglass.impl.protocol.client;

import io.github.plyglass.eval.Score;
import io.github.plyglass.search.SearchLimits;

/**
 * When a search for a mate ends. No protocol lets an engine say that there is no mate, and engines take {@code go mate}
 * as anything from "move now" to "search for ever". So the engine gets a depth, and this side decides when to give up.
 */
final class MateSearch {
    /** Pruning hides many mates until well past their length. */
    private static final int EXTRA_PLIES = 20;

    /** With no other limit, the search gives up after this many nodes, once it is past the mate's length. */
    private static final long ENOUGH_NODES = 2_000_000;

    private MateSearch() {}

    /** Returns the depth to ask an engine for; {@link Integer#MAX_VALUE} if any will do. */
    static int depthLimit(SearchLimits limits, int otherLimit) {
        boolean needsOne = limits.mate().isPresent() && otherLimit == Integer.MAX_VALUE;
        return needsOne ? 2 * limits.mate().getAsInt() + EXTRA_PLIES : otherLimit;
    }

    static boolean isFound(SearchLimits limits, Score score) {
        int moves = score.mateInMoves().orElse(0);
        return moves > 0 && moves <= limits.mate().orElse(0);
    }

    static boolean givesUp(SearchLimits limits, int depth, long nodes) {
        return limits.mate().isPresent()
                && limits.depth().isEmpty()
                && limits.nodes().isEmpty()
                && limits.moveTime().isEmpty()
                && limits.timeLeft().isEmpty()
                && depth > 2 * limits.mate().getAsInt()
                && nodes >= ENOUGH_NODES;
    }
}
