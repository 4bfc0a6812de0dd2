package io.github.plyglass.impl.alphabeta;

import io.github.plyglass.chess.Move;
import io.github.plyglass.impl.chess.Exchange;
import io.github.plyglass.impl.chess.Moves;
import io.github.plyglass.impl.chess.Ply;
import io.github.plyglass.impl.driver.NodeCounter;
import io.github.plyglass.impl.driver.SearchRun;
import io.github.plyglass.tree.NodeReason;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The search at the root, where nothing is pruned and the best move of one iteration comes first in the next. */
final class RootSearch {
    private static final Comparator<RootMove> BY_PROMISE = (a, b) -> Integer.compare(b.promise, a.promise);

    /** A capture that loses material ranks with a quiet move that has done rather badly. */
    private static final int LOSING_CAPTURE_PROMISE = -20_000;

    private final Worker worker;
    private final Techniques use;
    private final NodeCounter counter;
    private final List<RootMove> moves;
    private final AlphaBeta alphaBeta;
    private @Nullable SearchRun audience;

    RootSearch(Worker worker, TranspositionTable table, Techniques use, NodeCounter counter, List<RootMove> moves) {
        this.worker = worker;
        this.use = use;
        this.counter = counter;
        this.moves = moves;
        this.alphaBeta = new AlphaBeta(worker, table, use, counter);
    }

    /** Has each root move announced to the run's listener. */
    void announceMovesTo(SearchRun run) {
        audience = run;
    }

    AlphaBeta alphaBeta() {
        return alphaBeta;
    }

    /**
     * Finds the best of the moves from {@code first} up to {@code end}, and puts it first among them. The tablebase
     * has ruled out any from {@code end} on.
     *
     * <p>Aspiration windows: the score seldom moves far between iterations, and a narrow window cuts off more. If the
     * score falls outside, the window is widened and the search repeated. After good news that is done less deeply,
     * since the move will probably be played whatever its exact score.
     */
    void searchLine(int depth, int first, int end, boolean hasEarlierScore) {
        int expected = moves.get(first).score;
        boolean aspires = use.aspirationWindows && hasEarlierScore && depth >= Margins.ASPIRATION_MIN_DEPTH;
        int width = aspires && !Scores.isMate(expected) ? use.margins.aspirationWindow(expected) : 2 * Scores.INFINITY;
        int alpha = Math.max(expected - width, -Scores.INFINITY);
        int beta = Math.min(expected + width, Scores.INFINITY);
        if (hasEarlierScore && use.moveOrdering) {
            orderByPromise(moves.subList(first + 1, end));
        }
        int reduction = 0;
        while (true) {
            int score = search(depth - reduction, first, end, alpha, beta);
            if (alphaBeta.isAborted() || (score > alpha && score < beta)) {
                return;
            }
            width += width / 2;
            if (score <= alpha) {
                reduction = 0;
                beta = (alpha + beta + 1) / 2;
                alpha = Math.max(score - width, -Scores.INFINITY);
            } else {
                beta = Math.min(score + width, Scores.INFINITY);
                boolean reduces = use.lateMoveReductions && !Scores.isMate(score);
                reduction = reduces ? Math.min(reduction + 1, Margins.ASPIRATION_MIN_DEPTH - 1) : 0;
            }
        }
    }

    /** Captures that lose nothing come first, and then the quiet moves by what the histories now say. */
    private void orderByPromise(List<RootMove> rivals) {
        Ply state = worker.board.top();
        for (RootMove rival : rivals) {
            if (Histories.isQuiet(state, rival.move)) {
                rival.promise = worker.root.picker.promise(state, worker.root, worker.histories, rival.move);
            } else {
                rival.promise = Exchange.atLeast(state, rival.move, 0) ? Integer.MAX_VALUE : LOSING_CAPTURE_PROMISE;
            }
        }
        rivals.sort(BY_PROMISE);
    }

    /** Searches the moves from {@code first} up to {@code end} within a window. Each that raises alpha moves to the front. */
    int search(int depth, int first, int end, int alpha, int beta) {
        Ply state = worker.board.top();
        Frame root = worker.root;
        SearchTrace trace = worker.trace;
        trace.enterRoot(depth, alpha, beta);
        alphaBeta.extensions().beginIteration(depth);
        alphaBeta.estimator().evaluate(state, root, TranspositionTable.MISS);
        root.wasPv = true;
        root.survey(state);
        root.child.killer = Moves.NONE;
        root.child.cutoffs = 0;
        root.child.child.cutoffs = 0;
        for (int i = 0; i < first; i++) {
            trace.skip(moves.get(i).move, NodeReason.EXCLUDED, 0);
        }

        int best = -Scores.INFINITY;
        for (int i = first; i < end && best < beta; i++) {
            RootMove candidate = moves.get(i);
            if (audience != null) {
                Move move = Moves.decode(candidate.move, audience.position().isChess960());
                audience.announceRootMove(depth, move, i + 1);
            }
            long nodesBefore = counter.nodes();
            int score = searchMove(state, candidate.move, i - first + 1, depth, alpha, beta);
            candidate.nodes += counter.nodes() - nodesBefore;
            if (alphaBeta.isAborted()) {
                break;
            }
            best = Math.max(best, score);
            if (score > alpha) {
                alpha = score;
                candidate.update(score, root);
                Collections.rotate(moves.subList(first, i + 1), 1);
            }
        }
        if (best >= alpha && !alphaBeta.isAborted()) {
            worker.histories.rewardRootMove(state, root, moves.get(first).move, depth);
        }
        for (int i = end; i < moves.size(); i++) {
            trace.skip(moves.get(i).move, NodeReason.TABLEBASE_RANK, 0);
        }
        trace.exit(best, alphaBeta.isAborted());
        return best;
    }

    private int searchMove(Ply state, int move, int moveCount, int depth, int alpha, int beta) {
        Frame root = worker.root;
        MoveInfo info = root.picker.describe(state, root, worker.histories, move, moveCount);
        int extension = alphaBeta.extensions().ofCheck(state, info, 0);
        return alphaBeta.searchMove(root, info, depth, extension, alpha, beta, false);
    }
}
