package io.github.plyglass.impl.alphabeta;

import static io.github.plyglass.impl.alphabeta.TranspositionTable.EXACT;
import static io.github.plyglass.impl.alphabeta.TranspositionTable.LOWER;
import static io.github.plyglass.impl.alphabeta.TranspositionTable.MISS;
import static io.github.plyglass.impl.alphabeta.TranspositionTable.UPPER;

import io.github.plyglass.impl.chess.Exchange;
import io.github.plyglass.impl.chess.LegalMoves;
import io.github.plyglass.impl.chess.Material;
import io.github.plyglass.impl.chess.Moves;
import io.github.plyglass.impl.chess.Pieces;
import io.github.plyglass.impl.chess.Ply;
import io.github.plyglass.impl.chess.StackBoard;
import io.github.plyglass.impl.chess.Threats;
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
    private final StaticScore estimator;
    private final TableView table;
    private final Techniques use;
    private final Margins margins;
    private final NodeCounter counter;
    private final Quiescence quiescence;
    private final ForwardPruning forwardPruning;

    private boolean aborted;
    private int rootDepth;
    private int deepestPly;

    AlphaBeta(Worker worker, TranspositionTable table, Techniques use, NodeCounter counter) {
        this.worker = worker;
        this.board = worker.board;
        this.histories = worker.histories;
        this.trace = worker.trace;
        this.pruning = new Pruning(use, worker.trace);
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

        // Transposition table: an earlier search of this position may settle it, or at least suggest a move.
        long entry = isSingularTest ? MISS : table.probe(state);
        int tableMove = TranspositionTable.move(entry);
        int tableScore = TranspositionTable.score(entry, ply);
        if (!isPv
                && TranspositionTable.depth(entry) >= depth
                && TableView.settles(state, entry, tableScore, beta, ply)) {
            return trace.end(NodeReason.TABLE_HIT, tableScore);
        }

        // Static evaluation: the guess on which all pruning rests. It also shows how good the last move looks now.
        boolean isTest = isSingularTest || frame.mustMove;
        if (!isTest) {
            frame.survey(state);
            frame.wasPv = isPv || TranspositionTable.wasPv(entry);
            frame.expectsCapture = tableMove != Moves.NONE && !Histories.isQuiet(state, tableMove);
            estimator.evaluate(state, frame, entry);
            if (frame.knowsGainOfLastMove()) {
                histories.learnFromGain(frame, entry == MISS);
                depth += isPv ? 0 : pruning.hindsight(frame, depth);
            }
        }
        frame.child.killer = Moves.NONE;
        frame.child.child.cutoffs = 0;

        // Forward pruning: a guess or a cheap test may settle the position, unless its king is about to be mated.
        if (!isPv && !isTest && !state.inCheck() && !Scores.isMate(beta)) {
            int score = forwardPruning.prune(frame, entry, depth, beta, expectsCutoff);
            if (score != Scores.NONE) {
                return score;
            }
        }

        frame.improving |= !state.inCheck() && frame.evaluation >= beta;

        // Internal iterative reduction: with no move to try first the search is costly, so find one cheaply.
        boolean lacksMove = tableMove == Moves.NONE && !isSingularTest && (isPv || expectsCutoff);
        if (use.internalIterativeReductions && lacksMove && depth >= Margins.INTERNAL_REDUCTION_MIN_DEPTH) {
            trace.note(NodeReason.INTERNAL_REDUCTION, 1);
            depth--;
        }

        // The moves, the most promising first.
        MovePicker picker = isSingularTest ? frame.singularPicker : frame.picker;
        picker.begin(state, tableMove, false, use.moveOrdering);
        boolean hasOneReply =
                use.singleReplyExtension && state.inCheck() && mayExtend(ply) && LegalMoves.count(state) == 1;
        int best = -Scores.INFINITY;
        int bestMove = Moves.NONE;
        int moveCount = 0;
        for (int move; (move = picker.next(state, frame, histories)) != Moves.NONE; ) {
            if (move == frame.excluded) {
                trace.skip(move, NodeReason.EXCLUDED, 0);
                continue;
            }
            moveCount++;
            boolean quiet = Histories.isQuiet(state, move);
            boolean checks = Threats.givesCheck(state, move);
            int history = quiet ? histories.quiet(state, frame, move) : histories.capture(state, move);

            // Pruning: once some move avoids mate, skip those that look hopeless.
            if (!Scores.isMated(best)
                    && pruning.skips(state, frame, move, moveCount, depth, alpha, quiet, checks, history)) {
                continue;
            }

            table.prefetch(state, move);

            // Extensions: the only answer to a check goes deeper, as do a safe check and a move far above the rest.
            int extension = 0;
            if (hasOneReply) {
                extension = 1;
                trace.noteNext(NodeReason.SINGLE_REPLY_EXTENSION, 1);
            } else if (move == tableMove && maybeSingular(entry, tableScore, depth, ply)) {
                int bar = tableScore - margins.singular(depth);
                int others = searchOthers(frame, move, depth, bar, expectsCutoff);
                if (aborted || (others >= bar && bar >= beta)) {
                    return trace.end(NodeReason.MULTI_CUT, bar);
                }
                extension = pruning.singularExtension(others, bar, isPv, expectsCutoff || tableScore >= beta);
                trace.noteNext(extension > 0 ? NodeReason.SINGULAR_EXTENSION : NodeReason.REDUCED, Math.abs(extension));
            } else if (checks && extendsCheck(state, move, ply)) {
                extension = 1;
                trace.noteNext(NodeReason.CHECK_EXTENSION, 1);
            }

            // Late move reduction, and the search of the move itself.
            frame.movesQuietly = quiet;
            frame.best = best;
            int reduction =
                    pruning.reduction(frame, move, moveCount, depth, alpha, checks, history, isPv, expectsCutoff);
            int score =
                    searchMove(frame, move, moveCount, depth - 1 + extension, reduction, alpha, beta, expectsCutoff);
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
                if (score >= beta) {
                    frame.cutoffs++;
                    boolean surprises =
                            (!state.inCheck() && frame.evaluation <= alpha) || score > beta + margins.surprise;
                    histories.learn(state, frame, picker, move, surprises ? depth + 1 : depth);
                    break;
                }
                alpha = score;
            }
            if (!Scores.isMated(best)) {
                pruning.dropQuietsIfHopeless(state, frame, picker, moveCount + 1, depth, alpha);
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
            Frame frame,
            int move,
            int moveCount,
            int depth,
            int reduction,
            int alpha,
            int beta,
            boolean expectsCutoff) {
        boolean isPv = beta - alpha > 1;
        int reduced = Math.max(depth - reduction, Math.min(depth, 1));
        if (reduced < depth) {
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
            trace.noteNext(NodeReason.SEARCHED_AGAIN);
        }
        if (isPv && moveCount > 1 && use.principalVariationSearch) {
            int score = descend(frame, move, depth, alpha, alpha + 1, true);
            if (aborted || score <= alpha) {
                return score;
            }
            trace.noteNext(NodeReason.SEARCHED_AGAIN);
        }
        return descend(frame, move, depth, alpha, beta, !isPv && !expectsCutoff);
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

    private boolean maybeSingular(long entry, int tableScore, int depth, int ply) {
        return use.singularExtensions
                && depth >= Margins.SINGULAR_MIN_DEPTH
                && mayExtend(ply)
                && TranspositionTable.depth(entry) >= depth - Margins.SINGULAR_ENTRY_SLACK
                && (TranspositionTable.bound(entry) & LOWER) != 0
                && !Scores.isMate(tableScore);
    }

    /** Tests at half the depth whether any move but one reaches the bar. */
    private int searchOthers(Frame frame, int move, int depth, int bar, boolean expectsCutoff) {
        frame.excluded = move;
        trace.revisit(NodeReason.SINGULAR_TEST, margins.singular(depth), (depth - 1) / 2, bar - 1, bar);
        int score = search(frame, (depth - 1) / 2, bar - 1, bar, expectsCutoff);
        trace.exit(score, aborted);
        frame.excluded = Moves.NONE;
        return score;
    }

    boolean extendsCheck(Ply state, int move, int ply) {
        return use.checkExtension && mayExtend(ply) && Exchange.atLeast(state, move, 0);
    }

    /** Lines are extended only up to twice the iteration's depth, or perpetual checks would never end. */
    private boolean mayExtend(int ply) {
        return ply < 2 * rootDepth;
    }

    void beginIteration(int depth) {
        rootDepth = depth;
    }

    StaticScore estimator() {
        return estimator;
    }

    Pruning pruning() {
        return pruning;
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
