package io.github.plyglass.impl.alphabeta;

import static io.github.plyglass.impl.alphabeta.TranspositionTable.EXACT;
import static io.github.plyglass.impl.alphabeta.TranspositionTable.LOWER;
import static io.github.plyglass.impl.alphabeta.TranspositionTable.MISS;
import static io.github.plyglass.impl.alphabeta.TranspositionTable.UPPER;

import io.github.plyglass.impl.chess.LegalMoves;
import io.github.plyglass.impl.chess.Material;
import io.github.plyglass.impl.chess.Moves;
import io.github.plyglass.impl.chess.Pieces;
import io.github.plyglass.impl.chess.Ply;
import io.github.plyglass.impl.chess.StackBoard;
import io.github.plyglass.impl.driver.NodeCounter;
import io.github.plyglass.tree.NodeReason;

/**
 * The search below the root: fail-soft negamax with alpha-beta pruning. Start reading at {@link #search}.
 *
 * <p>A score is for the side to move. One at or below alpha only says "no better than this", and one at or above beta
 * "no worse". Once {@link #isAborted()}, scores mean nothing and every node returns at once.
 */
final class AlphaBeta {
    private final Worker worker;
    private final StackBoard board;
    private final Histories histories;
    private final SearchTrace trace;
    private final Pruning pruning;
    private final Reductions reductions;
    private final Extensions extensions;
    private final StaticScore estimator;
    private final TableView table;
    private final Techniques use;
    private final Margins margins;
    private final NodeCounter counter;
    private final Quiescence quiescence;
    private final ForwardPruning forwardPruning;

    private boolean aborted;
    private int deepestPly;

    AlphaBeta(Worker worker, TranspositionTable table, Techniques use, NodeCounter counter) {
        this.worker = worker;
        this.board = worker.board;
        this.histories = worker.histories;
        this.trace = worker.trace;
        this.pruning = new Pruning(use, worker.trace);
        this.reductions = new Reductions(use, worker.trace);
        this.extensions = new Extensions(this, use, worker.trace);
        this.estimator = new StaticScore(worker, use);
        this.table = new TableView(table, worker.pendingWrites(), use);
        this.use = use;
        this.margins = use.margins;
        this.counter = counter;
        this.quiescence = new Quiescence(this, worker, pruning, estimator, this.table, use);
        this.forwardPruning = new ForwardPruning(this, quiescence, worker, this.table, use);
    }

    /** Searches the position on the board. {@code expectsCutoff} is the guess that some move will reach beta. */
    int search(Frame frame, int depth, int alpha, int beta, boolean expectsCutoff) {
        Ply state = board.top();
        int ply = frame.ply;
        boolean isPv = beta - alpha > 1;
        boolean isSingularTest = frame.excluded != Moves.NONE;

        // Mate distance: if even mating at once would not beat a mate already found, there is nothing to look for.
        if (use.mateDistancePruning) {
            alpha = Math.max(alpha, Scores.matedAt(ply));
            beta = Math.min(beta, Scores.matingAt(ply + 1));
            if (alpha >= beta) {
                return trace.end(NodeReason.MATE_DISTANCE, alpha);
            }
        }

        // Static evaluation: the guess on which all pruning rests. It also shows how good the last move looks now.
        long entry = isSingularTest ? MISS : table.probe(state);
        boolean isTest = isSingularTest || frame.mustMove;
        if (!isTest) {
            frame.wasPv = isPv || TranspositionTable.wasPv(entry);
            estimator.evaluate(state, frame, entry);
            if (frame.knowsGainOfLastMove()) {
                histories.learnFromGain(frame, entry == MISS);
                depth += isPv ? 0 : reductions.hindsight(frame, depth);
            }
        }

        // Transposition table: an earlier search of this position may settle it, or at least suggest a move.
        int tableMove = TranspositionTable.move(entry);
        int tableScore = TranspositionTable.score(entry, ply);
        if (!isPv
                && TranspositionTable.depth(entry) >= depth
                && TableView.settles(state, entry, tableScore, beta, ply)) {
            if (tableScore >= beta) {
                histories.rewardTableMove(state, frame, tableMove, depth);
            }
            return trace.end(NodeReason.TABLE_HIT, tableScore);
        }
        if (!isTest) {
            frame.survey(state);
            frame.noteEntry(state, entry, depth, alpha);
        }
        frame.child.killer = Moves.NONE;
        frame.child.child.cutoffs = 0;

        // Forward pruning: a guess or a cheap test may settle the position, unless its king is about to be mated.
        if (!isPv && !isTest && !state.inCheck() && !Scores.isMate(beta)) {
            int score = forwardPruning.prune(frame, entry, depth, beta, expectsCutoff);
            if (score != Scores.NONE) {
                if (entry == MISS && !aborted) {
                    table.storeEvaluation(state, frame);
                }
                return score;
            }
        }

        frame.improving |= !isTest && !state.inCheck() && frame.evaluation >= beta;

        // Internal iterative reduction: with no move to try first the search is costly, so find one cheaply.
        boolean lacksMove = tableMove == Moves.NONE && !isSingularTest && (isPv || expectsCutoff);
        if (use.internalIterativeReductions && lacksMove && depth >= margins.internalReductionDepth) {
            trace.note(NodeReason.INTERNAL_REDUCTION, 1);
            depth--;
        }

        // The moves, the most promising first.
        MovePicker picker = isSingularTest ? frame.singularPicker : frame.picker;
        picker.begin(state, tableMove, false, use.moveOrdering);
        boolean hasSingleReply = extensions.hasSingleReply(state, ply);
        int best = -Scores.INFINITY;
        int bestMove = Moves.NONE;
        int moveCount = 0;
        while (best < beta) {
            // Pruning: once some move avoids mate, skip those that look hopeless. What they might reach still counts.
            boolean mayPrune = !Scores.isMated(best);
            if (mayPrune) {
                best = Math.max(best, pruning.dropQuietsIfHopeless(state, frame, picker, moveCount + 1, depth, alpha));
            }
            int move = picker.next(state, frame, histories);
            if (move == Moves.NONE) {
                break;
            } else if (move == frame.excluded) {
                trace.skip(move, NodeReason.EXCLUDED, 0);
                continue;
            }
            MoveInfo info = picker.describe(state, frame, histories, move, ++moveCount);
            int worthIfPruned = mayPrune ? pruning.prune(state, frame, info, depth, alpha) : Scores.NONE;
            if (worthIfPruned != Scores.NONE) {
                best = Math.max(best, worthIfPruned);
                continue;
            }
            table.prefetch(state, move);

            // Extensions. If the singular test finds a second move that reaches beta, that is a cutoff already.
            int extension;
            if (hasSingleReply) {
                extension = 1;
                trace.noteNext(NodeReason.SINGLE_REPLY_EXTENSION, 1);
            } else if (move == tableMove && extensions.maybeSingular(entry, tableScore, depth, ply)) {
                int margin = margins.singular(depth, frame.wasPv && !isPv);
                int bar = tableScore - margin;
                int others = extensions.searchOthers(frame, move, depth, bar, margin, expectsCutoff);
                if (aborted || others >= Math.max(bar, beta)) {
                    return trace.end(NodeReason.MULTI_CUT, Scores.isMate(others) ? Math.max(bar, beta) : others);
                }
                extension = extensions.ofSingular(info, bar - others, isPv, expectsCutoff, tableScore >= beta);
            } else {
                extension = extensions.ofCheck(state, info, ply);
            }

            // The search of the move itself.
            frame.best = best;
            int score = searchMove(frame, info, depth, extension, alpha, beta, expectsCutoff);
            if (aborted) {
                return 0;
            }
            picker.remember(move);

            // Alpha-beta: a move that reaches beta refutes the opponent's last, and the rest do not matter.
            best = Math.max(best, score);
            if (score > alpha) {
                bestMove = move;
                if (isPv) {
                    frame.extendLine(move);
                }
                alpha = score < beta ? score : alpha;
            }
        }

        // No move: checkmate or stalemate.
        if (moveCount == 0) {
            if (isSingularTest) {
                return alpha;
            }
            return state.inCheck()
                    ? trace.end(NodeReason.CHECKMATE, Scores.matedAt(ply))
                    : trace.end(NodeReason.STALEMATE, Scores.DRAW);
        }

        // The best move rises in the histories, and the more so if its cutoff was unexpected.
        if (best >= beta) {
            frame.cutoffs++;
            boolean isUnexpected =
                    (!state.inCheck() && frame.evaluation <= alpha) || best > beta + margins.historyBonusMargin;
            histories.learn(state, frame, picker, bestMove, isUnexpected ? depth + 1 : depth);
            best = estimator.damped(best, beta, depth);
        } else if (bestMove != Moves.NONE) {
            histories.learn(state, frame, picker, bestMove, depth);
        }

        // Remember the result, how far off the evaluation was, and a last move to which there was no answer.
        if (!isSingularTest) {
            int bound = best >= beta ? LOWER : bestMove == Moves.NONE ? UPPER : EXACT;
            table.store(state, frame, bestMove, best, depth, bound);
            estimator.learn(state, frame, bestMove, best, depth, bound);
            if (bound == UPPER && (isPv || expectsCutoff)) {
                histories.rewardLastMove(frame, depth, best);
            }
        }
        return best;
    }

    /**
     * Principal variation search. The first move is probably the best, so each later one is only tested against alpha,
     * with a null window and perhaps less deeply. One that passes the test is searched again properly.
     */
    int searchMove(
            Frame frame, MoveInfo info, int nodeDepth, int extension, int alpha, int beta, boolean expectsCutoff) {
        boolean isPv = beta - alpha > 1;
        int move = info.move;
        int depth = nodeDepth - 1 + extension;
        int reduction = reductions.of(frame, info, nodeDepth, alpha, isPv || frame.ply == 0, expectsCutoff);
        int reduced = Math.max(depth - reduction, Math.min(depth, 1));
        boolean isReduced = reduced < depth;
        int testDepth = depth;
        frame.moveIsQuiet = info.isQuiet;
        if (isReduced) {
            trace.noteNext(NodeReason.REDUCED, depth - reduced);
            frame.reduction = depth - reduced;
            int score = descend(frame, move, reduced, alpha, alpha + 1, true);
            frame.reduction = 0;
            if (aborted || score <= alpha) {
                return score;
            }
            depth += frame.ply == 0 ? 0 : margins.secondSearchChange(depth, score - frame.best);
            if (depth <= reduced && !isPv) {
                return score;
            }
            testDepth = depth;
            trace.noteNext(NodeReason.SEARCHED_AGAIN);
        } else if (reduction < 0 && extensions.areAllowed(frame.ply)) {
            trace.noteNext(NodeReason.PROMISING_MOVE_EXTENSION, 1);
            testDepth++;
        }
        if (testDepth > depth || (isPv && info.number > 1 && use.principalVariationSearch)) {
            int score = descend(frame, move, testDepth, alpha, alpha + 1, true);
            if (aborted || score <= alpha || !isPv) {
                return score;
            }
            trace.noteNext(NodeReason.SEARCHED_AGAIN);
        }
        int score = descend(frame, move, depth, alpha, beta, !isPv && !expectsCutoff);
        if (isReduced && !aborted && score > alpha) {
            histories.rewardSecondSearch(frame);
        }
        return score;
    }

    /** One node: makes a move, scores the position after it, and takes it back. The window is the mover's. */
    int descend(Frame frame, int move, int depth, int alpha, int beta, boolean expectsCutoff) {
        if (!counter.count()) {
            aborted = true;
            trace.cancelNext();
            return 0;
        }
        frame.move = move;
        frame.context = move == Moves.NONE ? Frame.NO_CONTEXT : Histories.context(board.top(), move);
        frame.victim = move == Moves.NONE ? Pieces.NONE : board.top().capturedBy(move);
        worker.make(move);
        trace.enter(move, depth, -beta, -alpha);
        int score = visit(frame.child, depth, -beta, -alpha, expectsCutoff);
        trace.exit(score, aborted);
        worker.unmake(move);
        return -score;
    }

    /** Scores a position that has just been reached: by the rules if they end the game, and otherwise by searching. */
    private int visit(Frame frame, int depth, int alpha, int beta, boolean expectsCutoff) {
        Ply state = board.top();
        frame.lineLength = 0;
        deepestPly = Math.max(deepestPly, frame.ply);
        if (board.isDrawByRepetition()) {
            return trace.end(NodeReason.REPETITION, Scores.DRAW);
        } else if (state.halfmoveClock() >= 100 && !isCheckmate(state)) {
            return trace.end(NodeReason.FIFTY_MOVES, Scores.DRAW);
        } else if (Material.isInsufficient(state)) {
            return trace.end(NodeReason.INSUFFICIENT_MATERIAL, Scores.DRAW);
        } else if (use.upcomingRepetition && beta <= Scores.DRAW && beta - alpha == 1 && board.canRepeat()) {
            return trace.end(NodeReason.UPCOMING_REPETITION, Scores.DRAW);
        } else if (frame.ply >= Scores.MAX_PLY || (depth <= 0 && !use.quiescence)) {
            return horizon(state, frame);
        } else if (depth <= 0) {
            return quiescence.quiesce(frame, depth, alpha, beta);
        }
        int known = worker.tablebase.score(state, frame.ply, depth);
        return known == Scores.NONE
                ? search(frame, depth, alpha, beta, expectsCutoff)
                : searchForMate(frame, known, depth, alpha, beta, expectsCutoff);
    }

    /** A tablebase result ends the visit, unless a mate would make a difference. Only a mate can then replace it. */
    private int searchForMate(Frame frame, int known, int depth, int alpha, int beta, boolean expectsCutoff) {
        if (Scores.isMate(known) && (known > 0 ? known < beta : known > alpha)) {
            int score = search(frame, depth, alpha, beta, expectsCutoff);
            if (known > 0 ? score > known : score < known) {
                return score;
            }
            frame.lineLength = 0;
        }
        return trace.end(NodeReason.TABLEBASE, known);
    }

    private int horizon(Ply state, Frame frame) {
        if (isCheckmate(state)) {
            return trace.end(NodeReason.CHECKMATE, Scores.matedAt(frame.ply));
        }
        int evaluation = worker.evaluate();
        trace.evaluated(evaluation);
        return trace.end(NodeReason.HORIZON, evaluation);
    }

    private static boolean isCheckmate(Ply state) {
        return state.inCheck() && LegalMoves.count(state) == 0;
    }

    Extensions extensions() {
        return extensions;
    }

    StaticScore estimator() {
        return estimator;
    }

    boolean isAborted() {
        return aborted;
    }

    int deepestPly() {
        return deepestPly;
    }

    double tableHitRate() {
        return table.hitRate();
    }
}
