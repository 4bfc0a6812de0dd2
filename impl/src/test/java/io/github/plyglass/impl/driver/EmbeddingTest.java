package io.github.plyglass.impl.driver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.github.plyglass.eval.Tablebase;
import io.github.plyglass.impl.syzygy.TinyTables;
import io.github.plyglass.search.Search;
import io.github.plyglass.search.SearchAlgorithm;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.SearchResult;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.search.StopReason;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Phaser;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** What a searcher must not do to the program around it. */
class EmbeddingTest extends SearcherFixture {
    private final Searcher other = build(Searcher.builder());
    private final Phaser bothArrived = new Phaser(2);

    private void closeBothTogether() {
        bothArrived.arriveAndAwaitAdvance();
        searcher.close();
        other.close();
    }

    @Test
    void twoCallbacksMayEachCloseBothSearchers() {
        List<Search> searches =
                List.of(searcher.start(START, SearchLimits.infinite()), other.start(START, SearchLimits.infinite()));
        List<CompletableFuture<Void>> callbacks = searches.stream()
                .map(search -> search.future().thenRun(this::closeBothTogether))
                .toList();
        searches.forEach(Search::stop);
        callbacks.forEach(CompletableFuture::join);
        assertThat(List.of(searcher, other)).noneMatch(Searcher::isBusy);
    }

    @Test
    void twoListenersMayEachCloseBothSearchers() {
        Search background = other.start(START, SearchLimits.infinite(), onIteration(result -> closeBothTogether()));
        assertEnded(
                searcher.search(START, SearchLimits.infinite(), onIteration(result -> closeBothTogether())),
                StopReason.STOPPED);
        assertEnded(background.await(), StopReason.STOPPED);
    }

    @Test
    @SuppressWarnings("FutureReturnValueIgnored") // each call returns the future that it was made on
    void completingTheFutureEarlyStopsTheSearch() {
        SearchResult fallback = other.search(START, SearchLimits.depth(1));
        List<Consumer<CompletableFuture<SearchResult>>> ways = List.of(
                future -> future.orTimeout(0, TimeUnit.SECONDS),
                future -> future.completeOnTimeout(fallback, 0, TimeUnit.SECONDS),
                future -> future.complete(fallback),
                future -> future.completeExceptionally(new IllegalStateException()));
        for (Consumer<CompletableFuture<SearchResult>> way : ways) {
            Search search = searcher.start(START, SearchLimits.infinite());
            way.accept(search.future());
            assertEnded(search.await(), StopReason.STOPPED);
        }
    }

    /** Each of these tests asks for more tables than the heap holds. */
    private static int tablesThatOverfillTheHeap() {
        assumeTrue(Runtime.getRuntime().maxMemory() <= 2L << 30, "the heap is too large to fill");
        return (int) (Runtime.getRuntime().maxMemory() / (128 << 20)) + 1;
    }

    @Test
    void aClosedSearcherHoldsNoTable() {
        List<Searcher> kept = new ArrayList<>();
        for (int i = tablesThatOverfillTheHeap(); i > 0; i--) {
            try (Searcher large = Searcher.builder().hashMegabytes(128).build()) {
                kept.add(large);
            }
        }
        assertThat(kept).allMatch(closed -> closed.name().equals("Plyglass"));
    }

    @Test
    void aFinishedSearchHoldsNoTableEvenIfItsSearcherIsNeverClosed() {
        Tablebase tables = TinyTables.open();
        List<Search> kept = new ArrayList<>();
        for (int i = tablesThatOverfillTheHeap(); i > 0; i--) {
            Search search = Searcher.builder()
                    .hashMegabytes(128)
                    .threads(2)
                    .tablebase(tables)
                    .build()
                    .start(START, SearchLimits.depth(1));
            search.await();
            kept.add(search);
        }
        assertThat(kept).allMatch(search -> search.future().join().depth() == 1);
    }

    @Test
    void searchesOnEveryCarrierLetOtherVirtualThreadsRun() throws Exception {
        assumeTrue(Runtime.version().feature() >= 21, "this JDK has no virtual threads");
        ThreadFactory virtual = virtualThreads();
        SearchAlgorithm polling = context -> {
            while (!context.shouldStop()) {
                Thread.onSpinWait();
            }
        };
        for (SearchAlgorithm algorithm : List.of(ENDLESS, polling)) {
            // With two searches for each carrier, no carrier's own queue is ever empty.
            int count = 2 * Runtime.getRuntime().availableProcessors();
            CountDownLatch begun = new CountDownLatch(count);
            List<Searcher> searchers = new ArrayList<>();
            for (int i = 0; i < count; i++) {
                searchers.add(Searcher.builder()
                        .threadFactory(virtual)
                        .algorithm(() -> context -> {
                            begun.countDown();
                            algorithm.search(context);
                        })
                        .build());
                searchers.get(i).start(START, SearchLimits.infinite());
            }
            begun.await();
            for (int i = 0; i < 10; i++) {
                Thread other = virtual.newThread(() -> LockSupport.parkNanos(1));
                other.start();
                other.join();
            }
            assertThat(searchers).allMatch(Searcher::isBusy);
            searchers.forEach(Searcher::close);
        }
    }
}
