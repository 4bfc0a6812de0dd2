package io.github.plyglass.impl.check;

import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The length of the shortest line from a root to each position, found breadth first as far as it is asked for. */
final class EarliestPlies {
    private final Map<Long, Integer> plies = new HashMap<>();
    private List<Position> frontier;
    private int reach;

    EarliestPlies(Position root) {
        plies.put(root.repetitionKey(), 0);
        frontier = List.of(root);
    }

    /** Tells whether a line of fewer plies leads to the position too. */
    boolean isReachedBefore(Position position, int ply) {
        // The same side must be to move, so a shorter line is shorter by two.
        while (reach < ply - 2) {
            extend();
        }
        return plies.getOrDefault(position.repetitionKey(), ply) < ply;
    }

    private void extend() {
        reach++;
        List<Position> next = new ArrayList<>();
        for (Position position : frontier) {
            for (Move move : position.legalMoves()) {
                Position child = position.play(move);
                if (plies.putIfAbsent(child.repetitionKey(), reach) == null) {
                    next.add(child);
                }
            }
        }
        frontier = next;
    }
}
