package io.github.plyglass.impl.tree;

import java.util.List;

/**
 * The sums behind the statistics. The recorder adds each record as it closes, so an iteration's sums are ready at once
 * and still cover what the node limit takes away later.
 */
final class NodeCounts {
    static final int QUIESCENCE_NODES = 0;
    static final int BRANCHING_VISITS = 1;
    static final int BRANCHES = 2;
    static final int CUTOFFS = 3;
    static final int FIRST_MOVE_CUTOFFS = 4;

    final long[] totals = new long[FIRST_MOVE_CUTOFFS + 1];
    final long[] byPly = new long[TreeWriter.MAX_NESTING];
    final long[] endings = new long[ReasonCodes.CODES];
    final long[] skips = new long[ReasonCodes.CODES];
    final long[] notes = new long[ReasonCodes.CODES];

    static NodeCounts ofSubtree(Records records, int top) {
        NodeCounts counts = new NodeCounts();
        for (int at = top, end = records.after(top); at < end; at = records.firstChild(at)) {
            counts.add(records, at);
        }
        return counts;
    }

    List<long[]> arrays() {
        return List.of(totals, byPly, endings, skips, notes);
    }

    void addAll(NodeCounts other) {
        for (int array = 0; array < arrays().size(); array++) {
            long[] sums = arrays().get(array);
            long[] more = other.arrays().get(array);
            for (int i = 0; i < sums.length; i++) {
                sums[i] += more[i];
            }
        }
    }

    /** Counts one finished record, without its children. */
    void add(Records records, int at) {
        long head = records.get(at);
        if (RecordHeader.isSkipped(head)) {
            skips[RecordHeader.reason(head)]++;
            return;
        }
        endings[RecordHeader.reason(head)]++;
        for (long word = records.get(at + Records.NOTES); word != 0; word >>>= Records.NOTE_BITS) {
            notes[Records.noteReason(word, 0)]++;
        }
        if (RecordHeader.kind(head) == RecordHeader.MOVE) {
            byPly[RecordHeader.ply(head)]++;
            totals[QUIESCENCE_NODES] += RecordHeader.depth(head) <= 0 ? 1 : 0;
        }
        boolean branches = RecordHeader.depth(head) > 0
                && !RecordHeader.has(head, RecordHeader.TRIMMED)
                && RecordHeader.hasScore(head);
        int moves = branches ? movesTried(records, at) : 0;
        if (moves > 0) {
            totals[BRANCHING_VISITS]++;
            totals[BRANCHES] += moves;
            if (RecordHeader.reason(head) == ReasonCodes.BETA_CUTOFF) {
                totals[CUTOFFS]++;
                totals[FIRST_MOVE_CUTOFFS] += moves == 1 ? 1 : 0;
            }
        }
    }

    private static int movesTried(Records records, int at) {
        int moves = 0;
        int lastMove = RecordHeader.PASS;
        for (int child = at + Records.VISIT_WORDS, end = records.after(at); child < end; child = records.after(child)) {
            long head = records.get(child);
            if (RecordHeader.kind(head) == RecordHeader.MOVE
                    && RecordHeader.move(head) != RecordHeader.PASS
                    && RecordHeader.move(head) != lastMove) {
                moves++;
                lastMove = RecordHeader.move(head);
            }
        }
        return moves;
    }
}
