package io.github.plyglass.impl.io;

import java.io.Closeable;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import org.jspecify.annotations.Nullable;

/**
 * Runs tasks on several threads, and hands out their results in order. It keeps only a few tasks ahead, so memory stays
 * bounded. The calling thread fetches the tasks, and runs some of them rather than wait.
 */
public final class OrderedWork<R> implements Closeable {
    /** Gives tasks, on the calling thread. */
    public interface Tasks<R> {
        /** Returns the next task; null at the end. */
        @Nullable
        Callable<R> next() throws IOException;

        /** Tells whether the last task needs so much memory that no further one should be fetched before it is done. */
        default boolean wasHuge() {
            return false;
        }
    }

    private static final int TASKS_PER_THREAD = 4;

    /** On a busy machine, a thread may take this long to start and to end, so shorter work is done alone. */
    private static final long ALONE_NANOS = 5_000_000;

    private final long began = System.nanoTime();
    private final Tasks<R> tasks;
    private final int threads;
    private final Queue<FutureTask<R>> ahead = new ArrayDeque<>();
    private final BlockingQueue<FutureTask<R>> waiting = new LinkedBlockingQueue<>();
    private final List<Thread> helpers = new ArrayList<>();
    private boolean ended;
    private @Nullable IOException failure;

    public OrderedWork(Tasks<R> tasks, int threads) {
        this.tasks = tasks;
        this.threads = threads;
    }

    /** Returns the next result; null at the end. A failure to fetch a task comes after the results before it. */
    public @Nullable R next() throws IOException {
        fetch();
        if (Thread.currentThread().isInterrupted()) {
            throw new InterruptedIOException("interrupted");
        }
        FutureTask<R> first = ahead.poll();
        if (first == null) {
            if (failure != null) {
                throw failure;
            }
            return null;
        }
        for (FutureTask<R> other; !first.isDone() && (other = waiting.poll()) != null; ) {
            other.run();
        }
        return resultOf(first);
    }

    private void fetch() {
        int wanted = threads == 1 ? 1 : TASKS_PER_THREAD * threads;
        while (!ended && ahead.size() < wanted && (ahead.isEmpty() || !tasks.wasHuge())) {
            Callable<R> work = null;
            try {
                work = tasks.next();
            } catch (IOException e) {
                failure = e;
            }
            if (work == null) {
                ended = true;
                return;
            }
            FutureTask<R> task = new FutureTask<>(work);
            ahead.add(task);
            waiting.add(task);
            if (waiting.size() > 1 && helpers.size() < threads - 1 && System.nanoTime() - began > ALONE_NANOS) {
                startHelper();
            }
        }
    }

    private void startHelper() {
        Thread helper = new Thread(this::help, "plyglass-reader");
        helper.setDaemon(true);
        helpers.add(helper);
        helper.start();
    }

    private void help() {
        try {
            while (true) {
                waiting.take().run();
            }
        } catch (InterruptedException e) {
            // The work is closed.
        }
    }

    private R resultOf(FutureTask<R> task) throws IOException {
        try {
            return task.get();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted");
        } catch (ExecutionException e) {
            Throwable cause = e.getCause() instanceof UncheckedIOException wrapped ? wrapped.getCause() : e.getCause();
            if (Thread.currentThread().isInterrupted()) {
                throw new InterruptedIOException("interrupted");
            } else if (cause instanceof IOException io) {
                throw io;
            } else if (cause instanceof Error error) {
                throw error;
            }
            throw cause instanceof RuntimeException unchecked ? unchecked : new IllegalStateException(cause);
        }
    }

    /** Drops the tasks that have not begun, and waits for the threads to end. */
    @Override
    public void close() {
        ended = true;
        ahead.clear();
        waiting.clear();
        helpers.forEach(Thread::interrupt);
        boolean interrupted = false;
        for (Thread helper : helpers) {
            while (helper.isAlive()) {
                try {
                    helper.join();
                } catch (InterruptedException e) {
                    interrupted = true;
                }
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
