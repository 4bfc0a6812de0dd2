package io.github.plyglass.impl.alphabeta;

import static io.github.plyglass.impl.alphabeta.TranspositionTable.LOWER;

import io.github.plyglass.impl.chess.Exchange;
import io.github.plyglass.impl.chess.Moves;
import io.github.plyglass.impl.chess.Ply;
import io.github.plyglass.impl.chess.StackBoard;
import io.github.plyglass.impl.chess.Threats;
import io.github.plyglass.tree.NodeReason;

/** The guesses and cheap tests that may settle a whole position before its moves are searched. */
final class ForwardPruning {
    private final AlphaBeta alphaBeta;
    private final Quiescence quiescence;
    private final StackBoard board;
    private final Histories histories;
    private final SearchTrace trace;
    private final TableView table;
    private final Techniques use;
    private final Margins margins;

    ForwardPruning(AlphaBeta alphaBeta, Quiescence quiescence, Worker worker, TableView table, Techniques use) {
        this.alphaBeta = alphaBeta;
        this.quiescence = quiescence;
        this.board = worker.board;
        this.histories = worker.histories;
        this.trace = worker.trace;
        this.table = table;
        this.use = use;
        this.margins = use.margins;
    }

    /** Returns a score for a node with a null window without trying all its moves, or else {@link Scores#NONE}. */
    int prune(Frame frame, long entry, int depth, int beta, boolean expectsCutoff) {
        Ply state = board.top();
        int alpha = beta - 1;
        int tableScore = TranspositionTable.score(entry, frame.ply);
        int estimate = StaticScore.refined(frame.evaluation, entry, tableScore);

        // No lead over beta is safe for a side whose king is hunted.
        boolean isHunted = use.kingHunt && beta < margins.hunterLead && Threats.isCornered(state, frame.threats);
        boolean isAhead = estimate >= beta && !isHunted;

        // Reverse futility: so far ahead, this near the leaves, that the opponent cannot catch up.
        boolean isThreatened = (frame.threats & state.own() & ~state.pawns()) != 0;
        int lead = margins.reverseFutility(depth, frame, entry, isThreatened);
        if (use.reverseFutilityPruning && isAhead && depth <= margins.reverseFutilityDepth && estimate - lead >= beta) {
            return trace.end(NodeReason.REVERSE_FUTILITY, lead, beta + (estimate - beta) * 2 / 3);
        }

        // Razoring: so far behind that only a capture could help.
        if (use.razoring && depth <= margins.razoringDepth && estimate + margins.razoring(depth) <= alpha) {
            int score = probeCaptures(frame, depth, alpha, beta);
            if (alphaBeta.isAborted() || score <= alpha) {
                return trace.end(NodeReason.RAZORING, margins.razoring(depth), score);
            }
        }

        // Null move: if passing is good enough, a real move will be too. With only pawns left, zugzwang says no.
        if (use.nullMove && isAhead && expectsCutoff && mayPass(state, frame, depth, beta)) {
            int reduced = depth - margins.nullMoveReduction(depth, estimate - beta);
            frame.moveIsQuiet = false;
            int score = alphaBeta.descend(frame, Moves.NONE, reduced, alpha, beta, false);
            if (alphaBeta.isAborted() || (score >= beta && !isZugzwang(frame, reduced, beta))) {
                return trace.end(NodeReason.NULL_MOVE_CUTOFF, Scores.isMate(score) ? beta : score);
            }
        }

        // ProbCut: a capture that beats beta by far in a shallow search would beat it in a deep one too.
        int bar = beta + margins.probcut;
        int shallow = depth - Margins.PROBCUT_REDUCTION;
        boolean hasFailedBefore = TranspositionTable.depth(entry) >= shallow && tableScore < bar;
        if (use.probcut && shallow > 1 && !Scores.isMate(bar) && !hasFailedBefore) {
            int score = searchGoodCaptures(frame, TranspositionTable.move(entry), shallow, bar, expectsCutoff);
            if (alphaBeta.isAborted() || score >= bar) {
                return trace.end(
                        NodeReason.PROBCUT, margins.probcut, Scores.isMate(score) ? score : score - margins.probcut);
            }
        }
        return Scores.NONE;
    }

    private int probeCaptures(Frame frame, int depth, int alpha, int beta) {
        boolean wasPv = frame.wasPv;
        trace.revisit(NodeReason.RAZORING_TEST, margins.razoring(depth), 0, alpha, beta);
        int score = quiescence.quiesce(frame, 0, alpha, beta);
        trace.exit(score, alphaBeta.isAborted());
        frame.wasPv = wasPv;
        return score;
    }

    private boolean mayPass(Ply state, Frame frame, int depth, int beta) {
        return depth >= Margins.NULL_MOVE_MIN_DEPTH
                && frame.evaluation >= beta + margins.nullMoveLead(depth)
                && frame.parent.move != Moves.NONE
                && pieces(state) > 0;
    }

    private static int pieces(Ply state) {
        return Long.bitCount(state.own() & ~state.pawns() & ~state.kings());
    }

    /** A side with a single piece may have no harmless move, so it must show one in a search as shallow as the pass's. */
    private boolean isZugzwang(Frame frame, int depth, int beta) {
        if (depth <= 0 || pieces(board.top()) > 1) {
            return false;
        }
        frame.mustMove = true;
        trace.revisit(NodeReason.ZUGZWANG_TEST, 0, depth, beta - 1, beta);
        int score = alphaBeta.search(frame, depth, beta - 1, beta, false);
        trace.exit(score, alphaBeta.isAborted());
        frame.mustMove = false;
        return !alphaBeta.isAborted() && score < beta;
    }

    /** Tests whether a capture that wins enough material reaches the bar: in quiescence, which is cheap, and then deeper. */
    private int searchGoodCaptures(Frame frame, int tableMove, int depth, int bar, boolean expectsCutoff) {
        Ply state = board.top();
        frame.moveIsQuiet = false;
        frame.picker.begin(state, tableMove, true, use.moveOrdering);
        int move = nextGoodCapture(frame, bar);
        int best = -Scores.INFINITY;
        if (move == Moves.NONE) {
            return best;
        }
        trace.revisit(NodeReason.PROBCUT_TEST, margins.probcut, depth, bar - 1, bar);
        for (; move != Moves.NONE && !alphaBeta.isAborted(); move = nextGoodCapture(frame, bar)) {
            int score = alphaBeta.descend(frame, move, 0, bar - 1, bar, false);
            if (!alphaBeta.isAborted() && score >= bar) {
                trace.noteNext(NodeReason.SEARCHED_AGAIN);
                score = alphaBeta.descend(frame, move, depth - 1, bar - 1, bar, !expectsCutoff);
            }
            best = Math.max(best, score);
            if (!alphaBeta.isAborted() && score >= bar) {
                table.store(state, frame, move, score, depth, LOWER);
                break;
            }
        }
        trace.exit(best, alphaBeta.isAborted());
        return best;
    }

    private int nextGoodCapture(Frame frame, int bar) {
        int move;
        do {
            move = frame.picker.next(board.top(), frame, histories);
        } while (move != Moves.NONE && !Exchange.atLeast(board.top(), move, bar - frame.evaluation));
        return move;
    }
}
