package io.github.plyglass.impl.review;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.format.OpeningNames;
import io.github.plyglass.format.PgnGame;
import io.github.plyglass.impl.chess.PlayedLine;
import io.github.plyglass.impl.review.ReviewRun.Plan;
import io.github.plyglass.play.GameReview;
import io.github.plyglass.play.JudgedMove;
import io.github.plyglass.play.ReviewListener;
import io.github.plyglass.play.Reviewer;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.Searcher;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** What a review is asked to do. The names are given by a supplier, since only some calls need them loaded. */
public record ReviewSettings(
        SearchLimits limits,
        Supplier<? extends Searcher> searchers,
        int workers,
        Supplier<OpeningNames> names,
        PlayerRatings ratings,
        boolean screens)
        implements Reviewer {
    private static final ReviewListener SILENT = share -> {};

    public ReviewSettings {
        Objects.requireNonNull(searchers, "searchers");
        SearcherPool.checkWorkers(workers);
    }

    public static ReviewSettings of(SearchLimits limits) {
        return new ReviewSettings(
                limits,
                () -> Searcher.builder().build(),
                SearcherPool.usualWorkers(),
                OpeningNames::builtIn,
                PlayerRatings.UNKNOWN,
                false);
    }

    @Override
    public Reviewer withSearchers(Supplier<? extends Searcher> supplier) {
        return new ReviewSettings(limits, supplier, workers, names, ratings, screens);
    }

    @Override
    public Reviewer withWorkers(int count) {
        return new ReviewSettings(limits, searchers, count, names, ratings, screens);
    }

    @Override
    public Reviewer withScreening(boolean on) {
        return new ReviewSettings(limits, searchers, workers, names, ratings, on);
    }

    @Override
    public Reviewer withOpeningNames(OpeningNames list) {
        Objects.requireNonNull(list, "names");
        return new ReviewSettings(limits, searchers, workers, () -> list, ratings, screens);
    }

    @Override
    public Reviewer withRating(int rating) {
        return new ReviewSettings(limits, searchers, workers, names, PlayerRatings.both(rating), screens);
    }

    @Override
    public Reviewer withRatingsOf(PgnGame game) {
        return new ReviewSettings(limits, searchers, workers, names, PlayerRatings.UNKNOWN.orThoseOf(game), screens);
    }

    @Override
    public JudgedMove judge(Game game, Move move) throws InterruptedException {
        try (Searcher searcher = searchers.get()) {
            return judge(game, move, searcher);
        }
    }

    @Override
    public JudgedMove judge(Game game, Move move, Searcher searcher) throws InterruptedException {
        return explain(weigh(game, move, searcher, Optional.empty()), searcher);
    }

    private Verdict weigh(Game game, Move move, Searcher searcher, Optional<Appraisal> before)
            throws InterruptedException {
        game.play(move);
        ReviewRun run = new ReviewRun(game, List.of(move), new Effort(limits), Plan.ONE_MOVE, on(searcher), SILENT);
        before.ifPresent(run::knowFirst);
        run.appraise();
        return run.verdict(0);
    }

    private JudgedMove explain(Verdict verdict, Searcher searcher) throws InterruptedException {
        Game game = verdict.game();
        Move move = verdict.move();
        Game after = game.play(move);
        try (Appraiser appraiser = new Appraiser(searcher, new Effort(limits))) {
            boolean isOnlyGoodMove = verdict.isBest()
                    && !new PlayedLine(game, List.of(move)).startsWithRecapture()
                    && appraiser.othersAreBlunders(game, move);
            return new ExplainedMove(
                    verdict,
                    game.plies(),
                    appraiser,
                    isOnlyGoodMove,
                    verdict.judgement().isError()
                            ? Optional.empty()
                            : names.get().find(after.position()),
                    ratings);
        }
    }

    @Override
    public JudgedMove judgeBest(Game game, Searcher searcher) throws InterruptedException {
        if (game.position().legalMoves().isEmpty()) {
            String ending = game.position().isCheck() ? "checkmate" : "stalemate";
            throw new IllegalArgumentException("there is no move to explain: the position is " + ending);
        }
        Appraisal first;
        try (Appraiser appraiser = new Appraiser(searcher, new Effort(limits))) {
            first = appraiser.appraise(game);
        }
        Move candidate = first.line().get(0);
        // Judging a move looks deeper into it, which can put another ahead, and that one the first again.
        Map<Move, Appraisal> tried = new LinkedHashMap<>();
        while (!tried.containsKey(candidate)) {
            Verdict verdict = weigh(game, candidate, searcher, Optional.of(first));
            if (verdict.isBest()) {
                return explain(verdict, searcher);
            }
            tried.put(candidate, verdict.played());
            candidate = verdict.best().line().get(0);
        }
        Appraisal best = Collections.max(tried.values(), Comparator.comparing(Appraisal::score));
        return explain(new Verdict(game, best, best), searcher);
    }

    @Override
    public GameReview review(PgnGame game, ReviewListener listener) throws InterruptedException {
        try (SearcherPool pool = new SearcherPool(searchers, workers, limits)) {
            Searcher first = pool.take();
            String name = first.name();
            pool.giveBack(first);
            return review(game, name, pool::submit, workers, listener);
        }
    }

    @Override
    public GameReview review(PgnGame game, Searcher searcher, ReviewListener listener) throws InterruptedException {
        return review(game, searcher.name(), on(searcher), 1, listener);
    }

    private GameReview review(
            PgnGame game, String searcherName, ReviewRun.Scheduler scheduler, int threads, ReviewListener listener)
            throws InterruptedException {
        Objects.requireNonNull(listener, "listener");
        ReviewRun run =
                new ReviewRun(game.root().game(), game.moves(), new Effort(limits), plan(), scheduler, listener);
        List<Appraisal> appraisals = run.appraise();
        List<Optional<ExplainedMove>> moves = run.explain(verdict -> true, names, ratings.orThoseOf(game));
        return new ReviewedGame(
                game,
                new PgnAnnotations(appraisals, moves, searcherName),
                names.get().find(game.end().game()),
                new Alternatives(searchers, threads, limits));
    }

    /** Returns what an analysis writes into a game. It is the same as a review's, which also explains the sound moves. */
    public PgnAnnotations annotations(PgnGame game, Searcher searcher) throws InterruptedException {
        return annotations(game, searcher.name(), on(searcher));
    }

    /** Returns the same, with the searches shared among a pool's workers. */
    public PgnAnnotations annotations(PgnGame game, String searcherName, SearcherPool pool)
            throws InterruptedException {
        return annotations(game, searcherName, pool::submit);
    }

    private PgnAnnotations annotations(PgnGame game, String searcherName, ReviewRun.Scheduler scheduler)
            throws InterruptedException {
        ReviewRun run = new ReviewRun(game.root().game(), game.moves(), new Effort(limits), plan(), scheduler, SILENT);
        List<Appraisal> appraisals = game.moves().isEmpty() ? List.of() : run.appraise();
        return new PgnAnnotations(
                appraisals,
                run.explain(verdict -> verdict.judgement().isError(), names, PlayerRatings.UNKNOWN),
                searcherName);
    }

    private Plan plan() {
        return screens ? Plan.SCREENED : Plan.THOROUGH;
    }

    private static ReviewRun.Scheduler on(Searcher searcher) {
        Objects.requireNonNull(searcher, "searcher");
        return task -> CompletableFuture.completedFuture(task.run(searcher));
    }
}
