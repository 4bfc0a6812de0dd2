package io.github.plyglass.impl.alphabeta;

import io.github.plyglass.tree.NodeReason;

/** Decides by how many plies a move is searched less deeply than the first. */
final class Reductions {
    private final Techniques use;
    private final Margins margins;
    private final SearchTrace trace;

    Reductions(Techniques use, SearchTrace trace) {
        this.use = use;
        this.margins = use.margins;
        this.trace = trace;
    }

    /**
     * Late move reductions: the plies to take off a move, more for each sign that it will not matter. If the signs are
     * all good, the result is -1, and the move gains a ply.
     */
    int of(Frame frame, MoveInfo move, int depth, int alpha, boolean isPv, boolean expectsCutoff) {
        if (!use.lateMoveReductions || depth < 2 || move.number <= (isPv ? 2 : 1)) {
            return 0;
        }
        // What is known of the move.
        int reduction =
                margins.baseReduction(depth, move.number, move.isQuiet) + margins.historyReduction(move.history);
        reduction += move.isQuiet && frame.tableMoveIsCapture ? margins.tableCaptureReduction : 0;
        reduction -= move.move == frame.killer ? margins.killerRelief : 0;
        reduction -= move.givesCheck ? margins.checkRelief : 0;

        // What is known of the node.
        reduction += expectsCutoff ? margins.cutNodeReduction : 0;
        reduction += frame.improving ? 0 : margins.worseningReduction;
        reduction += frame.child.cutoffs > 2 ? margins.childCutoffsReduction : 0;
        reduction -= isPv ? margins.openWindowRelief : 0;
        reduction -= frame.wasPv ? margins.pvRelief : 0;
        reduction -= margins.correctionRelief(frame.correctionSize);
        if (frame.ply == 0) {
            return Math.max(0, reduction / Margins.PLY);
        }
        // Where every move is expected to fail, all these signs count for more.
        reduction += isPv || expectsCutoff ? 0 : reduction / (depth + 1);
        reduction += move.isQuiet || move.isGoodCapture || move.givesCheck ? 0 : margins.badCaptureReduction;
        boolean hasShortfall = move.isQuiet && frame.evaluation != Scores.NONE && !Scores.isMate(alpha);
        reduction += hasShortfall ? margins.shortfallReduction(alpha - frame.evaluation) : 0;
        reduction += isPv && frame.best == alpha ? margins.alphaRaisedReduction : 0;
        reduction += frame.wasPv && frame.tableFailsLow ? margins.tableFailsLowReduction : 0;
        reduction -= frame.wasPv && frame.tableIsDeep ? margins.deepEntryRelief : 0;
        return Math.max(-1, reduction / Margins.PLY);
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
}
