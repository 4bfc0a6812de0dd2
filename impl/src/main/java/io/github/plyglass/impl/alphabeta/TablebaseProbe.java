package io.github.plyglass.impl.alphabeta;

import io.github.plyglass.impl.chess.Ply;
import io.github.plyglass.impl.chess.State;
import io.github.plyglass.impl.config.Configuration;
import io.github.plyglass.impl.config.Options;
import io.github.plyglass.impl.syzygy.Prober;
import io.github.plyglass.impl.syzygy.SyzygyTablebase;
import org.jspecify.annotations.Nullable;

/** One thread's use of the tablebase below the root: where to look a position up, and what the answer is worth. */
final class TablebaseProbe {
    private final Prober prober = new Prober();
    private @Nullable SyzygyTablebase tables;
    private int mostMen;
    private int leastDepth;
    private boolean obeysFiftyMoves;

    /** Only the search thread writes this. */
    private volatile long hits;

    private long hitsAtMeeting;

    /** Prepares for a search. Without tables, no position is looked up. One that must repeat waits for tables to be verified. */
    void setUp(@Nullable SyzygyTablebase tablebase, Configuration options, boolean mustRepeat) {
        prober.setHurried(!mustRepeat);
        tables = tablebase;
        mostMen = tablebase == null ? 0 : Math.min(tablebase.maxPieces(), options.get(Options.PROBE_LIMIT));
        leastDepth = options.get(Options.PROBE_DEPTH);
        obeysFiftyMoves = options.get(Options.FIFTY_MOVE_RULE);
        hits = 0;
        hitsAtMeeting = 0;
    }

    /**
     * Returns the score of a position at a ply, or {@link Scores#NONE}. The results assume a 50-move counter of zero, so
     * only the position straight after a capture or pawn move is looked up. The largest tables are the likeliest to need
     * the disk, and so have a least depth.
     */
    int score(Ply state, int ply, int depth) {
        int men = Long.bitCount(state.occupied());
        boolean isDue = men <= mostMen && state.halfmoveClock() == 0 && (men < mostMen || depth >= leastDepth);
        return isDue ? lookUp(state, ply) : Scores.NONE;
    }

    @SuppressWarnings("NonAtomicVolatileUpdate") // there is one writer
    private int lookUp(Ply state, int ply) {
        int result = tables == null ? Prober.UNKNOWN : prober.result(tables, state);
        if (result == Prober.UNKNOWN) {
            return Scores.NONE;
        }
        hits++;
        return scoreOf(result, ply);
    }

    /** A nearer win is better. A cursed win is a centipawn better than a draw, since the opponent may go wrong. */
    int scoreOf(int result, int plies) {
        boolean decides = Math.abs(result) == Prober.WIN || !obeysFiftyMoves;
        return Integer.signum(result) * (decides ? Scores.TABLEBASE_WIN - plies : 1);
    }

    /** Returns a score as users see it. */
    int shown(int score) {
        return tables == null ? score : Scores.shown(score);
    }

    /** Looks up no more positions in this search. */
    void switchOff() {
        mostMen = 0;
    }

    boolean obeysFiftyMoves() {
        return obeysFiftyMoves;
    }

    boolean covers(State state) {
        return Long.bitCount(state.occupied()) <= mostMen;
    }

    Prober prober() {
        return prober;
    }

    /** Called when threads in lockstep meet. Another thread's count repeats only if it is taken at such a moment. */
    void noteMeeting() {
        hitsAtMeeting = hits;
    }

    long hitsAtMeeting() {
        return hitsAtMeeting;
    }

    long hits() {
        return hits;
    }
}
