package io.github.plyglass.impl.rating;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.eval.Score;
import io.github.plyglass.impl.chess.ImmutablePosition;
import io.github.plyglass.impl.chess.Moves;
import io.github.plyglass.impl.chess.Pieces;
import io.github.plyglass.impl.chess.State;
import io.github.plyglass.impl.chess.Threats;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.tree.TreeRecorder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.BooleanSupplier;

/**
 * Searches the moves that came to mind, a ply deeper each time, until the rating's node budget is spent. Any other move
 * joins them only if it proves better than all of them.
 */
public final class Calculation {
    private static final int MOST_SUGGESTED = 10;
    private static final double LEAST_INSTINCT = 0.008;

    private static final int NODES_AT_LOWEST_RATING = 2500;
    private static final double POINTS_TO_DOUBLE_NODES = 550;

    /** Up to this depth each candidate gets an exact score. After it, those far behind are only checked for a revival. */
    private static final int EXACT_DEPTH = 3;

    private static final int FAR_BEHIND = 70;
    private static final int WINDOW = 30;

    /** The centipawns by which a move that did not come to mind must beat the others. */
    private static final int SURPRISE = 10;

    private final Game game;
    private final State state;
    private final int rating;
    private final List<ConsideredMove> candidates = new ArrayList<>();
    private final List<ConsideredMove> others = new ArrayList<>();
    private final int[] bestScores = new int[ConsideredMove.MAX_DEPTH + 1];
    private int depth;

    Calculation(Game game, int rating, int[] moves, double[] instincts) {
        this.game = game;
        this.state = ImmutablePosition.stateOf(game.position());
        this.rating = rating;
        for (int i = 0; i < moves.length; i++) {
            others.add(new ConsideredMove(moves[i], instincts[i]));
        }
        others.sort(Comparator.comparingDouble(move -> -move.instinct));
        do {
            candidates.add(others.remove(0));
        } while (candidates.size() < MOST_SUGGESTED && !others.isEmpty() && others.get(0).instinct >= LEAST_INSTINCT);
        candidates.forEach(move -> move.noticedAt = 0);
    }

    void run(Lookahead search, int depthLimit, BooleanSupplier mayCountNode, TreeRecorder recorder) {
        int budget = (int)
                (NODES_AT_LOWEST_RATING * StrictMath.pow(2, (rating - Searcher.MIN_RATING) / POINTS_TO_DOUBLE_NODES));
        search.setUp(game, budget, mayCountNode, recorder);
        bestScores[0] = search.evaluate();
        candidates.forEach(move -> move.scores[0] = bestScores[0]);
        // An iteration costs about as much as all before it.
        while (depth < Math.min(depthLimit, ConsideredMove.MAX_DEPTH) && search.nodesLeft() > budget / 2) {
            recorder.beginIteration(depth + 1);
            recorder.enterRoot(depth + 1, -Score.INFINITY, Score.INFINITY);
            if (!deepen(search, depth + 1)) {
                recorder.abortIteration();
                break;
            }
            depth++;
            recorder.exit(bestScore());
            recorder.endIteration(bestScore(), line(Collections.max(candidates, Comparator.comparingInt(this::score))));
        }
        search.finish();
        candidates.removeIf(move -> move.noticedAt > depth);
    }

    /** Returns false if the nodes ran out. */
    private boolean deepen(Lookahead search, int next) {
        List<ConsideredMove> bestFirst = new ArrayList<>(candidates);
        bestFirst.sort(Comparator.comparingInt(move -> -move.scores[depth]));
        List<ConsideredMove> dismissed = new ArrayList<>();
        int best = -Score.INFINITY;
        for (ConsideredMove move : bestFirst) {
            int bar = best - FAR_BEHIND;
            if (next > EXACT_DEPTH && centipawnsLost(move) > FAR_BEHIND && !beats(search, move, next, bar)) {
                dismissed.add(move);
            } else {
                best = Math.max(best, scoreExactly(search, move, next, move.scores[depth]));
            }
        }
        for (ConsideredMove move : others) {
            if (move.noticedAt > next && beats(search, move, next, best + (isMate(best) ? 0 : SURPRISE))) {
                move.noticedAt = next;
                candidates.add(move);
                best = Math.max(best, scoreExactly(search, move, next, best + WINDOW));
            }
        }
        for (ConsideredMove move : dismissed) {
            int earlier = move.scores[depth];
            int shifted = isMate(earlier) || isMate(best) || isMate(bestScores[depth])
                    ? earlier
                    : earlier + best - bestScores[depth];
            move.scores[next] = Math.min(best, shifted);
        }
        bestScores[next] = best;
        return !search.isAborted();
    }

    private static boolean isMate(int score) {
        return Math.abs(score) > Score.MAX_CENTIPAWNS;
    }

    private boolean beats(Lookahead search, ConsideredMove move, int plies, int bar) {
        boolean isQuiet = state.capturedBy(move.code) == Pieces.NONE && !Threats.givesCheck(state, move.code);
        if (isQuiet && plies > EXACT_DEPTH && search.score(move.code, plies - 1, bar, bar + 1) <= bar) {
            return false;
        }
        return search.score(move.code, plies, bar, bar + 1) > bar && !search.isAborted();
    }

    private static int scoreExactly(Lookahead search, ConsideredMove move, int plies, int guess) {
        int score = search.score(move.code, plies, guess - WINDOW, guess + WINDOW);
        if (score <= guess - WINDOW) {
            score = search.score(move.code, plies, -Score.INFINITY, guess);
        } else if (score >= guess + WINDOW) {
            score = search.score(move.code, plies, guess, Score.INFINITY);
        }
        move.scores[plies] = score;
        if (!search.isAborted()) {
            move.line = search.line(move.code, Math.max(2, plies));
        }
        return score;
    }

    public Game game() {
        return game;
    }

    State state() {
        return state;
    }

    public int rating() {
        return rating;
    }

    /** Returns the depth of the last finished iteration. */
    public int depth() {
        return depth;
    }

    /** Returns the moves that were calculated: first those that came to mind, the likeliest first. */
    public List<ConsideredMove> candidates() {
        return candidates;
    }

    /** Returns the logit that intuition gives each candidate. */
    public double[] instinctLogits() {
        return candidates.stream()
                .mapToDouble(move -> StrictMath.log(Math.max(move.instinct, Double.MIN_NORMAL)))
                .toArray();
    }

    int bestScore() {
        return bestScores[depth];
    }

    int score(ConsideredMove move) {
        return move.scores[depth];
    }

    List<Move> line(ConsideredMove move) {
        List<Move> line = new ArrayList<>();
        for (int code : move.line) {
            line.add(Moves.decode(code, state.isChess960()));
        }
        return line;
    }

    int centipawnsLost(ConsideredMove move) {
        return ConsideredMove.centipawns(bestScore()) - ConsideredMove.centipawns(score(move));
    }

    /** Returns the expected score that a move seemed to give away at a depth. */
    double loss(ConsideredMove move, int plies) {
        return ConsideredMove.expectedScore(bestScores[plies]) - ConsideredMove.expectedScore(move.scores[plies]);
    }
}
