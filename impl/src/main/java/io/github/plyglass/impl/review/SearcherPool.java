package io.github.plyglass.impl.review;

import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.Searcher;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.Callable;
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
    private final Threads searching;
    private final Threads directing;

    /** Takes the limits that the tasks will search with, since a search on the clock needs a warm searcher. */
    public SearcherPool(Supplier<? extends Searcher> searchers, int workers, SearchLimits limits) {
        this.searchers = searchers;
        this.timed = limits.moveTime().isPresent() || limits.timeLeft().isPresent();
        this.searching = new Threads("plyglass-analysis-", workers);
        this.directing = new Threads("plyglass-analysis-director-", workers);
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
        return searching.executor.submit(() -> {
            Searcher searcher = take();
            try {
                return task.run(searcher);
            } finally {
                giveBack(searcher);
            }
        });
    }

    /** Starts work that submits tasks and waits for them. It takes no worker, so that its tasks can have them all. */
    public <T> Future<T> direct(Callable<T> work) {
        return directing.executor.submit(work);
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
        // In this order, nothing submits a task while the workers end.
        boolean interrupted = directing.end();
        interrupted |= searching.end();
        idle.forEach(Searcher::close);
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private static final class Threads {
        private final List<Thread> started = new CopyOnWriteArrayList<>();
        private final ExecutorService executor;

        Threads(String name, int most) {
            executor = Executors.newFixedThreadPool(most, task -> {
                Thread thread = new Thread(task, name + started.size());
                thread.setDaemon(true);
                started.add(thread);
                return thread;
            });
        }

        /** Interrupts the threads and waits for them. Tells whether the calling thread was interrupted meanwhile. */
        boolean end() {
            executor.shutdownNow();
            boolean interrupted = false;
            for (Thread thread : started) {
                while (thread.isAlive()) {
                    try {
                        thread.join();
                    } catch (InterruptedException e) {
                        interrupted = true;
                    }
                }
            }
            return interrupted;
        }
    }
}
