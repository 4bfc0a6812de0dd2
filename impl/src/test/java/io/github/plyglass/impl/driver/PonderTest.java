package io.github.plyglass.impl.driver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.plyglass.search.Search;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.SearchResult;
import io.github.plyglass.search.StopReason;
import io.github.plyglass.time.Clock;
import io.github.plyglass.time.TimeLeft;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PonderTest extends SearcherFixture {
    private final CompletableFuture<SearchResult> reached = new CompletableFuture<>();

    @Test
    void limitsWaitForTheHitAndCountFromIt() {
        for (SearchLimits limits : List.of(
                SearchLimits.nodes(100),
                SearchLimits.moveTime(Duration.ofMillis(100)).withClock(Clock.nodes(1000)))) {
            CompletableFuture<SearchResult> deep = new CompletableFuture<>();
            Search search = searcher.start(START, limits.withPonder(true), signalling(8, deep));
            assertThat(deep.join().usage().nodes()).isGreaterThan(100);
            assertThat(search.isDone()).isFalse();
            search.ponderHit();
            SearchResult result = search.await();
            assertThat(result.usage().nodes()).isEqualTo(100);
            assertThat(result.depth()).isGreaterThanOrEqualTo(8);
        }
    }

    @Test
    void aHitIsNeverLost() {
        for (int i = 0; i < 100; i++) {
            Search search = searcher.start(START, SearchLimits.nodes(50).withPonder(true));
            search.ponderHit();
            search.ponderHit();
            assertEnded(search.await(), StopReason.NODES);
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aFinishedSearchWaitsForAHitOrAStop(boolean hit) {
        Search search = searcher.start(START, SearchLimits.depth(2).withPonder(true), signalling(2, reached));
        reached.join();
        awaitParked(search);
        if (hit) {
            search.ponderHit();
        } else {
            search.stop();
        }
        assertEnded(search.await(), StopReason.DEPTH);
    }

    @Test
    void nodesBeforeTheHitAreNotCharged() {
        Search search = build(context -> {
                    for (int i = 0; i < 1001; i++) {
                        context.countNode();
                    }
                    reached.complete(null);
                })
                .start(START, SearchLimits.nodes(1).withPonder(true));
        reached.join();
        awaitParked(search);
        search.ponderHit();
        assertThat(search.await().usage().nodes()).isZero();
    }

    private void awaitParked(Search search) {
        while (threads.get(0).getState() != Thread.State.TIMED_WAITING) {
            Thread.onSpinWait();
        }
        assertThat(search.isDone()).isFalse();
    }

    @Test
    void theTimeManagerPlansOnlyAfterTheHit() {
        AtomicInteger plans = new AtomicInteger();
        searcher.setTimeManager(turn -> {
            plans.incrementAndGet();
            return () -> Duration.ofSeconds(1);
        });
        Search search = searcher.start(
                START,
                SearchLimits.timeLeft(TimeLeft.of(Duration.ofMinutes(1)))
                        .withClock(Clock.nodes(1000))
                        .withPonder(true),
                signalling(4, reached));
        reached.join();
        assertThat(plans).hasValue(0);
        search.ponderHit();
        assertThat(search.await().usage().nodes()).isLessThanOrEqualTo(1000);
        assertThat(plans).hasValue(1);
    }

    @Test
    void aBlockingSearchCannotPonder() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> searcher.search(START, SearchLimits.depth(1).withPonder(true)));
    }
}
