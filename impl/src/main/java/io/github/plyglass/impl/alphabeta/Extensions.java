package io.github.plyglass.impl.alphabeta;

import io.github.plyglass.impl.chess.Exchange;
import io.github.plyglass.impl.chess.LegalMoves;
import io.github.plyglass.impl.chess.Moves;
import io.github.plyglass.impl.chess.State;
import io.github.plyglass.impl.chess.Threats;
import io.github.plyglass.tree.NodeReason;

/** Decides which moves are searched deeper: the only answer to a check, a check on a cornered king, and a move far above the rest. */
final class Extensions {
    private final AlphaBeta alphaBeta;
    private final Techniques use;
    private final Margins margins;
    private final SearchTrace trace;
    private int rootDepth;

    Extensions(AlphaBeta alphaBeta, Techniques use, SearchTrace trace) {
        this.alphaBeta = alphaBeta;
        this.use = use;
        this.margins = use.margins;
        this.trace = trace;
    }

    void beginIteration(int depth) {
        rootDepth = depth;
    }

    /** Lines are extended only up to twice the iteration's depth, or perpetual checks would never end. */
    boolean areAllowed(int ply) {
        return ply < 2 * rootDepth;
    }

    boolean hasSingleReply(State state, int ply) {
        return use.singleReplyExtension && state.inCheck() && areAllowed(ply) && LegalMoves.count(state) == 1;
    }

    /** Returns the plies to add to a move for giving check. Only against a cornered king is that worth its cost. */
    int ofCheck(State state, MoveInfo move, int ply) {
        if (move.givesCheck
                && use.checkExtension
                && areAllowed(ply)
                && Threats.cornersOpponent(state)
                && Exchange.atLeast(state, move.move, 0)) {
            trace.noteNext(NodeReason.CHECK_EXTENSION, 1);
            return 1;
        }
        return 0;
    }

    /** Tells whether the table knows enough about its move for the singular test to be worth its cost. */
    boolean maybeSingular(long entry, int tableScore, int depth, int ply) {
        return use.singularExtensions
                && depth >= margins.singularDepth
                && areAllowed(ply)
                && TranspositionTable.depth(entry) >= depth - Margins.SINGULAR_ENTRY_SLACK
                && (TranspositionTable.bound(entry) & TranspositionTable.LOWER) != 0
                && !Scores.isMate(tableScore);
    }

    /** The singular test: does any other move come within a margin of the table's score, at half the depth? */
    int searchOthers(Frame frame, int tableMove, int depth, int bar, int margin, boolean expectsCutoff) {
        frame.excluded = tableMove;
        trace.revisit(NodeReason.SINGULAR_TEST, margin, (depth - 1) / 2, bar - 1, bar);
        int score = alphaBeta.search(frame, (depth - 1) / 2, bar - 1, bar, expectsCutoff);
        trace.exit(score, alphaBeta.isAborted());
        frame.excluded = Moves.NONE;
        return score;
    }

    /**
     * Returns the plies to add to the table's move, given how far the other moves fell short in the singular test. If
     * they did not, and a cutoff is likely anyway, the table's move is nothing special: it loses two plies, or three if
     * its own score already reaches beta.
     */
    int ofSingular(MoveInfo move, int shortfall, boolean isPv, boolean expectsCutoff, boolean reachesBeta) {
        if (shortfall <= 0) {
            int plies = reachesBeta ? 3 : expectsCutoff ? 2 : 0;
            trace.noteNext(NodeReason.REDUCED, plies);
            return -plies;
        }
        int plies = 1;
        if (shortfall > margins.doubleExtension(isPv)) {
            plies = !isPv && shortfall > margins.tripleExtension(move.isQuiet) ? 3 : 2;
        }
        trace.noteNext(NodeReason.SINGULAR_EXTENSION, plies);
        return plies;
    }
}
