package io.github.plyglass.impl.alphabeta;

import io.github.plyglass.impl.chess.Bitboards;
import io.github.plyglass.impl.chess.Exchange;
import io.github.plyglass.impl.chess.Moves;
import io.github.plyglass.impl.chess.Pieces;
import io.github.plyglass.impl.chess.State;
import io.github.plyglass.impl.chess.Threats;
import io.github.plyglass.tree.NodeReason;

/** Decides which moves are not searched at all. */
final class Pruning {
    /** The worth of a skipped move about which nothing is known, and which so leaves the best score alone. */
    private static final int WORTHLESS = -Scores.INFINITY;

    private final Techniques use;
    private final Margins margins;
    private final SearchTrace trace;

    Pruning(Techniques use, SearchTrace trace) {
        this.use = use;
        this.margins = use.margins;
        this.trace = trace;
    }

    /**
     * Has the picker drop the quiet moves still to come, often before they are generated, if none is worth a try.
     * Returns the most that they are thought to be worth.
     */
    int dropQuietsIfHopeless(State state, Frame frame, MovePicker picker, int nextMoveCount, int depth, int alpha) {
        if (picker.skipsQuiets() || isLoneKing(state)) {
            return WORTHLESS;
        }

        // Late move pruning: with good ordering, a quiet move this far down the list hardly ever matters.
        int allowed = margins.lateMoveCount(depth, frame.improving);
        if (use.lateMovePruning && nextMoveCount > allowed) {
            dropQuiets(picker, NodeReason.LATE_MOVE, allowed);
            keepChecksInKingHunt(state, picker);
            return WORTHLESS;
        }

        // Futility: a quiet move changes the evaluation too little to reach alpha in the depth that it would get.
        int reduced = margins.expectedDepth(depth, nextMoveCount);
        int margin = margins.futility(reduced) + margins.futilityOfAllQuiets;
        if (reduced <= margins.futilityDepth && isFutile(state, frame, margin, alpha)) {
            dropQuiets(picker, NodeReason.FUTILITY, margin);
            keepChecksInKingHunt(state, picker);
            return frame.evaluation + margin;
        }
        return WORTHLESS;
    }

    /** Against a cornered king any check may mate, whatever the evaluation and the histories say. */
    void keepChecksInKingHunt(State state, MovePicker picker) {
        if (use.kingHunt && Threats.cornersOpponent(state)) {
            picker.keepChecks(state);
        }
    }

    /** Returns {@link Scores#NONE} for a move that must be searched, and otherwise the most that it is thought to be worth. */
    int prune(State state, Frame frame, MoveInfo info, int depth, int alpha) {
        int move = info.move;
        int history = info.history;
        if (use.provesMate) {
            // With one ply left and only a mate good enough, a move that gives no check is out of the question.
            boolean cannotMate = depth == 1 && !info.givesCheck && alpha > 0 && Scores.isMate(alpha);
            return cannotMate ? skip(move, NodeReason.MATE_DISTANCE, 0) : Scores.NONE;
        } else if (isLoneKing(state)) {
            return Scores.NONE;
        }
        int reduced = margins.expectedDepth(depth, info.number);
        if (!info.isQuiet || info.givesCheck) {
            int gain = Pieces.value(state.capturedBy(move)) + margins.captureFutility(reduced);
            if (reduced <= margins.captureFutilityDepth
                    && !info.givesCheck
                    && !Moves.isPromotion(move)
                    && isFutile(state, frame, gain, alpha)) {
                return skipAsFutile(frame, move, gain);
            }
            return !info.isGoodCapture && frame.isExposed(move)
                    ? pruneByExchange(state, move, margins.captureExchange(depth, info.isQuiet ? 0 : history))
                    : Scores.NONE;
        }

        // History pruning: the move has failed again and again in similar positions.
        if (use.historyPruning && reduced <= margins.historyPruningDepth && history < margins.badHistory(depth)) {
            return skip(move, NodeReason.BAD_HISTORY, margins.badHistory(depth));
        }
        if (use.historyPruning
                && history < -margins.lateBadHistory
                && info.number > margins.lateMoveCount(depth, frame.improving) / 2 + 1) {
            return skip(move, NodeReason.BAD_HISTORY, -margins.lateBadHistory);
        }

        // Futility again, for this move alone: one with a good history may be expected to gain more.
        int gain = margins.futility(reduced) + margins.futilityByHistory(history);
        if (reduced <= margins.futilityDepth && isFutile(state, frame, gain, alpha)) {
            return skipAsFutile(frame, move, gain);
        }
        return frame.isExposed(move)
                ? pruneByExchange(state, move, margins.quietExchange(reduced, history))
                : Scores.NONE;
    }

    /** A lone king has few moves, and one quiet step may turn a loss into a draw. */
    private static boolean isLoneKing(State state) {
        return !Bitboards.several(state.own());
    }

    /** As {@link #prune}, for a move in quiescence, given that the side to move is not being mated. */
    int pruneInQuiescence(State state, Frame frame, MovePicker picker, int move, int depth, int alpha) {
        boolean hasTriedEnough = use.lateMovePruning && picker.searchedCount() >= Margins.QUIESCENCE_MOVES;
        boolean isNarrow = depth <= -Margins.QUIESCENCE_NARROW_PLIES;
        if (isLoneKing(state)) {
            return Scores.NONE;
        } else if (state.inCheck()) {
            if (!use.lateMovePruning || !Histories.isQuiet(state, move)) {
                return isNarrow && hasTriedEnough
                        ? skip(move, NodeReason.LATE_MOVE, Margins.QUIESCENCE_MOVES)
                        : Scores.NONE;
            }
            // One escape is enough to know that this is no mate; other quiet ones are not what quiescence is for.
            skip(move, NodeReason.LATE_MOVE, 1);
            dropQuiets(picker, NodeReason.LATE_MOVE, 1);
            return WORTHLESS;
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
            return pruneByExchange(state, move, 0);
        }
        // So far behind, an even exchange is no help either.
        int gain = Pieces.value(state.capturedBy(move)) + margins.quiescenceFutility;
        return frame.evaluation + gain <= alpha
                ? skipAsFutile(frame, move, gain)
                : pruneByExchange(state, move, Pieces.value(Pieces.PAWN));
    }

    private static boolean isForcing(State state, int move) {
        return Moves.isPromotion(move) || Threats.givesCheck(state, move);
    }

    /** Futility: even with all that a move may gain, the evaluation does not reach alpha. */
    private boolean isFutile(State state, Frame frame, int gain, int alpha) {
        return use.futilityPruning && frame.evaluation + gain <= alpha && !state.inCheck() && !Scores.isMate(alpha);
    }

    private int skipAsFutile(Frame frame, int move, int gain) {
        trace.skip(move, NodeReason.FUTILITY, gain);
        return Scores.withoutMate(frame.evaluation + gain);
    }

    /** Exchange pruning: the move loses more material on the spot than the remaining depth could win back. */
    private int pruneByExchange(State state, int move, int threshold) {
        return use.exchangePruning && !Exchange.atLeast(state, move, threshold)
                ? skip(move, NodeReason.LOSING_EXCHANGE, threshold)
                : Scores.NONE;
    }

    private int skip(int move, NodeReason reason, int margin) {
        trace.skip(move, reason, margin);
        return WORTHLESS;
    }

    private void dropQuiets(MovePicker picker, NodeReason reason, int margin) {
        trace.skipRemainingQuiets(reason, margin);
        picker.skipQuiets();
    }
}
