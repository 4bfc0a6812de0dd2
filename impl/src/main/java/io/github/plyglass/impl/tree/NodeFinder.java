package io.github.plyglass.impl.tree;

import io.github.plyglass.impl.chess.English;
import io.github.plyglass.tree.NodeMatches;
import io.github.plyglass.tree.NodeQuery;
import io.github.plyglass.tree.TreeNode;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The nodes of a part that fit a query. */
final class NodeFinder implements NodeMatches {
    private static final int ANY = Integer.MIN_VALUE;

    private final int reason;
    private final int move;
    private final int ply;
    private final int limit;
    private final @Nullable PositionTracker tracker;
    private final List<TreeNode> found = new ArrayList<>();
    private long count;

    NodeFinder(SubtreeGroup part, NodeQuery query) {
        reason = query.reason().isPresent()
                ? part.tree().reasons.find(query.reason().get())
                : ANY;
        move = query.move().isPresent() ? RecordHeader.encode(query.move().get()) : ANY;
        ply = query.ply().orElse(ANY);
        limit = query.limit();
        tracker = query.position().isPresent()
                ? new PositionTracker(query.position().get())
                : null;
        for (Node top : part.tops()) {
            if (tracker != null) {
                tracker.startAt(top.ply(), top.position());
            }
            for (int at = top.at, end = top.records.after(at); at < end; ) {
                at = examine(top, at);
            }
        }
    }

    /** Looks at one record, and returns the next that needs a look. */
    private int examine(Node top, int at) {
        Records records = top.records;
        long head = records.get(at);
        if (tracker != null) {
            if (RecordHeader.isSkipped(head)) {
                return at + 1;
            } else if (at != top.at
                    && RecordHeader.kind(head) == RecordHeader.MOVE
                    && !tracker.play(RecordHeader.ply(head), RecordHeader.move(head))) {
                return records.after(at);
            }
        }
        if (fits(records, at, head)
                && (tracker == null || tracker.isAtTarget(RecordHeader.ply(head)))
                && count++ < limit) {
            found.add(top.descendantAt(at));
        }
        return at + RecordHeader.length(head);
    }

    private boolean fits(Records records, int at, long head) {
        return (ply == ANY || RecordHeader.ply(head) == ply)
                && (move == ANY || (RecordHeader.move(head) == move && RecordHeader.hasMove(head)))
                && (reason == ANY
                        || RecordHeader.reason(head) == reason
                        || (!RecordHeader.isSkipped(head) && isNoted(records, at)));
    }

    private boolean isNoted(Records records, int at) {
        for (long word = records.get(at + Records.NOTES); word != 0; word >>>= Records.NOTE_BITS) {
            if (Records.noteReason(word, 0) == reason) {
                return true;
            }
        }
        return false;
    }

    @Override
    public long count() {
        return count;
    }

    @Override
    public List<TreeNode> nodes() {
        return List.copyOf(found);
    }

    @Override
    public String toString() {
        return English.count(count, "node") + ", first " + found;
    }
}
