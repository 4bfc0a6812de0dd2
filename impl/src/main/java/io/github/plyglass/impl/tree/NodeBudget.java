package io.github.plyglass.impl.tree;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keeps a recording within its node limit, by deciding what to leave out. */
final class NodeBudget {
    private final long limit;
    private final List<IterationLog> iterations;

    NodeBudget(long limit, List<IterationLog> iterations) {
        this.limit = limit;
        this.iterations = iterations;
    }

    /** Makes room in the newest iteration, and returns how many nodes it may hold before the next call. */
    long makeRoom() {
        dropOldest(limit - 1);
        long allowed = limit;
        if (kept() >= limit) {
            // Thinning reads every record, so it frees enough not to be needed again soon.
            thin(limit - limit / 4);
            allowed = Math.max(limit, kept() + kept() / 4 + 16);
        }
        return allowed - kept() + newest().records.count();
    }

    /** Meets the limit as far as the protected records allow, once no visit is open. */
    void settle() {
        dropOldest(limit);
        if (kept() > limit) {
            thin(limit);
            newest().records.seal();
        }
        if (kept() > limit && finishedBeforeNewest() != null) {
            newest().dropRecords();
        }
    }

    private void dropOldest(long room) {
        IterationLog spared = finishedBeforeNewest();
        long kept = kept();
        for (int i = 0; i < iterations.size() - 1 && kept > room; i++) {
            IterationLog iteration = iterations.get(i);
            if (iteration != spared) {
                kept -= iteration.records.count();
                iteration.dropRecords();
            }
        }
    }

    /** The last finished iteration yields first, but only down to half, since the newest may never finish. */
    private void thin(long room) {
        IterationLog finished = finishedBeforeNewest();
        long left = room;
        if (finished != null) {
            thin(finished, Math.max(room / 2, room - newest().records.count()));
            finished.records.seal();
            left -= finished.records.count();
        }
        thin(newest(), left);
    }

    private static void thin(IterationLog iteration, long room) {
        int before = iteration.records.end();
        if (iteration.records.count() > room) {
            iteration.records = SubtreeTrimmer.toFit(iteration.records, room);
            iteration.thinned |= iteration.records.end() < before;
        }
    }

    /** Returns the last finished iteration, unless that is the newest. */
    private @Nullable IterationLog finishedBeforeNewest() {
        for (int i = iterations.size() - 1; i >= 0; i--) {
            if (iterations.get(i).finished) {
                return i == iterations.size() - 1 ? null : iterations.get(i);
            }
        }
        return null;
    }

    private IterationLog newest() {
        return iterations.get(iterations.size() - 1);
    }

    private long kept() {
        long kept = 0;
        for (IterationLog iteration : iterations) {
            kept += iteration.records.count();
        }
        return kept;
    }
}
