package io.github.plyglass.impl.driver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Position;
import io.github.plyglass.eval.Evaluator;
import io.github.plyglass.search.Debugger;
import io.github.plyglass.search.Pause;
import io.github.plyglass.search.Search;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.SearchResult;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.search.StopReason;
import io.github.plyglass.tree.SearchTree;
import io.github.plyglass.tree.TreeLimits;
import io.github.plyglass.tree.TreeNode;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The edges of a repeatable search on several threads. */
class LockstepTest extends SearcherFixture {
    private static final SearchLimits DEEP = SearchLimits.depth(60);

    private Searcher parallel() {
        return build(Searcher.builder().threads(3));
    }

    private static List<Object> essence(SearchResult result) {
        return List.of(result.variations(), result.usage().nodes(), result.stopReason());
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2})
    void anExceptionOnAnyThreadEndsTheSearch(int failingThread) {
        AtomicInteger made = new AtomicInteger();
        Searcher failing = build(Searcher.builder().threads(3).evaluator(() -> {
            AtomicInteger calls = new AtomicInteger(made.getAndIncrement() == failingThread ? 0 : Integer.MIN_VALUE);
            Evaluator classical = Evaluator.classical();
            return board -> {
                if (calls.incrementAndGet() == 500) {
                    throw new ArithmeticException("thread " + failingThread);
                }
                return classical.evaluate(board);
            };
        }));
        assertThatThrownBy(() -> failing.search(START, DEEP)).hasMessage("thread " + failingThread);
        assertEnded(failing.search(START, SearchLimits.depth(4)), StopReason.DEPTH);
    }

    @Test
    void aThreadThatCannotBeMadeLeavesNoOtherWaiting() {
        AtomicInteger made = new AtomicInteger();
        ThreadFactory onlyOne = task -> made.getAndIncrement() == 0 ? new Thread(task) : null;
        try (Searcher starved =
                Searcher.builder().threads(3).threadFactory(onlyOne).build()) {
            assertThatThrownBy(() -> starved.search(START, DEEP)).hasMessageContaining("no thread");
        }
    }

    @Test
    void anotherThreadMayStopIt() {
        CompletableFuture<SearchResult> reached = new CompletableFuture<>();
        Search search = parallel().start(START, DEEP, signalling(5, reached));
        reached.join();
        search.stop();
        assertEnded(search.await(), StopReason.STOPPED);
    }

    @Test
    void aStopByTheListenerRepeats() {
        assertThat(stoppedAtDepthFive()).isEqualTo(stoppedAtDepthFive());
    }

    private List<Object> stoppedAtDepthFive() {
        CompletableFuture<Search> handle = new CompletableFuture<>();
        handle.complete(parallel().start(START, DEEP, onIteration(result -> {
            if (result.depth() == 5) {
                handle.join().stop();
            }
        })));
        return essence(handle.join().await());
    }

    @Test
    void threadsThatRunOutOfDepthKeepNobodyWaiting() {
        Position mateInOne = Position.fromFen("7k/8/6K1/8/8/8/8/R7 w - - 0 1");
        SearchResult result = parallel().search(mateInOne, SearchLimits.nodes(10_000_000));
        assertEnded(result, StopReason.FINISHED);
        assertThat(essence(parallel().search(mateInOne, SearchLimits.nodes(10_000_000))))
                .isEqualTo(essence(result));
    }

    @Test
    void virtualThreadsGiveTheSameResult() throws ReflectiveOperationException {
        assumeTrue(Runtime.version().feature() >= 21, "this JDK has no virtual threads");
        SearchLimits limits = SearchLimits.nodes(20_000);
        try (Searcher virtual = Searcher.builder()
                .hashMegabytes(1)
                .threads(8)
                .threadFactory(virtualThreads())
                .build()) {
            assertThat(essence(virtual.start(START, limits).await()))
                    .isEqualTo(essence(build(Searcher.builder().threads(8)).search(START, limits)));
        }
    }

    @Test
    void theDebuggerGoesBackAndDisturbsNothing() {
        SearchLimits limits = SearchLimits.nodes(6000);
        try (Debugger debugger = parallel().debug(Game.start(), limits)) {
            Pause first = debugger.step(1500).orElseThrow();
            List<Object> seen = List.of(first.node(), first.visit().path(), first.toString());
            debugger.step(700);
            Pause again = debugger.back(700).orElseThrow();
            assertThat(List.of(again.node(), again.visit().path(), again.toString()))
                    .isEqualTo(seen);
            assertThat(debugger.resume()).isEmpty();
            assertThat(essence(debugger.stop())).isEqualTo(essence(parallel().search(START, limits)));
        }
    }

    @Test
    void aSearchThatWasStoppedByChanceCanBeZoomed() throws InterruptedException {
        Searcher parallel = parallel();
        CompletableFuture<SearchResult> reached = new CompletableFuture<>();
        SearchLimits limits = SearchLimits.infinite()
                .withTree(TreeLimits.standard().withMaxPly(1))
                .withZoom(true);
        Search search = parallel.start(START, limits, signalling(7, reached));
        reached.join();
        search.stop();
        SearchTree tree = search.await().tree().orElseThrow();
        TreeNode best = tree.root().orElseThrow().children().get(0);
        assertThat(best.isTrimmed()).isTrue();
        TreeNode zoomed = parallel.zoom(best);
        assertThat(zoomed.nodes()).isEqualTo(best.nodes());
        assertThat(zoomed.children()).isNotEmpty();
    }
}
