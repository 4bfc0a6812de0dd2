package io.github.plyglass.impl.review;

import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.Searcher;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Supplier;

/** Worker threads and their searchers. Both are made as they are needed, and both have ended once it is closed. */
public final class SearcherPool implements AutoCloseable {
    private static final int MOST_WORKERS = 1_024;

    /** Work that needs a searcher to itself. */
    public interface Task<T> {
        T run(Searcher searcher) throws InterruptedException;
    }

    private final Supplier<? extends Searcher> searchers;
    private final boolean timed;
    private final Deque<Searcher> idle = new ArrayDeque<>();
    private final List<Thread> threads = new CopyOnWriteArrayList<>();
    private final ExecutorService executor;

    /** Takes the limits that the tasks will search with, since a search on the clock needs a warm searcher. */
    public SearcherPool(Supplier<? extends Searcher> searchers, int workers, SearchLimits limits) {
        this.searchers = searchers;
        this.timed = limits.moveTime().isPresent() || limits.timeLeft().isPresent();
        this.executor = Executors.newFixedThreadPool(workers, task -> {
            Thread thread = new Thread(task, "plyglass-analysis-" + threads.size());
            thread.setDaemon(true);
            threads.add(thread);
            return thread;
        });
    }

    /** Returns the number of workers unless one is set: one for each processor. */
    public static int usualWorkers() {
        return Math.min(MOST_WORKERS, Runtime.getRuntime().availableProcessors());
    }

    public static void checkWorkers(int workers) {
        if (workers < 1 || workers > MOST_WORKERS) {
            throw new IllegalArgumentException("the number of workers is from 1 to 1,024, not " + workers);
        }
    }

    public <T> Future<T> submit(Task<T> task) {
        return executor.submit(() -> {
            Searcher searcher = take();
            try {
                return task.run(searcher);
            } finally {
                giveBack(searcher);
            }
        });
    }

    /** Waits for a task, and throws what it threw. */
    public static <T> T await(Future<T> future) throws InterruptedException {
        // A future that is done does not look at the flag.
        if (Thread.interrupted()) {
            throw new InterruptedException();
        }
        try {
            return future.get();
        } catch (ExecutionException e) {
            if (e.getCause() instanceof RuntimeException failure) {
                throw failure;
            } else if (e.getCause() instanceof Error failure) {
                throw failure;
            }
            throw new IllegalStateException("a worker was cut short", e);
        }
    }

    /** Lends a searcher to the calling thread, which must give it back. */
    public synchronized Searcher take() {
        if (!idle.isEmpty()) {
            return idle.pop();
        }
        Searcher searcher = searchers.get();
        if (timed) {
            searcher.warmUp();
        }
        return searcher;
    }

    public synchronized void giveBack(Searcher searcher) {
        idle.push(searcher);
    }

    @Override
    public void close() {
        executor.shutdownNow();
        boolean interrupted = false;
        for (Thread thread : threads) {
            while (thread.isAlive()) {
                try {
                    thread.join();
                } catch (InterruptedException e) {
                    interrupted = true;
                }
            }
        }
        idle.forEach(Searcher::close);
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
