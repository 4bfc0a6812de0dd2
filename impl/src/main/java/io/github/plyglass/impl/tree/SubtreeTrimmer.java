package io.github.plyglass.impl.tree;

import org.jspecify.annotations.Nullable;

/**
 * Makes subtrees fit a number of records by cutting the smallest ones down to their best line.
 *
 * <p>Each record has a rank. A best child has its parent's rank, and any other child has a rank that grows with the size
 * of its parent's subtree. No record outranks its parent, so keeping those from some rank up leaves a tree. First
 * {@link #survey} all subtrees, then {@link #choose} the rank, then {@link #copy} each.
 */
final class SubtreeTrimmer {
    /** The lines that refute the topmost moves: the last to go. */
    private static final int REFUTATION = 254;

    /** The topmost moves, the best line, and the children of open visits, any of which may yet be on it. */
    private static final int PROTECTED = 255;

    private final long[] recordsByRank = new long[PROTECTED + 1];
    private final boolean countsAll;
    private int lowestKept;
    private long dropped;
    private @Nullable Replacement replacement;
    private int replacedAt = Records.NONE;

    private record Replacement(Records records, int at, Records source, int sourceAt) {}

    /** Creates a thinning that counts every record, or only those of moves made. */
    SubtreeTrimmer(boolean countsAll) {
        this.countsAll = countsAll;
    }

    /** Thins all subtrees of some records in place. */
    static Records toFit(Records records, long room) {
        SubtreeTrimmer thinning = new SubtreeTrimmer(false);
        for (int top = 0; top < records.end(); top = records.after(top)) {
            thinning.survey(records, top);
        }
        thinning.choose(room);
        Records kept = records.overwriting();
        for (int top = 0; top < records.end(); ) {
            int next = records.after(top);
            thinning.copy(records, top, kept);
            top = next;
        }
        return kept;
    }

    /** Has the copy take one subtree whole from other records. The way to it is kept, with all children on that way. */
    void replace(Records records, int at, Records source, int sourceAt) {
        replacement = new Replacement(records, at, source, sourceAt);
    }

    /** Returns where the copy has put the replacement. */
    int replacedAt() {
        return replacedAt;
    }

    /** Returns how many subtrees the copies so far have left out. */
    long dropped() {
        return dropped;
    }

    private boolean isReplaced(Records records, int at) {
        return replacement != null && replacement.records == records && replacement.at == at;
    }

    private boolean leadsToReplacement(Records records, int at) {
        return replacement != null
                && replacement.records == records
                && at < replacement.at
                && replacement.at < records.after(at);
    }

    void survey(Records records, int top) {
        recordsByRank[PROTECTED] += countsAll ? 1 : 0;
        survey(records, top, PROTECTED, true);
    }

    private void survey(Records records, int at, int lineRank, boolean top) {
        if (isReplaced(records, at)) {
            return;
        }
        int end = records.after(at);
        int first = records.firstChild(at);
        int best = first < end ? records.bestChild(at) : Records.NONE;
        int others = rankOfOthers(records, at, top);
        for (int child = first; child < end; child = records.after(child)) {
            int rank = child == best ? Math.max(lineRank, others) : others;
            recordsByRank[rank] += countsAll || RecordHeader.kind(records.get(child)) == RecordHeader.MOVE ? 1 : 0;
            survey(records, child, lineRank(records, at, child == best, rank), false);
        }
    }

    /** Settles on keeping as much as fits, and returns how many records that is. */
    long choose(long room) {
        lowestKept = PROTECTED;
        long kept = recordsByRank[PROTECTED];
        while (lowestKept > 0 && kept + recordsByRank[lowestKept - 1] <= room) {
            kept += recordsByRank[--lowestKept];
        }
        return kept;
    }

    void copy(Records from, int top, Records to) {
        copy(from, top, PROTECTED, true, to);
    }

    private void copy(Records from, int at, int lineRank, boolean top, Records to) {
        long head = from.get(at);
        if (replacement != null && isReplaced(from, at)) {
            replacedAt = to.end();
            new SubtreeTrimmer(countsAll).copy(replacement.source, replacement.sourceAt, to);
            return;
        } else if (RecordHeader.isSkipped(head)) {
            to.addSkip(head);
            return;
        }
        // The copy may overwrite the original, so all is read first.
        int end = from.after(at);
        int best = from.bestChild(at);
        int others = rankOfOthers(from, at, top);
        long nodes = from.nodes(at);
        int copy = to.addVisit(head, from.get(at + Records.SCORES), 0, from.get(at + Records.NOTES));
        for (int child = at + Records.VISIT_WORDS; child < end; ) {
            int next = from.after(child);
            int rank = child == best ? Math.max(lineRank, others) : others;
            if (rank >= lowestKept) {
                copy(from, child, lineRank(to, copy, child == best, rank), false, to);
            } else {
                to.flag(copy, RecordHeader.TRIMMED);
                dropped++;
            }
            child = next;
        }
        to.setSizes(copy, nodes);
    }

    private int rankOfOthers(Records records, int parent, boolean top) {
        if (top || leadsToReplacement(records, parent) || RecordHeader.has(records.get(parent), RecordHeader.OPEN)) {
            return PROTECTED;
        }
        // Four ranks for each doubling.
        long size = records.nodes(parent) + 4;
        int doublings = 61 - Long.numberOfLeadingZeros(size);
        return 4 * doublings + (int) (size >>> doublings & 3);
    }

    /** Returns the rank that a child hands on to its own best child. */
    private static int lineRank(Records records, int parent, boolean best, int rank) {
        return best || RecordHeader.has(records.get(parent), RecordHeader.OPEN) ? rank : Math.min(rank, REFUTATION);
    }
}
