package io.github.plyglass.impl.alphabeta;

import io.github.plyglass.impl.chess.Exchange;
import io.github.plyglass.impl.chess.Moves;
import io.github.plyglass.impl.chess.Pieces;
import io.github.plyglass.impl.chess.State;
import io.github.plyglass.impl.chess.Threats;
import io.github.plyglass.tree.NodeReason;

/** Decides how much effort a single move deserves: none, less than the others, or more. */
final class Pruning {
    private final Techniques use;
    private final Margins margins;
    private final SearchTrace trace;

    Pruning(Techniques use, SearchTrace trace) {
        this.use = use;
        this.margins = use.margins;
        this.trace = trace;
    }

    /** Has the picker drop the quiet moves still to come, often before they are generated, if none is worth a try. */
    void dropQuietsIfHopeless(State state, Frame frame, MovePicker picker, int nextMoveCount, int depth, int alpha) {
        if (picker.skipsQuiets()) {
            return;
        }

        // Late move pruning: with good ordering, a quiet move this far down the list hardly ever matters.
        int allowed = margins.lateMoveCount(depth, frame.improving);
        if (use.lateMovePruning && nextMoveCount > allowed) {
            dropQuiets(picker, NodeReason.LATE_MOVE, allowed);
            keepChecksInKingHunt(state, picker);
            return;
        }

        // Futility: a quiet move changes the evaluation too little to reach alpha in the depth that it would get.
        int reduced = margins.expectedDepth(depth, nextMoveCount);
        if (use.futilityPruning
                && reduced <= Margins.FUTILITY_MAX_DEPTH
                && !state.inCheck()
                && !Scores.isMate(alpha)
                && frame.evaluation + margins.futility(reduced) <= alpha) {
            dropQuiets(picker, NodeReason.FUTILITY, margins.futility(reduced));
            keepChecksInKingHunt(state, picker);
        }
    }

    /** Against a cornered king any check may mate, whatever the evaluation and the histories say. */
    void keepChecksInKingHunt(State state, MovePicker picker) {
        if (use.kingHunt && Threats.cornersOpponent(state)) {
            picker.keepChecks();
        }
    }

    /** Tells whether to skip a move. */
    boolean skips(
            State state,
            Frame frame,
            int move,
            int moveCount,
            int depth,
            int alpha,
            boolean quiet,
            boolean checks,
            int history) {
        if (use.provesMate) {
            // With one ply left and only a mate good enough, a move that gives no check is out of the question.
            return depth == 1
                    && !checks
                    && alpha > 0
                    && Scores.isMate(alpha)
                    && skip(move, NodeReason.MATE_DISTANCE, 0);
        }
        int reduced = margins.expectedDepth(depth, moveCount);
        if (!quiet || checks) {
            boolean isShallow =
                    reduced <= Margins.CAPTURE_FUTILITY_MAX_DEPTH && !state.inCheck() && !Scores.isMate(alpha);
            return (isShallow && !checks && isFutile(state, frame, move, margins.captureFutility(reduced), alpha))
                    || (isExposed(frame, move)
                            && losesExchange(state, move, margins.captureExchange(depth, quiet ? 0 : history)));
        }

        // History pruning: the move has failed again and again in similar positions.
        if (use.historyPruning && reduced <= Margins.HISTORY_PRUNING_MAX_DEPTH && history < margins.badHistory(depth)) {
            return skip(move, NodeReason.BAD_HISTORY, margins.badHistory(depth));
        }
        if (use.historyPruning
                && history < margins.badHistoryOfLateMove()
                && moveCount > margins.lateMoveCount(depth, frame.improving) / 2 + 1) {
            return skip(move, NodeReason.BAD_HISTORY, margins.badHistoryOfLateMove());
        }
        return isExposed(frame, move) && losesExchange(state, move, margins.quietExchange(reduced, history));
    }

    /** A man that is not attacked, and goes where it is not, can lose no exchange. That is quicker to see. */
    private static boolean isExposed(Frame frame, int move) {
        return (frame.threats & (1L << Moves.from(move) | 1L << Moves.to(move))) != 0;
    }

    /** Tells whether to skip a move in quiescence, given that the side to move is not being mated. */
    boolean skipsInQuiescence(State state, Frame frame, MovePicker picker, int move, int depth, int alpha) {
        boolean hasTriedEnough = use.lateMovePruning && picker.searchedCount() >= Margins.QUIESCENCE_MOVES;
        boolean isNarrow = depth <= -Margins.QUIESCENCE_NARROW_PLIES;
        if (state.inCheck()) {
            if (!use.lateMovePruning || !Histories.isQuiet(state, move)) {
                return isNarrow && hasTriedEnough && skip(move, NodeReason.LATE_MOVE, Margins.QUIESCENCE_MOVES);
            }
            // One escape is enough to know that this is no mate; other quiet ones are not what quiescence is for.
            trace.skip(move, NodeReason.LATE_MOVE, 1);
            dropQuiets(picker, NodeReason.LATE_MOVE, 1);
            return true;
        }
        boolean recaptures = Moves.to(move) == Moves.to(frame.parent.move);
        if (use.lateMovePruning && !recaptures && depth <= -Margins.QUIESCENCE_RECAPTURE_PLIES) {
            return skip(move, NodeReason.LATE_MOVE, 0);
        }
        boolean isLate = hasTriedEnough && !recaptures;
        boolean isBehind = use.futilityPruning && frame.evaluation + margins.quiescenceFutility <= alpha;
        if (isLate && (isNarrow || !isForcing(state, move))) {
            return skip(move, NodeReason.LATE_MOVE, Margins.QUIESCENCE_MOVES);
        } else if (!isBehind || isForcing(state, move)) {
            return losesExchange(state, move, -margins.quiescenceRisk);
        }
        // So far behind, an even exchange is no help either.
        return isFutile(state, frame, move, margins.quiescenceFutility, alpha)
                || losesExchange(state, move, Pieces.value(Pieces.PAWN));
    }

    private static boolean isForcing(State state, int move) {
        return Moves.isPromotion(move) || Threats.givesCheck(state, move);
    }

    /** Futility for a capture: even with its victim and a margin, the evaluation does not reach alpha. */
    private boolean isFutile(State state, Frame frame, int move, int margin, int alpha) {
        int hope = Pieces.value(state.capturedBy(move)) + margin;
        return use.futilityPruning
                && frame.evaluation + hope <= alpha
                && !Moves.isPromotion(move)
                && skip(move, NodeReason.FUTILITY, hope);
    }

    /** Exchange pruning: the move loses more material on the spot than the remaining depth could win back. */
    private boolean losesExchange(State state, int move, int threshold) {
        return use.exchangePruning
                && !Exchange.atLeast(state, move, threshold)
                && skip(move, NodeReason.LOSING_EXCHANGE, threshold);
    }

    private boolean skip(int move, NodeReason reason, int margin) {
        trace.skip(move, reason, margin);
        return true;
    }

    private void dropQuiets(MovePicker picker, NodeReason reason, int margin) {
        trace.skipRemainingQuiets(reason, margin);
        picker.skipQuiets();
    }

    /** Late move reductions: the plies to take off a move, more for each sign that it will not matter. */
    int reduction(
            Frame frame,
            int move,
            int moveCount,
            int depth,
            int alpha,
            boolean checks,
            int history,
            boolean isPv,
            boolean expectsCutoff) {
        if (!use.lateMoveReductions || depth < 2 || moveCount <= (isPv ? 2 : 1)) {
            return 0;
        }
        boolean quiet = frame.movesQuietly;
        int reduction = margins.baseReduction(depth, moveCount, quiet) + margins.historyReduction(history);
        reduction += expectsCutoff ? margins.cutNodeReduction : 0;
        reduction += frame.improving ? 0 : margins.worseningReduction;
        reduction += frame.child.cutoffs > 2 ? margins.refutedReduction : 0;
        reduction += quiet && frame.expectsCapture ? margins.captureExpectedReduction : 0;
        reduction -= isPv ? margins.openWindowRelief : 0;
        reduction -= move == frame.killer ? margins.killerRelief : 0;
        if (frame.ply > 0) {
            boolean hasShortfall = quiet && frame.evaluation != Scores.NONE && !Scores.isMate(alpha);
            reduction += hasShortfall ? margins.shortfallReduction(alpha - frame.evaluation) : 0;
            reduction += isPv && frame.best == alpha ? margins.outdoneReduction : 0;
        }
        reduction -= frame.wasPv ? margins.pvRelief : 0;
        reduction -= checks ? margins.checkRelief : 0;
        reduction -= margins.doubtRelief(frame.doubt);
        return Math.max(0, reduction / Margins.PLY);
    }

    /** Hindsight: a move was reduced before its position was evaluated. Returns the ply to give back, or to take too. */
    int hindsight(Frame frame, int depth) {
        int reduction = use.hindsight ? frame.parent.reduction : 0;
        if (reduction >= Margins.HINDSIGHT_MIN_REDUCTION && frame.gainOfLastMove() > 0) {
            trace.note(NodeReason.HINDSIGHT_EXTENSION, 1);
            return 1;
        } else if (reduction > 0 && depth > 1 && frame.gainOfLastMove() < -margins.hindsightLoss) {
            trace.note(NodeReason.HINDSIGHT_REDUCTION, 1);
            return -1;
        }
        return 0;
    }

    /**
     * Returns the plies to add to the table's move, given the score of the other moves against the bar. If they reach
     * it where a cutoff is likely anyway, the table's move is nothing special and loses two plies.
     */
    int singularExtension(int others, int bar, boolean isPv, boolean cutoffIsLikely) {
        if (others >= bar) {
            return cutoffIsLikely ? -2 : 0;
        }
        return !isPv && others < bar - margins.doubleExtension ? 2 : 1;
    }
}
