package io.github.plyglass.impl.hosted;

import static io.github.plyglass.chess.Color.BLACK;
import static io.github.plyglass.chess.Color.WHITE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.plyglass.chess.Game;
import io.github.plyglass.eval.Score;
import io.github.plyglass.play.HostedGame;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.SearchResult;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.search.StopReason;
import io.github.plyglass.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(60)
class HostedSearchTest {
    private static final SearchLimits OWN_BUDGET = SearchLimits.infinite();

    private final FakeTime time = new FakeTime();
    private final HostedGame game = time.host(Game.start(), "1+2");

    private static Searcher doing(Runnable work) {
        return Searcher.of(context -> {
            work.run();
            context.report(1, Score.DRAW, List.of(context.rootMoves().get(0)));
        });
    }

    @Test
    void aSearcherIsToldWhatIsLeftAndChargedByTheSource() {
        time.passSeconds(10);
        try (Searcher searcher = doing(() -> time.passSeconds(5))) {
            SearchResult result = game.play(WHITE, searcher, OWN_BUDGET).orElseThrow();
            assertThat(result.limits().timeLeft().orElseThrow()).hasToString("0:50");
            assertThat(result.limits().opponentTimeLeft().orElseThrow()).hasToString("1:00");
            assertThat(game.state().game().lastMove()).isEqualTo(result.bestMove());
            assertThat(game.state().timeLeft(WHITE)).hasToString("0:47");
        }
    }

    @Test
    void onANodeClockRealTimeDoesNotCount() {
        SearchLimits limits = SearchLimits.nodes(2_000)
                .withClock(Clock.nodes(1_000))
                .withStopCondition(usage -> {
                    time.passSeconds(100);
                    return false;
                });
        try (Searcher searcher = Searcher.builder().hashMegabytes(1).build()) {
            SearchResult result = game.play(WHITE, searcher, limits).orElseThrow();
            assertThat(game.state().timeLeft(WHITE).remaining())
                    .isEqualTo(Duration.ofSeconds(62).minus(result.elapsed()));
            assertThat(game.state().untilFlagFall()).contains(Duration.ofSeconds(60));
            assertThat(game.play(BLACK, searcher, limits.withStopCondition(usage -> true))
                            .orElseThrow()
                            .stopReason())
                    .isEqualTo(StopReason.CONDITION);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"resignation", "takeback", "flag"})
    void anotherThreadCanReadTheClocksAndEndASearch(String event) throws InterruptedException {
        HostedGame endless = time.host(Game.start().play("e4"), "1000h");
        Semaphore thinking = new Semaphore(0);
        SearchLimits limits = OWN_BUDGET.withStopCondition(usage -> {
            thinking.release();
            return false;
        });
        try (Searcher searcher = Searcher.builder().hashMegabytes(1).build()) {
            CompletableFuture<Optional<SearchResult>> reply =
                    CompletableFuture.supplyAsync(() -> endless.play(BLACK, searcher, limits));
            thinking.acquire();
            time.passSeconds(1);
            assertThat(endless.state().timeLeft(BLACK)).hasToString("999:59:59");
            switch (event) {
                case "resignation" -> endless.resign(WHITE);
                case "takeback" -> endless.takeBack(1);
                default -> time.pass(Duration.ofHours(1000));
            }
            assertThat(reply.join()).isEmpty();
            assertThat(endless.state().game().plies()).isLessThan(2);
        }
    }

    @Test
    void aMoveForAnEarlierTurnInTheSamePositionIsDropped() {
        game.play(WHITE, "e4");
        try (Searcher searcher = doing(() -> {
            game.takeBack(1);
            game.play(WHITE, "e4");
        })) {
            assertThat(game.play(BLACK, searcher, OWN_BUDGET)).isEmpty();
            assertThat(game.state().game().plies()).isOne();
        }
    }

    @Test
    void afterAFailedSearchTheClockRunsOn() {
        try (Searcher searcher = doing(() -> {
            throw new ArithmeticException("broken");
        })) {
            assertThatThrownBy(() -> game.play(WHITE, searcher, OWN_BUDGET.withClock(Clock.nodes(1_000))))
                    .hasMessage("broken");
            assertThatThrownBy(() -> game.play(BLACK, searcher, OWN_BUDGET)).hasMessageContaining("White's turn");
            assertThatThrownBy(() -> HostedGame.builder().build().play(WHITE, searcher, OWN_BUDGET))
                    .hasMessageContaining("needs a limit");
        }
        assertThat(time.play(game, 10, "e4").timeLeft(WHITE)).hasToString("0:52");
    }
}
