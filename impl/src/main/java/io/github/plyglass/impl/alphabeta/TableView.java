package io.github.plyglass.impl.alphabeta;

import io.github.plyglass.impl.chess.Moves;
import io.github.plyglass.impl.chess.Ply;
import org.jspecify.annotations.Nullable;

/** One thread's use of the shared table: when it may be believed, and how often it had an answer. */
final class TableView {
    private final TranspositionTable table;
    private final @Nullable PendingWrites pending;
    private final boolean isOn;
    private long probes;
    private long hits;

    TableView(TranspositionTable table, @Nullable PendingWrites pending, Techniques use) {
        this.pending = pending;
        this.table = table;
        this.isOn = use.transpositionTable;
    }

    /** Starts to fetch the entry for the position after a move, so that it is on its way while the move is made. */
    void prefetch(Ply state, int move) {
        table.prefetch(state.likelyKeyAfter(move));
    }

    long probe(Ply state) {
        if (!isOn) {
            return TranspositionTable.MISS;
        }
        long entry = pending == null ? table.probe(state.key()) : pending.probe(table, state.key());
        probes++;
        hits += entry == TranspositionTable.MISS ? 0 : 1;
        return entry;
    }

    /** The table does not know the halfmove clock, so its scores do not count where the 50-move rule could differ. */
    static boolean settles(Ply state, long entry, int tableScore, int beta, int ply) {
        int pliesNeeded = Scores.pliesToProof(tableScore, ply);
        return TranspositionTable.proves(entry, tableScore, beta)
                && state.halfmoveClock() < Margins.FIFTY_MOVES_NEAR
                && state.halfmoveClock() + pliesNeeded <= 100;
    }

    void store(Ply state, Frame frame, int move, int score, int depth, int bound) {
        if (isOn) {
            // Near the 50-move limit the score holds for this halfmove clock only.
            int kept = state.halfmoveClock() < Margins.FIFTY_MOVES_NEAR ? bound : TranspositionTable.NO_BOUND;
            int keptDepth = Math.min(depth, Scores.MAX_PLY);
            long entry = table.entry(move, score, frame.rawEvaluation, keptDepth, kept, frame.wasPv, frame.ply);
            if (pending == null) {
                table.store(state.key(), entry);
            } else {
                pending.store(table, state.key(), entry);
            }
        }
    }

    /** Keeps the evaluation of a position that is not searched, so that the next visit need not work it out. */
    void storeEvaluation(Ply state, Frame frame) {
        store(state, frame, Moves.NONE, 0, -1, TranspositionTable.NO_BOUND);
    }

    double hitRate() {
        return probes == 0 ? 0 : hits / (double) probes;
    }
}
