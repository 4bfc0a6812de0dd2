package io.github.plyglass.impl.review;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.play.Judgement;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.Searcher;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Future;
import java.util.function.Supplier;

/**
 * Judges every legal move in the positions of a game's errors, so that the page can judge a pupil's try. Most moves are plainly
 * bad, and a quick search shows it. Only those that may be good enough are searched again.
 */
record Alternatives(Supplier<? extends Searcher> searchers, int workers, SearchLimits limits) {
    /** Every move gets this part of the work that the review gave a position. */
    private static final int FIRST_LOOK_DIVISOR = 50;

    /** How many times that work a move gets that may be good, and then one that is close to being an error. */
    private static final int SECOND_LOOK = 6;

    private static final int THIRD_LOOK = 20;
    private static final double CLOSE_CALL = 0.01;
    private static final int LEAST_PLIES = 2;

    /** A legal move's verdict, and the line that starts with the move. */
    record Alternative(Verdict verdict, BestPlay line) {}

    /** Returns for each error the legal moves of its position, in their order. */
    Map<ExplainedMove, List<Alternative>> judge(List<ExplainedMove> errors) throws InterruptedException {
        Map<ExplainedMove, List<Alternative>> judged = new HashMap<>();
        try (SearcherPool pool = new SearcherPool(searchers, workers, limits)) {
            List<Future<List<Alternative>>> started = new ArrayList<>();
            errors.forEach(error -> started.add(pool.submit(searcher -> judge(error, searcher))));
            for (int i = 0; i < errors.size(); i++) {
                judged.put(errors.get(i), SearcherPool.await(started.get(i)));
            }
        }
        return judged;
    }

    private List<Alternative> judge(ExplainedMove error, Searcher searcher) throws InterruptedException {
        Game game = error.verdict().game();
        Appraisal best = error.verdict().best();
        List<Alternative> alternatives = new ArrayList<>();
        try (Appraiser appraiser = new Appraiser(searcher, new Effort(new Effort(limits).share(FIRST_LOOK_DIVISOR)))) {
            for (Move move : game.position().legalMoves()) {
                if (move.equals(error.move())) {
                    alternatives.add(new Alternative(error.verdict(), playedLine(error)));
                } else if (move.equals(error.best())) {
                    alternatives.add(new Alternative(new Verdict(game, best, best), bestLine(error)));
                } else {
                    Verdict verdict = weigh(game, move, best, appraiser);
                    Appraisal worth = verdict.played();
                    alternatives.add(new Alternative(
                            verdict, appraiser.trials().playOut(game, worth.line(), worth.score(), LEAST_PLIES)));
                }
            }
        }
        return alternatives;
    }

    private static Verdict weigh(Game game, Move move, Appraisal best, Appraiser appraiser)
            throws InterruptedException {
        Game next = game.play(move);
        Appraisal after = appraiser.appraise(next);
        if (Verdict.of(game, move, best, after).judgement().compareTo(Judgement.INACCURACY) <= 0) {
            Appraisal quick = after;
            after = appraiser.deepen(next, quick, SECOND_LOOK);
            if (Math.abs(Verdict.of(game, move, best, after).loss() - Verdict.INACCURACY) < CLOSE_CALL) {
                after = appraiser.deepen(next, quick, THIRD_LOOK);
            }
        }
        return Verdict.of(game, move, best, after);
    }

    /** Returns the move and the best play after it. */
    static BestPlay playedLine(ExplainedMove move) {
        List<Move> moves = new ArrayList<>(List.of(move.move()));
        moves.addAll(move.line());
        return BestPlay.of(move.verdict().game(), moves, move.score());
    }

    static BestPlay bestLine(ExplainedMove move) {
        return BestPlay.of(move.verdict().game(), move.bestLine(), move.bestScore());
    }
}
