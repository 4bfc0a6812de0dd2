package io.github.plyglass.impl.driver;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * One searcher's threads, made when needed and ended when idle for a minute. No task waits for a free thread, so a
 * completion callback that blocks cannot hold up the next search.
 */
public final class ThreadPool implements Executor, ThreadFactory {
    private final @Nullable ThreadFactory factory;
    private final List<Thread> threads = new CopyOnWriteArrayList<>();
    private final List<Thread> busy = new CopyOnWriteArrayList<>();
    private final ThreadPoolExecutor executor;

    ThreadPool(@Nullable ThreadFactory factory) {
        this.factory = factory;
        executor = new ThreadPoolExecutor(0, Integer.MAX_VALUE, 1, TimeUnit.MINUTES, new SynchronousQueue<>(), this);
    }

    @Override
    public Thread newThread(Runnable task) {
        Thread thread = factory == null ? new Thread(task, "plyglass-search") : factory.newThread(task);
        if (thread == null) {
            throw new IllegalStateException("the thread factory gave no thread for the search");
        } else if (factory == null) {
            thread.setDaemon(true);
        }
        threads.removeIf(old -> old.getState() == Thread.State.TERMINATED);
        threads.add(thread);
        return thread;
    }

    @Override
    public void execute(Runnable task) {
        execute(task, () -> {});
    }

    /** Runs a task and then a last step, which must not block. Whoever that step wakes finds the thread idle. */
    void execute(Runnable task, Runnable lastStep) {
        executor.execute(() -> Callbacks.during(() -> {
            busy.add(Thread.currentThread());
            try {
                task.run();
            } finally {
                busy.remove(Thread.currentThread());
                lastStep.run();
            }
            return task;
        }));
    }

    /** Gives up a thread that will never end, so that closing does not wait for it. */
    public void abandon(Thread thread) {
        threads.remove(thread);
    }

    /** Ends all threads and waits for them. A callback waits only for idle ones, since the others may be waiting for it. */
    void close() {
        executor.shutdown();
        List<Thread> awaited = new ArrayList<>(threads);
        if (Callbacks.holdThisThread()) {
            awaited.removeAll(busy);
        }
        boolean interrupted = false;
        for (Thread thread : awaited) {
            while (thread.isAlive()) {
                try {
                    thread.join();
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
