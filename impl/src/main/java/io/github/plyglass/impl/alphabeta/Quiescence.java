package io.github.plyglass.impl.alphabeta;

import static io.github.plyglass.impl.alphabeta.TranspositionTable.LOWER;
import static io.github.plyglass.impl.alphabeta.TranspositionTable.MISS;
import static io.github.plyglass.impl.alphabeta.TranspositionTable.UPPER;

import io.github.plyglass.impl.chess.Moves;
import io.github.plyglass.impl.chess.Ply;
import io.github.plyglass.impl.chess.StackBoard;
import io.github.plyglass.tree.NodeReason;

/** The search beyond the depth limit: the evaluation cannot be trusted in the middle of an exchange, so the captures are played out. */
final class Quiescence {
    /** The evaluation of a side that stands pat is damped as little as a search of this depth. */
    private static final int STAND_PAT_TRUST = 4;

    private final AlphaBeta alphaBeta;
    private final StackBoard board;
    private final Histories histories;
    private final SearchTrace trace;
    private final Pruning pruning;
    private final StaticScore estimator;
    private final TableView table;
    private final Techniques use;

    Quiescence(
            AlphaBeta alphaBeta,
            Worker worker,
            Pruning pruning,
            StaticScore estimator,
            TableView table,
            Techniques use) {
        this.alphaBeta = alphaBeta;
        this.board = worker.board;
        this.histories = worker.histories;
        this.trace = worker.trace;
        this.pruning = pruning;
        this.estimator = estimator;
        this.table = table;
        this.use = use;
    }

    /** Scores the position on the board. The depth is zero or below. */
    int quiesce(Frame frame, int depth, int alpha, int beta) {
        Ply state = board.top();
        boolean isPv = beta - alpha > 1;
        long entry = table.probe(state);
        int tableScore = TranspositionTable.score(entry, frame.ply);
        if (!isPv && TableView.settles(state, entry, tableScore, beta, frame.ply)) {
            return trace.end(NodeReason.TABLE_HIT, tableScore);
        }
        frame.wasPv = TranspositionTable.wasPv(entry);
        estimator.evaluate(state, frame, entry);

        // Stand pat: nobody has to capture, so unless in check the evaluation is the least that the side can get.
        int best = Scores.matedAt(frame.ply);
        if (state.inCheck()) {
            frame.survey(state);
        } else {
            best = StaticScore.refined(frame.evaluation, entry, tableScore);
            if (best >= beta) {
                best = estimator.damped(best, beta, STAND_PAT_TRUST);
                if (entry == MISS) {
                    table.store(state, frame, Moves.NONE, best, 0, LOWER);
                }
                return trace.end(NodeReason.STAND_PAT, best);
            }
            alpha = Math.max(alpha, best);
        }

        MovePicker picker = frame.picker;
        picker.begin(state, TranspositionTable.move(entry), !state.inCheck(), use.moveOrdering);
        if (depth == 0 && !state.inCheck()) {
            pruning.keepChecksInKingHunt(state, picker);
        }
        int standing = best;
        int mostIfPruned = -Scores.INFINITY;
        int bestMove = Moves.NONE;
        for (int move; (move = picker.next(state, frame, histories)) != Moves.NONE; ) {
            if (!Scores.isMated(best)) {
                int bound = pruning.pruneInQuiescence(state, frame, picker, move, depth, alpha);
                if (bound != Scores.NONE) {
                    mostIfPruned = Math.max(mostIfPruned, bound);
                    continue;
                }
            }
            table.prefetch(state, move);
            int score = alphaBeta.descend(frame, move, depth - 1, alpha, beta, false);
            if (alphaBeta.isAborted()) {
                return 0;
            }
            picker.remember(move);
            best = Math.max(best, score);
            if (score > alpha) {
                bestMove = move;
                alpha = score;
                if (isPv) {
                    frame.extendLine(move);
                }
                if (score >= beta) {
                    break;
                }
            }
        }
        int result = best >= beta ? estimator.damped(best, beta, 1) : Math.max(best, mostIfPruned);
        table.store(state, frame, bestMove, result, 0, best >= beta ? LOWER : UPPER);
        return best > standing
                ? result
                : trace.end(state.inCheck() ? NodeReason.CHECKMATE : NodeReason.STAND_PAT, result);
    }
}
