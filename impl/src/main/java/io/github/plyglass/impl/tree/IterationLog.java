package io.github.plyglass.impl.tree;

import io.github.plyglass.chess.Move;
import java.util.List;

/** What is known of one iteration. Only the recorder and the file reader change it, before the tree exists. */
final class IterationLog {
    final int depth;
    final NodeCounts counts = new NodeCounts();
    boolean finished;
    int score;
    List<Move> line = List.of();
    long nodes;
    Records records = new Records();

    /** Whether the node limit took some or all of the records. */
    boolean thinned;

    /** Whether the ply limit hid any node. */
    boolean cutByPly;

    IterationLog(int depth) {
        this.depth = depth;
    }

    void dropRecords() {
        thinned |= records.end() > 0;
        records = new Records();
    }
}
