package io.github.plyglass.impl.driver;

import io.github.plyglass.search.Search;
import io.github.plyglass.search.SearchResult;
import io.github.plyglass.search.StopReason;
import io.github.plyglass.time.Usage;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import org.jspecify.annotations.Nullable;

/** The caller's handle on a search that runs on another thread. */
final class BackgroundSearch implements Search {
    private final SearchTask task;
    private final CountDownLatch done = new CountDownLatch(1);
    private volatile @Nullable Throwable failure;

    private final ResultFuture future = new ResultFuture();

    /** Whoever completes this early, as a timeout does, no longer wants the search. It stops before any callback runs. */
    private final class ResultFuture extends CompletableFuture<SearchResult> {
        @Override
        public boolean cancel(boolean mayInterruptIfRunning) {
            stop();
            return super.cancel(mayInterruptIfRunning);
        }

        @Override
        public boolean complete(SearchResult value) {
            stop();
            return super.complete(value);
        }

        @Override
        public boolean completeExceptionally(Throwable thrown) {
            stop();
            return super.completeExceptionally(thrown);
        }

        void completeFromSearch() {
            Throwable thrown = failure;
            if (thrown == null) {
                super.complete(task.latest());
            } else {
                super.completeExceptionally(thrown);
            }
        }
    }

    BackgroundSearch(SearchTask task) {
        this.task = task;
    }

    /** The latch opens first, so that a callback may await this search. */
    void complete(@Nullable Throwable thrown) {
        failure = thrown;
        done.countDown();
        future.completeFromSearch();
    }

    @Override
    public void stop() {
        task.stop(StopReason.STOPPED);
    }

    @Override
    public void ponderHit() {
        task.ponderHit();
    }

    @Override
    public SearchResult await() {
        if (!isDone() && task.runsOnThisThread()) {
            throw new IllegalStateException("a search cannot be awaited from its own listener");
        }
        boolean interrupted = false;
        while (!isDone()) {
            try {
                done.await();
            } catch (InterruptedException e) {
                interrupted = true;
                task.stop(StopReason.INTERRUPTED);
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
        future.completeFromSearch();
        Throwable thrown = failure;
        if (thrown != null) {
            throw SearchTask.unchecked(thrown);
        }
        return task.latest();
    }

    @Override
    public CompletableFuture<SearchResult> future() {
        return future;
    }

    @Override
    public boolean isDone() {
        return done.getCount() == 0;
    }

    @Override
    public SearchResult latest() {
        return task.latest();
    }

    @Override
    public Usage usage() {
        return task.sharedUsage();
    }
}
