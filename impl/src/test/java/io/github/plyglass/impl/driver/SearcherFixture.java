package io.github.plyglass.impl.driver;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.plyglass.chess.Position;
import io.github.plyglass.search.SearchAlgorithm;
import io.github.plyglass.search.SearchListener;
import io.github.plyglass.search.SearchResult;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.search.StopReason;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ThreadFactory;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Timeout;

/** A small searcher for each test, whose threads must all have ended once it is closed. A deadlock fails the test. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
abstract class SearcherFixture {
    static final Position START = Position.start();

    /** Searches until it is told not to, and reports nothing. */
    static final SearchAlgorithm ENDLESS = context -> {
        while (context.countNode()) {
            Thread.onSpinWait();
        }
    };

    final List<Thread> threads = new CopyOnWriteArrayList<>();
    private final List<Searcher> searchers = new ArrayList<>();
    final Searcher searcher = build(Searcher.builder());

    final Searcher build(Searcher.Builder builder) {
        Searcher built = builder.hashMegabytes(1)
                .threadFactory(task -> {
                    Thread thread = new Thread(task);
                    thread.setDaemon(true);
                    threads.add(thread);
                    return thread;
                })
                .build();
        searchers.add(built);
        return built;
    }

    final Searcher build(SearchAlgorithm algorithm) {
        return build(Searcher.builder().algorithm(() -> algorithm));
    }

    @AfterEach
    @Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    final void closeLeavesNoThread() {
        searchers.forEach(Searcher::close);
        assertThat(threads).noneMatch(Thread::isAlive);
    }

    /** Needs JDK 21. */
    static ThreadFactory virtualThreads() throws ReflectiveOperationException {
        Object builder = Thread.class.getMethod("ofVirtual").invoke(null);
        return (ThreadFactory)
                Class.forName("java.lang.Thread$Builder").getMethod("factory").invoke(builder);
    }

    static SearchListener onIteration(Consumer<SearchResult> action) {
        return SearchListener.ofIterations(action);
    }

    /** Returns a listener that completes a future at an iteration of some depth. */
    static SearchListener signalling(int depth, CompletableFuture<SearchResult> reached) {
        return onIteration(result -> {
            if (result.depth() >= depth) {
                reached.complete(result);
            }
        });
    }

    static void assertEnded(SearchResult result, StopReason reason) {
        assertThat(result.stopReason()).isEqualTo(reason);
        assertThat(result.bestMove().orElseThrow()).isIn(result.position().legalMoves());
    }
}
