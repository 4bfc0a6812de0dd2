package io.github.plyglass.impl.review;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.eval.Score;
import io.github.plyglass.format.PgnGame;
import io.github.plyglass.play.Analyser;
import io.github.plyglass.play.Difficulty;
import io.github.plyglass.play.GameReview;
import io.github.plyglass.play.JudgedMove;
import io.github.plyglass.play.Judgement;
import io.github.plyglass.play.Reviewer;
import io.github.plyglass.search.SearchAlgorithm;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.SearchResult;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.search.Variation;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.jupiter.api.Test;

class ReviewerTest {
    private static final String GAME = "1. e4 e5 2. Nf3 d6 3. Bc4 Bg4 4. Nc3 g6 5. Nxe5 Bxd1 6. Bxf7+ Ke7 7. Nd5# 1-0";
    private static final SearchLimits LIMITS = SearchLimits.nodes(1_500);
    private static final Reviewer REVIEWER = Reviewer.of(LIMITS).withSearchers(ReviewerTest::searcher);

    private static Searcher searcher() {
        return Searcher.builder().hashMegabytes(1).build();
    }

    @Test
    void aReviewHasEachMoveTheChancesAndTheTurningPoints() throws InterruptedException {
        List<Double> progress = new ArrayList<>();
        GameReview review = REVIEWER.review(PgnGame.parse(GAME), progress::add);

        assertThat(review.moves())
                .extracting(JudgedMove::move)
                .isEqualTo(PgnGame.parse(GAME).moves());
        assertThat(review.winningChances()).hasSize(14).endsWith(1.0, 1.0, 1.0, 1.0);
        assertThat(review.turningPoints()).contains(review.moves().get(9));
        assertThat(review.moves().get(9).toString()).startsWith("Bxd1 is a blunder: it allows mate in 2");
        assertThat(review.accuracy(Color.WHITE).orElseThrow())
                .isBetween(review.accuracy(Color.BLACK).orElseThrow() + 10, 100.0);
        assertThat(review.averageLoss(Color.BLACK).orElseThrow()).isGreaterThan(0.04);
        assertThat(review.opening().orElseThrow().name()).contains("Philidor");
        assertThat(review.toString()).matches("review: White \\d+% accurate.*; Black \\d+% accurate.*, \\d blunders?");
        assertThat(progress).isSorted().endsWith(1.0);
    }

    @Test
    void anErrorSaysHowHardTheBetterMoveWasAtThePlayersRating() throws InterruptedException {
        GameReview review = REVIEWER.review(PgnGame.parse("[WhiteElo \"?\"] [BlackElo \"650\"] " + GAME));
        JudgedMove blunder = review.moves().get(9);
        Difficulty low = blunder.difficulty().orElseThrow();

        assertThat(low.rating()).isEqualTo(800);
        assertThat(blunder.toString())
                .contains("At a rating of 800, " + blunder.position().san(blunder.best()) + " is");
        assertThat(review.html()).contains("At a rating of 800");
        assertThat(review.moves())
                .allMatch(move -> move.difficulty().isPresent()
                        == (move.judgement().isError() && move.position().sideToMove() == Color.BLACK));

        Difficulty high = REVIEWER.withRating(2600)
                .review(PgnGame.parse("[BlackElo \"650\"] " + GAME))
                .moves()
                .get(9)
                .difficulty()
                .orElseThrow();
        assertThat(high.bestProbability()).isGreaterThan(low.bestProbability());
        assertThat(high.moveProbability()).isLessThan(low.moveProbability());
        assertThatThrownBy(() -> REVIEWER.withRating(3000)).hasMessageContaining("800 to 2600");
    }

    @Test
    void theWorkersChangeNothingAndAnAnalysisWritesTheSame() throws InterruptedException {
        GameReview review = REVIEWER.withWorkers(3).review(PgnGame.parse(GAME));
        try (Searcher searcher = searcher()) {
            searcher.search(Game.start(), LIMITS);
            assertThat(REVIEWER.review(PgnGame.parse(GAME), searcher, share -> {})
                            .html())
                    .isEqualTo(review.html());
            assertThat(Analyser.of(LIMITS).annotate(PgnGame.parse(GAME), searcher))
                    .isEqualTo(review.annotatedGame());
        }
    }

    @Test
    void screeningGivesTheFullLimitsToEveryErrorAndSavesThemElsewhere() throws InterruptedException {
        Map<Position, Long> mostNodes = new ConcurrentHashMap<>();
        SearchAlgorithm counting = context -> {
            long nodes = context.limits().nodes().orElseThrow();
            try (Searcher searcher = searcher()) {
                SearchResult result = searcher.search(
                        context.game(), SearchLimits.nodes(nodes).withRootMoves(context.rootMoves()));
                mostNodes.merge(context.position(), nodes, Math::max);
                context.report(result.depth(), result.score(), result.principalVariation());
            }
        };
        Reviewer reviewer = Reviewer.of(SearchLimits.nodes(4_000)).withSearchers(() -> Searcher.of(counting));
        PgnGame game = PgnGame.parse("1. e4 e5 2. Nf3 Nc6 3. Bc4 Nd4 4. Nxe5 Qg5 5. Nxf7 Qxg2 *");
        GameReview review = reviewer.withScreening(true).review(game);

        assertThat(review.moves())
                .filteredOn(move -> move.judgement().isError())
                .isNotEmpty()
                .allMatch(move -> mostNodes.get(move.position()) >= 4_000
                        && mostNodes.get(move.position().play(move.move())) >= 4_000);
        assertThat(mostNodes.get(Position.start())).isLessThan(4_000);

        Reviewer builtIn = REVIEWER.withScreening(true);
        assertThat(builtIn.withWorkers(3).review(game).html())
                .isEqualTo(builtIn.withWorkers(1).review(game).html());
    }

    @Test
    void theBestMoveIsJudgedBestAndNoBetterMoveHasALowerScore() throws InterruptedException {
        try (Searcher searcher = searcher()) {
            for (Position position : PgnGame.parse(GAME).end().game().undo().positions()) {
                Game game = Game.from(position);
                JudgedMove best = REVIEWER.judgeBest(game, searcher);
                assertThat(best.judgement()).isEqualTo(Judgement.BEST);
                assertThat(best.best()).isEqualTo(best.move());
                for (Move move : position.legalMoves()
                        .subList(0, Math.min(4, position.legalMoves().size()))) {
                    JudgedMove judged = REVIEWER.judge(game, move, searcher);
                    assertThat(judged.bestScore()).isGreaterThanOrEqualTo(judged.score());
                }
            }
        }
    }

    @Test
    void aWeakenedSearcherJudgesAtFullStrengthAndStaysWeakened() throws InterruptedException {
        Game game = Game.start().playAll("e4", "e5", "Nf3");
        Move move = game.position().parseMove("f6");
        try (Searcher weak = Searcher.builder().hashMegabytes(1).skill(1, 7).build()) {
            assertThat(REVIEWER.judge(game, move, weak))
                    .hasToString(REVIEWER.judge(game, move).toString());
            assertThat(weak.option("Skill").orElseThrow().value()).isEqualTo("1");
        }
    }

    @Test
    void aSearcherThatClaimsAMateItCannotShowIsNotBelieved() throws InterruptedException {
        try (Searcher boaster = Searcher.of(context -> context.report(
                1, List.of(Variation.of(Score.ofMate(2), context.rootMoves().subList(0, 1)))))) {
            Game game = Game.start();
            assertThat(REVIEWER.judge(game, game.position().parseMove("e4"), boaster)
                            .toString())
                    .doesNotContain("mate");
        }
    }

    @Test
    void nullMovesEmptyGamesAndGamesFromAPositionAreReviewed() throws InterruptedException {
        GameReview passing = REVIEWER.review(PgnGame.parse("1. e4 -- 2. d4 *"));
        assertThat(passing.moves()).hasSize(2);
        assertThat(passing.winningChances()).hasSize(4);
        assertThat(passing.accuracy(Color.BLACK)).isEmpty();
        assertThat(passing.html()).contains("null move");
        assertThat(REVIEWER.review(PgnGame.create()).winningChances()).hasSize(1);

        GameReview black =
                REVIEWER.review(PgnGame.parse("[FEN \"r5k1/8/8/8/8/8/5PPP/6K1 b - - 0 30\"] 30... Ra1# 0-1"));
        assertThat(black.winningChances()).containsExactly(0.0, 0.0);
        assertThat(black.opening()).isEmpty();
    }

    @Test
    void namesStayTextInThePage() throws InterruptedException {
        PgnGame game = PgnGame.parse("1. e4 *").setTag("White", "</title><script>@SCRIPT@ $1 &amp;");
        assertThat(REVIEWER.review(game).html())
                .contains("&lt;/title&gt;&lt;script&gt;@SCRIPT@ $1 &amp;amp;")
                .containsOnlyOnce("<script>");
    }

    @Test
    void anInterruptEndsTheReviewAndItsThreads() {
        assertThatThrownBy(() -> REVIEWER.review(
                        PgnGame.parse(GAME), share -> Thread.currentThread().interrupt()))
                .isInstanceOf(InterruptedException.class);
        assertThat(Thread.getAllStackTraces().keySet())
                .noneMatch(thread -> thread.getName().contains("analysis"));
    }
}
