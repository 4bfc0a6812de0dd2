package io.github.plyglass.impl.driver;

import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The extra threads of one search. Closing ends them and waits for them. The first exception of any fails the search. */
public final class HelperThreads implements AutoCloseable {
    private final SearchRun search;
    private final Semaphore ended = new Semaphore(0);
    private final @Nullable Lockstep lockstep;
    private int started;

    private HelperThreads(SearchRun search, @Nullable Lockstep lockstep) {
        this.search = search;
        this.lockstep = lockstep;
    }

    /** Returns a way to run more threads in a search, each at its own pace. */
    public static HelperThreads free(SearchRun search) {
        return new HelperThreads(search, null);
    }

    /** Returns a way to run more threads so that the search repeats. Exactly so many must then be started. */
    public static HelperThreads inLockstep(SearchRun search, int count, Lockstep.SharedState shared) {
        search.counter().settle();
        Lockstep lockstep = new Lockstep(count + 1, shared, search.condition, search.meter);
        search.counter().follow(lockstep.lane(0));
        search.hasLockstep = true;
        return new HelperThreads(search, lockstep);
    }

    /** Runs a task on another thread, with a counter of its own and its CPU time charged to the search. */
    public void start(Consumer<NodeCounter> task) {
        int number = started + 1;
        try {
            search.threads.execute(() -> run(number, task), ended::release);
        } catch (RuntimeException | Error e) {
            abandon();
            throw e;
        }
        started++;
    }

    private void run(int number, Consumer<NodeCounter> task) {
        NodeCounter counter = new NodeCounter(search.condition, false);
        try {
            search.meter.join();
            if (lockstep != null) {
                counter.follow(lockstep.lane(number));
            }
            task.accept(counter);
            counter.finish();
        } catch (Throwable e) {
            search.helperFailure.compareAndSet(null, e);
            abandon();
        } finally {
            counter.settle();
            search.meter.leave();
        }
    }

    private void abandon() {
        search.condition.refuseNodes();
        if (lockstep != null) {
            lockstep.abandon();
        }
    }

    @Override
    public void close() {
        search.condition.refuseNodes();
        try {
            search.counter().finish();
        } finally {
            abandon();
            ended.acquireUninterruptibly(started);
            if (lockstep != null) {
                lockstep.countHelpersNodes();
            }
        }
    }
}
