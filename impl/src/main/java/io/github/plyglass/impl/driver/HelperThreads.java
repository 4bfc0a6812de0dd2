package io.github.plyglass.impl.driver;

import java.util.concurrent.Executor;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The extra threads of one search. Closing ends them and waits for them. The first exception of any fails the search. */
public final class HelperThreads implements AutoCloseable {
    private final Executor threads;
    private final StopCondition condition;
    private final UsageMeter meter;
    private final Semaphore ended = new Semaphore(0);
    private final AtomicReference<@Nullable Throwable> failure;
    private int started;

    HelperThreads(
            Executor threads, StopCondition condition, UsageMeter meter, AtomicReference<@Nullable Throwable> failure) {
        this.threads = threads;
        this.condition = condition;
        this.meter = meter;
        this.failure = failure;
    }

    /** Runs a task on another thread, with a counter of its own and its CPU time charged to the search. */
    public void start(Consumer<NodeCounter> task) {
        threads.execute(() -> run(task));
        started++;
    }

    private void run(Consumer<NodeCounter> task) {
        NodeCounter counter = new NodeCounter(condition, false);
        try {
            meter.join();
            task.accept(counter);
        } catch (Throwable e) {
            failure.compareAndSet(null, e);
            condition.refuseNodes();
        } finally {
            counter.settle();
            meter.leave();
            ended.release();
        }
    }

    @Override
    public void close() {
        condition.refuseNodes();
        ended.acquireUninterruptibly(started);
    }
}
