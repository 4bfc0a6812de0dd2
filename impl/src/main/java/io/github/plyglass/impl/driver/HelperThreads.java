package io.github.plyglass.impl.driver;

import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The extra threads of one search. Closing ends them and waits for them. The first exception of any fails the search. */
public final class HelperThreads implements AutoCloseable {
    private final ThreadPool threads;
    private final StopCondition condition;
    private final UsageMeter meter;
    private final Semaphore ended = new Semaphore(0);
    private final AtomicReference<@Nullable Throwable> failure;
    private final @Nullable Lockstep lockstep;
    private final NodeCounter mainCounter;
    private int started;

    HelperThreads(
            ThreadPool threads,
            StopCondition condition,
            UsageMeter meter,
            AtomicReference<@Nullable Throwable> failure,
            NodeCounter mainCounter,
            @Nullable Lockstep lockstep) {
        this.threads = threads;
        this.condition = condition;
        this.meter = meter;
        this.failure = failure;
        this.mainCounter = mainCounter;
        this.lockstep = lockstep;
    }

    /** Runs a task on another thread, with a counter of its own and its CPU time charged to the search. */
    public void start(Consumer<NodeCounter> task) {
        int number = started + 1;
        try {
            threads.execute(() -> run(number, task), ended::release);
        } catch (RuntimeException | Error e) {
            abandon();
            throw e;
        }
        started++;
    }

    private void run(int number, Consumer<NodeCounter> task) {
        NodeCounter counter = new NodeCounter(condition, false);
        try {
            meter.join();
            if (lockstep != null) {
                counter.follow(lockstep.lane(number));
            }
            task.accept(counter);
            counter.finish();
        } catch (Throwable e) {
            failure.compareAndSet(null, e);
            abandon();
        } finally {
            counter.settle();
            meter.leave();
        }
    }

    private void abandon() {
        condition.refuseNodes();
        if (lockstep != null) {
            lockstep.abandon();
        }
    }

    @Override
    public void close() {
        condition.refuseNodes();
        try {
            mainCounter.finish();
        } finally {
            abandon();
            ended.acquireUninterruptibly(started);
            if (lockstep != null) {
                lockstep.countHelpersNodes();
            }
        }
    }
}
