package io.github.plyglass.examples.recipes;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.eval.Evaluator;
import io.github.plyglass.eval.Score;
import io.github.plyglass.format.PgnGame;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.SearchResult;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.search.StopReason;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(120)
class RecipesTest {
    private static final Game HANGING_QUEEN =
            Game.start().play("e4").play("e5").play("Nf3").play("Qh4");

    private final Semaphore entered = new Semaphore(0);
    private final Semaphore released = new Semaphore(0);

    /** Returns a searcher whose searches end only when the test lets them. */
    private Searcher held() {
        return Searcher.of(context -> {
            entered.release();
            released.acquireUninterruptibly();
            context.report(1, Score.DRAW, List.of(context.rootMoves().get(0)));
        });
    }

    @Test
    void aPressReturnsDuringASearchAndOnlyTheLastHintIsShown() throws InterruptedException {
        BlockingQueue<Runnable> events = new LinkedBlockingQueue<>();
        List<String> shown = new ArrayList<>();
        try (Searcher searcher = held()) {
            HintButton button = new HintButton(searcher, SearchLimits.depth(1), events::add, shown::add);
            button.press(Game.start());
            entered.acquire();
            button.press(Game.start().play("f3").play("e5").play("g4").play("Qh4#"));
            released.release(2);
            events.take().run();
            events.take().run();
        }
        assertThat(shown).containsExactly("The game is over");
    }

    @Test
    void cancellingEndsTheSearchAndDropsItsHint() throws InterruptedException {
        BlockingQueue<Runnable> events = new LinkedBlockingQueue<>();
        List<String> shown = new ArrayList<>();
        try (Searcher searcher = Searcher.builder().build()) {
            HintButton endless = new HintButton(searcher, SearchLimits.infinite(), events::add, shown::add);
            endless.press(Game.start());
            endless.cancel();
            events.take().run();
            new HintButton(searcher, SearchLimits.depth(3), events::add, shown::add).press(HANGING_QUEEN);
            events.take().run();
        }
        assertThat(shown).containsExactly("Try Nxh4");
    }

    @Test
    void theServerAnswersRefusesAndRecovers() throws Exception {
        HttpClient client = HttpClient.newHttpClient();
        try (SearcherPool pool = new SearcherPool(List.of(held()));
                MoveServer server = new MoveServer(0, pool, Duration.ofMillis(20))) {
            Function<String, CompletableFuture<HttpResponse<String>>> get = query -> client.sendAsync(
                    HttpRequest.newBuilder(URI.create(server.uri() + query)).build(),
                    HttpResponse.BodyHandlers.ofString());
            String onlyMove = "?k7/8/8/8/8/8/1r6/K7+w+-+-";
            CompletableFuture<HttpResponse<String>> first = get.apply(onlyMove);
            entered.acquire();
            int whileBusy = get.apply(onlyMove).get().statusCode();
            released.release(2);

            assertThat(whileBusy).isEqualTo(503);
            assertThat(first.get().body()).isEqualTo("a1b2\n");
            assertThat(get.apply("?nonsense").get().statusCode()).isEqualTo(400);
            assertThat(get.apply("").get().statusCode()).isEqualTo(400);
            assertThat(get.apply(onlyMove.replace("+", "%20")).get().body()).isEqualTo("a1b2\n");
        }
    }

    @Test
    void theDeadlineEndsTheSearch() throws InterruptedException {
        try (SearcherPool pool = new SearcherPool(List.of(Searcher.builder().build()))) {
            SearchResult result =
                    pool.search(Position.start(), Duration.ofMillis(20)).orElseThrow();
            assertThat(result.stopReason()).isEqualTo(StopReason.MOVE_TIME);
            assertThat(result.bestMove()).isPresent();
        }
    }

    @Test
    void theEvaluatorTreatsBothSidesAlike() {
        Evaluator evaluator = new SimpleEvaluator();
        assertThat(evaluator.score(Position.start())).isEqualTo(Score.DRAW);
        assertThat(evaluator.score(Position.start().play("Nf3")))
                .isEqualTo(evaluator.score(Position.start().pass().play("Nf6")))
                .isEqualTo(Score.ofCentipawns(-18));
    }

    @Test
    void findsTheOneBlunder() {
        try (Searcher searcher = Searcher.builder().build()) {
            assertThat(Blunders.in(PgnGame.parse("1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0"), searcher))
                    .singleElement()
                    .asString()
                    .startsWith("3... Nf6?? #-1, but ");
        }
    }

    @Test
    void aPoolPlaysEachGameAsAnOpponentOfItsOwnWould() throws InterruptedException {
        try (RatedOpponents pool = new RatedOpponents(1)) {
            Game game = Game.start();
            for (int ply = 0; ply < 12; ply++) {
                int rating = 800 + 150 * ply;
                long seed = Long.MIN_VALUE + ply;
                try (Searcher own = Searcher.builder().rating(rating, seed).build()) {
                    Move move = own.search(game, SearchLimits.nodes(100_000))
                            .bestMove()
                            .orElseThrow();
                    assertThat(pool.move(game, rating, seed)).hasValue(move);
                    game = game.play(move);
                }
            }
        }
    }
}
