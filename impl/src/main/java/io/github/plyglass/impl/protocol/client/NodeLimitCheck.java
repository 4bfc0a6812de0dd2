package io.github.plyglass.impl.protocol.client;

import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Finds out whether an engine keeps to node limits, which no protocol announces. One that does not is refused, since a
 * match by nodes would give a false result. Once an engine has passed, it is not suspected again.
 */
final class NodeLimitCheck {
    /** A weak or simple engine stops short of this depth even when asked for it, and any other reaches it at once. */
    static final int PROBE_DEPTH = 4;

    /** Engines look at their limits only now and then. They may spend twice the limit, and this many nodes more. */
    private static final long SLACK_NODES = 100_000;

    /** How far a search got that only tests the engine. */
    static final class Probe {
        private int depth;
        private long nodesForTwoPlies;

        void noteNodes(long nodes) {
            if (depth < 2) {
                nodesForTwoPlies = nodes;
            }
        }

        void noteDepth(int reached) {
            depth = Math.max(depth, reached);
        }
    }

    private final Function<String, RuntimeException> refusal;
    private boolean passed;

    NodeLimitCheck(Function<String, RuntimeException> refusal) {
        this.refusal = refusal;
    }

    /** Tells whether a search is far past its nodes. An engine that has passed may only have been held up. */
    boolean isOverspent(long asked, long nodes) {
        boolean overspent = (nodes - SLACK_NODES) / 2 > asked;
        if (overspent && !passed) {
            throw refuse("given " + asked + " nodes, it was still searching after " + nodes);
        }
        return overspent;
    }

    /** Takes a search of several plies that the engine ended by itself. */
    void noteDeepSearch(long expected, long nodes) {
        passed = passed || nodes >= expected / 4;
    }

    /**
     * Takes a search that ended after one ply for no visible reason. The engine may take a node limit for "move now", or
     * it may be weak on purpose. A search to {@link #PROBE_DEPTH} tells them apart.
     */
    void noteOnePlySearch(long expected, long nodes, Supplier<Probe> search) {
        if (passed || nodes >= expected / 4) {
            return;
        }
        Probe probe = search.get();
        passed = probe.depth < PROBE_DEPTH;
        if (!passed && probe.nodesForTwoPlies < expected / 2) {
            throw refuse("given " + expected + " nodes, it moved after " + nodes);
        }
    }

    private RuntimeException refuse(String evidence) {
        return refusal.apply("ignores node limits: " + evidence + ". Limit it by depth, or by time on the wall clock");
    }
}
