package io.github.plyglass.impl.alphabeta;

import io.github.plyglass.chess.Move;
import io.github.plyglass.eval.Score;
import io.github.plyglass.impl.chess.Moves;
import io.github.plyglass.impl.chess.Ply;
import io.github.plyglass.impl.driver.NodeCounter;
import io.github.plyglass.impl.driver.SearchRun;
import io.github.plyglass.search.StopReason;
import io.github.plyglass.search.Variation;
import io.github.plyglass.tree.TreeRecorder;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One thread's search, a ply deeper each time. The shallow iterations cost little, there is always a finished one to
 * play from, and what each leaves in the table and the histories orders the moves of the next.
 */
final class IterativeDeepening {
    private static final int MAX_DEPTH = 100;

    /** The fewest nodes that an attempt at a mate proof gets. */
    private static final long LEAST_PROOF_NODES = 20_000;

    private final SearchRun run;
    private final Worker worker;
    private final TranspositionTable table;
    private final Techniques use;
    private final Skill skill;
    private final @Nullable TablebaseRoot ranking;
    private final NodeCounter counter;
    private final List<RootMove> moves = new ArrayList<>();
    private final RootSearch root;
    private final boolean chess960;

    IterativeDeepening(
            SearchRun run,
            Worker worker,
            TranspositionTable table,
            Techniques use,
            Skill skill,
            @Nullable TablebaseRoot ranking,
            NodeCounter counter) {
        this.ranking = ranking;
        this.run = run;
        this.worker = worker;
        this.table = table;
        this.use = use;
        this.skill = skill;
        this.counter = counter;
        this.chess960 = run.position().isChess960();
        worker.setUp(run.game(), use, skill);
        orderRootMoves();
        if (ranking != null) {
            ranking.prepare(moves, worker.tablebase);
        }
        this.root = new RootSearch(worker, table, use, counter, moves);
    }

    private void orderRootMoves() {
        Ply state = worker.board.top();
        List<Move> allowed = run.limits().rootMoves();
        long entry = use.transpositionTable ? table.probe(state.key()) : TranspositionTable.MISS;
        MovePicker picker = worker.root.picker;
        worker.root.survey(state);
        picker.begin(state, TranspositionTable.move(entry), false, use.moveOrdering);
        for (int move; (move = picker.next(state, worker.root, worker.histories)) != Moves.NONE; ) {
            if (allowed.isEmpty() || allowed.contains(Moves.decode(move, chess960))) {
                moves.add(new RootMove(move));
            }
        }
    }

    /** Lazy SMP: a helper searches the same tree and reports nothing. What it stores in the table speeds the others up. */
    void help(int helperNumber) {
        if (worker.pendingWrites() != null) {
            worker.histories.shuffleTies(worker.board.top().key() + helperNumber);
        }
        int firstDepth = 1 + helperNumber % 2;
        for (int depth = firstDepth; depth <= MAX_DEPTH && !root.alphaBeta().isAborted(); depth++) {
            searchLine(depth, 0, depth > firstDepth);
        }
    }

    /** Chooses a move to fall back on before anything is searched, so that there is always a sensible answer. */
    void chooseContingencyMove() {
        moves.get(0).score = worker.evaluate();
        run.finishWith(0, variations(1));
    }

    /** Searches as the main thread, whose iterations are the result. */
    void lead() {
        TreeRecorder recorder = run.recorder();
        root.announceMovesTo(run);
        int lines = Math.min(run.limits().multiPv(), moves.size());
        int firstDepth = use.iterativeDeepening || run.depthLimit() > MAX_DEPTH ? 1 : run.depthLimit();
        for (int depth = firstDepth; depth <= MAX_DEPTH; depth++) {
            recorder.beginIteration(depth);
            RootMove earlierBest = moves.get(0);
            for (int line = 0; line < lines && !root.alphaBeta().isAborted(); line++) {
                searchLine(depth, line, depth > firstDepth);
            }
            publishStatistics();
            if (root.alphaBeta().isAborted()) {
                recorder.abortIteration();
                if (use.unfinishedIterations
                        && depth > firstDepth
                        && lines == 1
                        && hasOvertaken(moves.get(0), earlierBest)) {
                    run.finishWith(depth - 1, variations(1));
                }
                return;
            }
            moves.subList(0, lines).sort(Comparator.comparingInt(move -> -move.worth()));
            boolean mateIsRuledOut = run.limits().mate().isPresent() && !proveMate(depth);

            List<Variation> variations = run.checked(variations(lines));
            recorder.endIteration(
                    variations.get(0).score().value(), variations.get(0).moves());
            if (mateIsRuledOut) {
                run.conclude(StopReason.NO_MATE);
            }
            if (!run.report(depth, variations)) {
                return;
            } else if (skill.hasSeenEnough(counter.nodes())) {
                run.conclude(StopReason.SKILL);
                return;
            }
        }
    }

    /**
     * A move that beat the best one at the unfinished depth is the better guess. Its score is only a lower bound, though,
     * which must not pass for a proof of being mated.
     */
    private boolean hasOvertaken(RootMove leader, RootMove earlierBest) {
        return leader.move != earlierBest.move && ranking == null && !Scores.isMated(leader.score);
    }

    private void searchLine(int depth, int first, boolean hasEarlierScore) {
        if (ranking == null) {
            root.searchLine(depth, first, moves.size(), hasEarlierScore);
        } else {
            ranking.searchLine(root, moves, depth, first, hasEarlierScore);
            ranking.cutAtFirstMistake(moves.get(first), worker);
        }
    }

    /**
     * Pruning can hide a mate. So once the iterations are deep enough to have seen one and have not, the exact techniques
     * alone look for it. Each attempt gets as many nodes as have been used, since a deeper iteration may be quicker.
     *
     * @return false if there is certainly no mate within the limit
     */
    private boolean proveMate(int depth) {
        int plies = 2 * run.limits().mate().orElseThrow() - 1;
        int worstMate = Scores.matingAt(plies);
        if (depth < plies || moves.get(0).score >= worstMate) {
            return true;
        }
        boolean isLastChance = depth >= Math.min(run.depthLimit(), MAX_DEPTH);
        counter.pauseAt(isLastChance ? Long.MAX_VALUE : 2 * counter.nodes() + LEAST_PROOF_NODES);
        RootSearch proof = new RootSearch(worker, table, use.forMateProof(), counter, moves);
        int score = proof.search(plies, 0, moves.size(), worstMate - 1, Score.INFINITY);
        counter.pauseAt(Long.MAX_VALUE);
        return proof.alphaBeta().isAborted() || score >= worstMate;
    }

    private List<Variation> variations(int count) {
        List<Variation> variations = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            variations.add(moves.get(i).variation(chess960, worker.tablebase));
        }
        return variations;
    }

    private void publishStatistics() {
        run.progress().setSelectiveDepth(root.alphaBeta().deepestPly());
        run.progress().setBestMoveShare(moves.get(0).nodes / (double) Math.max(1, counter.nodes()));
        run.progress().setTableHitRate(root.alphaBeta().tableHitRate());
        run.progress().setTableFill(table.fill());
    }
}
