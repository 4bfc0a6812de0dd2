package io.github.plyglass.impl.visit;

import io.github.plyglass.chess.Move;
import io.github.plyglass.search.Pause;
import io.github.plyglass.tree.BoundedScore;
import io.github.plyglass.tree.BoundedScore.Bound;
import io.github.plyglass.tree.NodeReason;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The moves that one visit has searched or pruned, in order. The entries are reused from visit to visit. */
final class TriedMoves {
    /** More than a search can try in one position. It bounds the memory for a caller that never stops. */
    private static final int MOST_ENTRIES = 1_024;

    private static final class Entry {
        @Nullable
        Move move;

        int score;
        Bound bound = Bound.EXACT;
        NodeReason reason = NodeReason.EXACT;
    }

    private record Tried(Optional<Move> move, String label, Optional<BoundedScore> score, NodeReason reason)
            implements Pause.TriedMove {}

    private final List<Entry> entries = new ArrayList<>();
    private int size;
    private boolean hasSearched;

    void addAll(TriedMoves original) {
        for (Entry entry : original.entries.subList(0, original.size)) {
            add(entry.move, entry.score, entry.bound, entry.reason);
        }
    }

    void clear() {
        size = 0;
        hasSearched = false;
    }

    /** A pruned move has no score. With no move, the entry stands for all remaining quiet ones. */
    void add(@Nullable Move move, int score, Bound bound, NodeReason reason) {
        if (size == MOST_ENTRIES) {
            return;
        } else if (size == entries.size()) {
            entries.add(new Entry());
        }
        Entry entry = entries.get(size++);
        entry.move = move;
        entry.score = score;
        entry.bound = bound;
        entry.reason = reason;
        hasSearched |= score != TrackedVisit.NO_SCORE;
    }

    boolean hasSearched() {
        return hasSearched;
    }

    boolean hasSkipped() {
        return entries.subList(0, size).stream().anyMatch(entry -> entry.score == TrackedVisit.NO_SCORE);
    }

    boolean contains(Move move) {
        return entries.subList(0, size).stream().anyMatch(entry -> Objects.equals(move, entry.move));
    }

    boolean dropsQuiets() {
        return entries.subList(0, size).stream().anyMatch(entry -> entry.move == null);
    }

    List<Pause.TriedMove> toList(TrackedVisit visit) {
        List<Pause.TriedMove> list = new ArrayList<>();
        for (Entry entry : entries.subList(0, size)) {
            list.add(new Tried(
                    Optional.ofNullable(entry.move),
                    entry.move == null ? "(other quiet moves)" : visit.name(entry.move),
                    entry.score == TrackedVisit.NO_SCORE
                            ? Optional.empty()
                            : Optional.of(visit.bounded(entry.score, entry.bound)),
                    entry.reason));
        }
        return Collections.unmodifiableList(list);
    }
}
