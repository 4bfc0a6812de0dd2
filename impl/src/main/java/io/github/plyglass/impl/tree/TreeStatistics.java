package io.github.plyglass.impl.tree;

import io.github.plyglass.impl.chess.English;
import io.github.plyglass.tree.NodeReason;
import io.github.plyglass.tree.TreeStats;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;

/** {@link NodeCounts} as users see them. */
final class TreeStatistics implements TreeStats {
    private final ReasonCodes reasons;
    private final NodeCounts counts;
    private final OptionalDouble growth;
    private final boolean hasQuiescence;

    TreeStatistics(ReasonCodes reasons, NodeCounts counts, OptionalDouble growth, boolean hasQuiescence) {
        this.reasons = reasons;
        this.counts = counts;
        this.growth = growth;
        this.hasQuiescence = hasQuiescence;
    }

    @Override
    public long nodes() {
        long nodes = 0;
        for (long count : counts.byPly) {
            nodes += count;
        }
        return nodes;
    }

    @Override
    public List<Long> nodesByPly() {
        int deepest = counts.byPly.length - 1;
        while (deepest > 0 && counts.byPly[deepest] == 0) {
            deepest--;
        }
        List<Long> plies = new ArrayList<>();
        for (int ply = 0; ply <= deepest; ply++) {
            plies.add(counts.byPly[ply]);
        }
        return List.copyOf(plies);
    }

    @Override
    public long quiescenceNodes() {
        return hasQuiescence ? counts.totals[NodeCounts.QUIESCENCE_NODES] : 0;
    }

    @Override
    public Map<NodeReason, Long> endings() {
        return byFrequency(counts.endings);
    }

    @Override
    public Map<NodeReason, Long> skips() {
        return byFrequency(counts.skips);
    }

    @Override
    public Map<NodeReason, Long> notes() {
        return byFrequency(counts.notes);
    }

    private Map<NodeReason, Long> byFrequency(long[] times) {
        List<Integer> codes = new ArrayList<>();
        for (int code = 1; code < times.length; code++) {
            if (times[code] > 0) {
                codes.add(code);
            }
        }
        codes.sort((one, other) -> Long.compare(times[other], times[one]));
        Map<NodeReason, Long> sorted = new LinkedHashMap<>();
        for (int code : codes) {
            sorted.put(reasons.get(code), times[code]);
        }
        return Collections.unmodifiableMap(sorted);
    }

    @Override
    public long tableHits() {
        return counts.endings[reasons.find(NodeReason.TABLE_HIT)];
    }

    @Override
    public OptionalDouble branchingFactor() {
        return ratio(counts.totals[NodeCounts.BRANCHES], counts.totals[NodeCounts.BRANCHING_VISITS]);
    }

    @Override
    public OptionalDouble effectiveBranchingFactor() {
        return growth;
    }

    @Override
    public OptionalDouble firstMoveCutoffRate() {
        return ratio(counts.totals[NodeCounts.FIRST_MOVE_CUTOFFS], counts.totals[NodeCounts.CUTOFFS]);
    }

    private static OptionalDouble ratio(long part, long whole) {
        return whole == 0 ? OptionalDouble.empty() : OptionalDouble.of((double) part / whole);
    }

    @Override
    public String toString() {
        return English.count(nodes(), "node") + ", ended by " + endings() + ", skipped by " + skips();
    }
}
