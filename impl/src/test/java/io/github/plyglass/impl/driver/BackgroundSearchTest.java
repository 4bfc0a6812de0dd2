package io.github.plyglass.impl.driver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.plyglass.chess.Game;
import io.github.plyglass.search.Search;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.SearchListener;
import io.github.plyglass.search.SearchResult;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.search.StopReason;
import io.github.plyglass.time.TimeLeft;
import io.github.plyglass.time.TimeManager;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BackgroundSearchTest extends SearcherFixture {
    private final CompletableFuture<SearchResult> reached = new CompletableFuture<>();

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void aStopIsNeverLostAndNeverHitsTheNextSearch(int threadCount) {
        Searcher subject = build(Searcher.builder().threads(threadCount));
        for (int i = 0; i < 50; i++) {
            Search first = subject.start(START, SearchLimits.infinite().withPonder(i % 2 == 0));
            assertThat(first.latest().bestMove()).isPresent();
            first.stop();
            assertEnded(first.await(), StopReason.STOPPED);

            Search second = subject.start(START, SearchLimits.depth(2));
            first.stop();
            first.ponderHit();
            assertEnded(second.await(), StopReason.DEPTH);
        }
    }

    @Test
    void aBusySearcherRefusesWorkAndChanges() {
        Search search = searcher.start(START, SearchLimits.infinite(), signalling(3, reached));
        assertThat(reached.join().depth()).isLessThanOrEqualTo(search.latest().depth());
        assertThat(searcher.isBusy()).isTrue();
        assertThat(search.isDone()).isFalse();
        assertThat(search.usage().nodes()).isPositive();
        assertRefusesAll("busy");

        search.stop();
        SearchResult result = search.await();
        assertThat(search.future()).isCompletedWithValue(result);
        assertThat(search.latest()).isEqualTo(result);
        assertThat(search.usage()).isEqualTo(result.usage());
        assertThat(searcher.isBusy()).isFalse();
    }

    private void assertRefusesAll(String why) {
        List<Runnable> calls = List.of(
                () -> searcher.search(START, SearchLimits.depth(1)),
                () -> searcher.start(START, SearchLimits.depth(1)),
                searcher::reset,
                searcher::warmUp,
                () -> searcher.setOption("Hash", "2"),
                () -> searcher.setTimeManager(TimeManager.staged()));
        calls.forEach(
                call -> assertThatIllegalStateException().isThrownBy(call::run).withMessageContaining(why));
    }

    @Test
    void anInterruptStopsABlockingSearch() {
        SearchResult result = build(Searcher.builder().threads(2))
                .search(
                        START,
                        SearchLimits.infinite(),
                        onIteration(iteration -> Thread.currentThread().interrupt()));
        assertThat(Thread.interrupted()).isTrue();
        assertEnded(result, StopReason.INTERRUPTED);
    }

    @Test
    void anInterruptOfTheWaiterStopsTheSearch() {
        Search search = searcher.start(START, SearchLimits.infinite());
        Thread.currentThread().interrupt();
        SearchResult result = search.await();
        assertThat(Thread.interrupted()).isTrue();
        assertEnded(result, StopReason.INTERRUPTED);
        assertEnded(searcher.start(START, SearchLimits.depth(2)).await(), StopReason.DEPTH);
    }

    @Test
    void cancellingTheFutureStopsTheSearch() {
        Search search = searcher.start(START, SearchLimits.infinite());
        assertThat(search.future().cancel(false)).isTrue();
        assertEnded(search.await(), StopReason.STOPPED);
    }

    @Test
    void aCallbackMayStartTheNextSearch() {
        assertThat(playOn(Game.start()).join().plies()).isEqualTo(8);
    }

    private CompletableFuture<Game> playOn(Game game) {
        if (game.plies() == 8) {
            return CompletableFuture.completedFuture(game);
        }
        return searcher.start(game, SearchLimits.nodes(500))
                .future()
                .thenCompose(result -> playOn(game.play(result.bestMove().orElseThrow())));
    }

    @Test
    void aCallbackMayWaitForTheNextSearch() {
        assertEnded(
                inCallback(() -> searcher.start(START, SearchLimits.depth(2)).await()), StopReason.DEPTH);
    }

    @Test
    void aCallbackMayWaitForASearchThatClosesTheSearcher() {
        assertEnded(
                inCallback(() -> searcher.start(START, SearchLimits.infinite(), onIteration(result -> searcher.close()))
                        .await()),
                StopReason.STOPPED);
    }

    @Test
    void aCallbackMayCloseTheSearcherAndWaitForItsLastSearch() {
        assertEnded(
                inCallback(() -> {
                    Search last = searcher.start(START, SearchLimits.infinite());
                    searcher.close();
                    return last.await();
                }),
                StopReason.STOPPED);
    }

    /** Runs an action as a completion callback, on the searcher's own thread. */
    private SearchResult inCallback(Supplier<SearchResult> action) {
        Search search = searcher.start(START, SearchLimits.infinite());
        CompletableFuture<SearchResult> after = search.future().thenApply(result -> action.get());
        search.stop();
        return after.join();
    }

    @Test
    void closingStopsTheSearchAndEndsAllUse() {
        searcher.setOption("Threads", "3");
        Search search = searcher.start(START, SearchLimits.infinite(), signalling(2, reached));
        reached.join();
        searcher.close();
        assertThat(threads).hasSize(3).noneMatch(Thread::isAlive);
        assertEnded(search.future().getNow(null), StopReason.STOPPED);
        assertRefusesAll("closed");
    }

    @Test
    void aListenerMayCloseABlockingSearcher() {
        searcher.setOption("Threads", "2");
        assertEnded(
                searcher.search(START, SearchLimits.infinite(), onIteration(result -> searcher.close())),
                StopReason.STOPPED);
        assertThat(threads).hasSize(1).noneMatch(Thread::isAlive);
    }

    @Test
    void aSecondCloseWaitsForWhatAListenersCloseCouldNot() {
        Thread closer = Thread.currentThread();
        AtomicBoolean closing = new AtomicBoolean();
        Search search = searcher.start(START, SearchLimits.infinite(), onIteration(result -> {
            searcher.close();
            reached.complete(result);
            while (closer.isAlive() && !(closing.get() && closer.getState() == Thread.State.WAITING)) {
                Thread.onSpinWait();
            }
        }));
        reached.join();
        closing.set(true);
        searcher.close();
        assertThat(search.isDone()).isTrue();
        assertThat(threads).noneMatch(Thread::isAlive);
    }

    @Test
    void aListenerCannotAwaitItsOwnSearch() {
        CompletableFuture<Search> handle = new CompletableFuture<>();
        handle.complete(searcher.start(
                START,
                SearchLimits.depth(2),
                onIteration(result -> handle.join().await())));
        assertThatIllegalStateException().isThrownBy(handle.join()::await).withMessageContaining("own listener");
    }

    @ParameterizedTest
    @ValueSource(strings = {"listener", "clock", "condition", "manager"})
    void anExceptionInUsersCodeFailsOnlyThatSearch(String culprit) {
        Error failure = new StackOverflowError(culprit);
        Consumer<String> enter = part -> {
            if (part.equals(culprit)) {
                throw failure;
            }
        };
        searcher.setOption("Threads", "2");
        searcher.setTimeManager(turn -> {
            enter.accept("manager");
            return () -> Duration.ofSeconds(1);
        });
        SearchListener listener = onIteration(result -> enter.accept("listener"));
        SearchLimits limits = SearchLimits.timeLeft(TimeLeft.of(Duration.ofHours(1)))
                .withClock(usage -> {
                    enter.accept("clock");
                    return Duration.ZERO;
                })
                .withStopCondition(usage -> {
                    enter.accept("condition");
                    return false;
                });

        assertThatThrownBy(() -> searcher.search(START, limits, listener)).isSameAs(failure);
        Search search = searcher.start(START, limits, listener);
        assertThatThrownBy(search::await).isSameAs(failure);
        assertThatThrownBy(search.future()::join).cause().isSameAs(failure);
        assertEnded(searcher.search(START, SearchLimits.depth(3)), StopReason.DEPTH);
    }

    @Test
    void aFailedSearchKeepsItsLastIterationAndStopsCounting() {
        Search search = searcher.start(START, SearchLimits.depth(9), SearchListener.ofIterations(result -> {
            if (result.depth() == 3) {
                reached.complete(result);
                throw new IllegalStateException("deaf");
            }
        }));
        assertThatIllegalStateException().isThrownBy(search::await).withMessage("deaf");
        SearchResult last = search.latest();
        assertThat(last.stopReason()).isEqualTo(StopReason.FAILED);
        assertThat(last.variations()).isEqualTo(reached.join().variations());
        assertThat(last.usage().nodes()).isEqualTo(reached.join().usage().nodes());
        assertThat(search.usage()).isEqualTo(last.usage());
    }

    @Test
    void aThreadFactoryThatFailsLeavesTheSearcherFree() {
        try (Searcher threadless = Searcher.builder()
                .hashMegabytes(1)
                .threads(2)
                .threadFactory(task -> null)
                .build()) {
            assertThatIllegalStateException()
                    .isThrownBy(() -> threadless.start(START, SearchLimits.depth(1)))
                    .withMessageContaining("thread factory");
            assertThatIllegalStateException()
                    .isThrownBy(() -> threadless.search(START, SearchLimits.depth(1)))
                    .withMessageContaining("thread factory");
            threadless.setOption("Threads", "1");
            assertEnded(threadless.search(START, SearchLimits.depth(1)), StopReason.DEPTH);
        }
    }
}
