package io.github.plyglass.impl.debug;

import io.github.plyglass.impl.driver.Backend;
import io.github.plyglass.impl.driver.SearchTask;
import io.github.plyglass.impl.driver.UsageMeter;
import io.github.plyglass.impl.tree.TreeWriter;
import io.github.plyglass.impl.visit.VisitListener;
import io.github.plyglass.impl.visit.VisitTracker;
import io.github.plyglass.search.StopReason;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One run of a debugged search, on a thread that sleeps inside its recorder's calls while the search is paused. */
final class SteppedRun implements Runnable {
    /** After an interrupt the algorithm has this long for a step. Then it is stopped. */
    private static final long PAUSE_GRACE_MILLIS = 1_000;

    /** After a stop it has this long to return. Then its recorder throws, and its thread is interrupted. */
    private static final long STOP_GRACE_MILLIS = 500;

    /** After that it has this long, and is then given up. */
    private static final long LAST_GRACE_MILLIS = 1_500;

    private static final long STEPS_AFTER_DROP = 10_000;

    private enum Phase {
        RUNNING,
        PAUSED,
        ENDED
    }

    private final SearchTask run;
    private final Backend backend;
    private final Predicate<SearchStep> pausesAt;
    private final ReentrantLock lock = new ReentrantLock();
    private final Condition changed = lock.newCondition();

    private Phase phase = Phase.RUNNING;
    private volatile boolean isPauseWanted;
    private volatile boolean isStopping;
    private volatile boolean isForced;
    private volatile @Nullable Thread thread;

    // The search's thread and the thread that waits for it take turns with these, and the lock passes them over.
    private final SearchStep steps;
    private @Nullable Throwable failure;
    private boolean isReplaying;
    private long stepsLeft = Long.MAX_VALUE;
    private UsageMeter.Time timeSpent = UsageMeter.Time.ZERO;

    /** The predicate is asked at each step, on the search's thread. */
    SteppedRun(SearchTask run, Backend backend, Predicate<SearchStep> pausesAt) {
        this.run = run;
        this.backend = backend;
        this.pausesAt = pausesAt;
        steps = new SearchStep(run.context(), this::onStep);
        VisitListener tree = run.latest()
                .limits()
                .tree()
                .<VisitListener>map(limits -> new TreeWriter(run.context().position(), limits))
                .orElse(visit -> false);
        run.recordInto(new VisitTracker(steps, tree));
    }

    /** Makes this a replay of another run. Its time stands still until {@link #endReplay}. */
    SteppedRun replaying(SteppedRun earlier) {
        isReplaying = true;
        timeSpent = earlier.timeSpent;
        return this;
    }

    /** Lets the time go on from where the runs before this one left it. */
    void endReplay() {
        if (isReplaying) {
            isReplaying = false;
            run.meter().thawAt(timeSpent);
        }
    }

    @Override
    public void run() {
        thread = Thread.currentThread();
        try {
            attempt(() -> run.execute(backend, Optional::empty));
            attempt(steps::complete);
            timeSpent = isReplaying ? timeSpent : run.meter().freeze();
        } finally {
            enter(Phase.ENDED);
        }
    }

    private void attempt(Runnable work) {
        try {
            work.run();
        } catch (SearchTask.Unwind e) {
            // The search had ended already.
        } catch (Throwable e) {
            failure = failure == null ? e : failure;
        }
    }

    private void onStep() {
        if (!isStopping && (pausesAt.test(steps) || isPauseWanted)) {
            pause();
        }
        if (isStopping) {
            endReplay();
            // Asking hands back the nodes that were granted in advance.
            run.context().shouldStop();
            if (isForced || stepsLeft-- == 0) {
                throw new SearchTask.Unwind();
            }
        }
    }

    private void pause() {
        timeSpent = isReplaying ? timeSpent : run.meter().freeze();
        run.holdHelpers(true);
        lock.lock();
        try {
            isPauseWanted = false;
            if (!isStopping) {
                enter(Phase.PAUSED);
            }
            while (phase == Phase.PAUSED) {
                changed.awaitUninterruptibly();
            }
        } finally {
            lock.unlock();
        }
        run.holdHelpers(false);
        if (!isReplaying) {
            run.meter().thawAt(timeSpent);
        }
    }

    private void enter(Phase next) {
        lock.lock();
        try {
            phase = phase == Phase.ENDED ? phase : next;
            changed.signalAll();
        } finally {
            lock.unlock();
        }
    }

    /** Lets a paused search go on. */
    void proceed() {
        enter(Phase.RUNNING);
    }

    /** Asks the search to end, with a result. Any thread may call this. */
    void stop() {
        isStopping = true;
        run.stop(StopReason.STOPPED);
        proceed();
    }

    /** As {@link #stop}, for a run whose result is not wanted: one that never asks if it may go on is soon cut short. */
    void drop() {
        stepsLeft = STEPS_AFTER_DROP;
        stop();
    }

    /**
     * Waits until the search is paused or has ended. An interrupt pauses it.
     *
     * @return false if the algorithm responds to nothing
     */
    boolean await() {
        boolean isInterrupted = false;
        lock.lock();
        try {
            while (phase == Phase.RUNNING && !isStopping && !isInterrupted) {
                try {
                    changed.await();
                } catch (InterruptedException e) {
                    isInterrupted = true;
                }
            }
            isPauseWanted = isInterrupted && phase == Phase.RUNNING;
            return rests(isStopping ? 0 : PAUSE_GRACE_MILLIS) || endsWhenStopped() || endsWhenForced();
        } finally {
            lock.unlock();
            if (isInterrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    private boolean endsWhenStopped() {
        stop();
        return rests(STOP_GRACE_MILLIS);
    }

    private boolean endsWhenForced() {
        isForced = true;
        thread().ifPresent(Thread::interrupt);
        return rests(LAST_GRACE_MILLIS);
    }

    /** Waits for the search to pause or end, and tells whether it has. */
    private boolean rests(long millis) {
        boolean isInterrupted = false;
        long deadline = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(millis);
        for (long left; phase == Phase.RUNNING && (left = deadline - System.nanoTime()) > 0; ) {
            try {
                changed.awaitNanos(left);
            } catch (InterruptedException e) {
                isInterrupted = true;
            }
        }
        if (isInterrupted) {
            Thread.currentThread().interrupt();
        }
        return phase != Phase.RUNNING;
    }

    boolean hasEnded() {
        lock.lock();
        try {
            return phase == Phase.ENDED;
        } finally {
            lock.unlock();
        }
    }

    /** Tells whether the search was asked to end. */
    boolean wasStopped() {
        return isStopping;
    }

    SearchTask task() {
        return run;
    }

    SearchStep steps() {
        return steps;
    }

    Optional<Throwable> failure() {
        return Optional.ofNullable(failure);
    }

    Optional<Thread> thread() {
        return Optional.ofNullable(thread);
    }
}
