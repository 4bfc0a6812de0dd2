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
    private final SearchTrace trace;

    Pruning(Techniques use, SearchTrace trace) {
        this.use = use;
        this.trace = trace;
    }

    /** Has the picker drop the quiet moves still to come, often before they are generated, if none is worth a try. */
    void dropQuietsIfHopeless(State state, Frame frame, MovePicker picker, int nextMoveCount, int depth, int alpha) {
        if (picker.skipsQuiets()) {
            return;
        }

        // Late move pruning: with good ordering, a quiet move this far down the list hardly ever matters.
        int allowed = Margins.lateMoveCount(depth, frame.improving);
        if (use.lateMovePruning && nextMoveCount > allowed) {
            dropQuiets(picker, NodeReason.LATE_MOVE, allowed);
            return;
        }

        // Futility: a quiet move changes the evaluation too little to reach alpha in the depth that it would get.
        int reduced = Margins.expectedDepth(depth, nextMoveCount);
        if (use.futilityPruning
                && reduced <= Margins.FUTILITY_MAX_DEPTH
                && !state.inCheck()
                && !Scores.isMate(alpha)
                && frame.evaluation + Margins.futility(reduced) <= alpha) {
            dropQuiets(picker, NodeReason.FUTILITY, Margins.futility(reduced));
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
        int reduced = Margins.expectedDepth(depth, moveCount);
        if (!quiet || checks) {
            boolean isShallow =
                    reduced <= Margins.CAPTURE_FUTILITY_MAX_DEPTH && !state.inCheck() && !Scores.isMate(alpha);
            return (isShallow && !checks && isFutile(state, frame, move, Margins.captureFutility(reduced), alpha))
                    || (isExposed(frame, move)
                            && losesExchange(state, move, Margins.captureExchange(depth, quiet ? 0 : history)));
        }

        // History pruning: the move has failed again and again in similar positions.
        if (use.historyPruning && reduced <= Margins.HISTORY_PRUNING_MAX_DEPTH && history < Margins.badHistory(depth)) {
            return skip(move, NodeReason.BAD_HISTORY, Margins.badHistory(depth));
        }
        return isExposed(frame, move) && losesExchange(state, move, Margins.quietExchange(reduced, history));
    }

    /** A man that is not attacked, and goes where it is not, can lose no exchange. That is quicker to see. */
    private static boolean isExposed(Frame frame, int move) {
        return (frame.threats & (1L << Moves.from(move) | 1L << Moves.to(move))) != 0;
    }

    /** Tells whether to skip a move in quiescence, given that the side to move is not being mated. */
    boolean skipsInQuiescence(State state, Frame frame, MovePicker picker, int move, int alpha) {
        if (state.inCheck()) {
            // One escape is enough to know that this is no mate; other quiet ones are not what quiescence is for.
            if (!use.lateMovePruning || !Histories.isQuiet(state, move)) {
                return false;
            }
            trace.skip(move, NodeReason.LATE_MOVE, 1);
            dropQuiets(picker, NodeReason.LATE_MOVE, 1);
            return true;
        }
        boolean isLate = use.lateMovePruning
                && picker.searchedCount() >= Margins.QUIESCENCE_MOVES
                && Moves.to(move) != Moves.to(frame.parent.move);
        boolean isBehind = use.futilityPruning && frame.evaluation + Margins.QUIESCENCE_FUTILITY <= alpha;
        if (!(isLate || isBehind) || Moves.isPromotion(move) || Threats.givesCheck(state, move)) {
            return losesExchange(state, move, 0);
        } else if (isLate) {
            return skip(move, NodeReason.LATE_MOVE, Margins.QUIESCENCE_MOVES);
        }
        // So far behind, an even exchange is no help either.
        return isFutile(state, frame, move, Margins.QUIESCENCE_FUTILITY, alpha)
                || losesExchange(state, move, Pieces.value(Pieces.PAWN));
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
            Frame frame, int moveCount, int depth, boolean checks, int history, boolean isPv, boolean expectsCutoff) {
        if (!use.lateMoveReductions || depth < 2 || moveCount <= (isPv ? 2 : 1)) {
            return 0;
        }
        boolean quiet = frame.movesQuietly;
        int reduction = Margins.baseReduction(depth, moveCount, quiet) + Margins.historyReduction(history);
        reduction += expectsCutoff ? 3 * Margins.PLY / 2 : 0;
        reduction += frame.improving ? 0 : Margins.PLY / 2;
        reduction += frame.child.cutoffs > 2 ? 3 * Margins.PLY / 4 : 0;
        reduction += quiet && frame.expectsCapture ? Margins.PLY : 0;
        reduction -= frame.wasPv ? 3 * Margins.PLY / 4 : 0;
        reduction -= checks ? Margins.PLY / 2 : 0;
        return Math.max(0, reduction / Margins.PLY);
    }

    /** Hindsight: a move was reduced before its position was evaluated. Returns the ply to give back, or to take too. */
    int hindsight(Frame frame, int depth) {
        int reduction = use.hindsight ? frame.parent.reduction : 0;
        if (reduction >= Margins.HINDSIGHT_MIN_REDUCTION && frame.gainOfLastMove() > 0) {
            trace.note(NodeReason.HINDSIGHT_EXTENSION, 1);
            return 1;
        } else if (reduction > 0 && depth > 1 && frame.gainOfLastMove() < -Margins.HINDSIGHT_LOSS) {
            trace.note(NodeReason.HINDSIGHT_REDUCTION, 1);
            return -1;
        }
        return 0;
    }

    /**
     * Returns the plies to add to the table's move, given the score of the other moves against the bar. If they reach
     * it where a cutoff is likely anyway, the table's move is nothing special and loses two plies.
     */
    static int singularExtension(int others, int bar, boolean isPv, boolean cutoffIsLikely) {
        if (others >= bar) {
            return cutoffIsLikely ? -2 : 0;
        }
        return !isPv && others < bar - Margins.DOUBLE_EXTENSION ? 2 : 1;
    }
}
