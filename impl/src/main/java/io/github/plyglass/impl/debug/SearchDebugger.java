package io.github.plyglass.impl.debug;

import io.github.plyglass.impl.driver.SearchTask;
import io.github.plyglass.impl.driver.ThreadPool;
import io.github.plyglass.search.Breakpoint;
import io.github.plyglass.search.Debugger;
import io.github.plyglass.search.Pause;
import io.github.plyglass.search.SearchListener;
import io.github.plyglass.search.SearchResult;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Moves through a search: forwards by letting its run go on to a goal, and backwards by starting another run. */
final class SearchDebugger implements Debugger {
    static final String CAUSES_OF_DIFFERENCE = "its algorithm may use chance or the time, or may remember earlier"
            + " searches without overriding saveState";

    private final ThreadPool threads;
    private final Consumer<Boolean> onClose;
    private final Optional<String> obstacle;
    private final StepLog log = new StepLog();

    /** Held by the thread that moves the search, for as long as it waits. */
    private final ReentrantLock moving = new ReentrantLock();

    private volatile @Nullable Open open;
    private volatile List<Breakpoint> breakpoints = List.of();
    private volatile boolean isClosing;
    private volatile @Nullable Pause pause;
    private volatile @Nullable SearchResult result;

    // The search's thread uses these only while the moving thread waits.
    private Predicate<SearchStep> goal = steps -> true;
    private boolean heedsBreakpoints;
    private boolean hasDiverged;

    /** The result that the search first came to, which a replay to the end gives again. */
    private @Nullable SearchResult firstResult;

    /** What a closed debugger lets go of. */
    private record Open(RepeatableSearch search, SteppedRun run) {}

    /** On closing, the consumer is told whether the algorithm was left running. */
    SearchDebugger(RepeatableSearch search, ThreadPool threads, Consumer<Boolean> onClose) {
        this.threads = threads;
        this.onClose = onClose;
        this.obstacle = search.whyNotRepeatable();
        open = new Open(search, new SteppedRun(search.firstRun(SearchListener.NONE), search.backend(), this::pausesAt));
    }

    /** Runs to the first pause. If that fails, the debugger is closed. */
    void begin() {
        try {
            exclusively(() -> launch(open().run));
        } catch (RuntimeException | Error e) {
            close();
            throw e;
        }
    }

    private Open open() {
        Open now = open;
        if (now == null) {
            throw new IllegalStateException("the debugger is closed");
        }
        return now;
    }

    private boolean pausesAt(SearchStep step) {
        hasDiverged = !log.agrees(step.step(), step.fingerprint);
        if (step.step() == log.lastStep()) {
            open().run.endReplay();
        }
        return hasDiverged || goal.test(step) || (heedsBreakpoints && hitsBreakpoint(step));
    }

    private boolean hitsBreakpoint(Pause step) {
        List<Breakpoint> all = breakpoints;
        for (int i = 0; i < all.size(); i++) {
            if (all.get(i).isHit(step)) {
                return true;
            }
        }
        return false;
    }

    private boolean isOnSearchThread() {
        Open now = open;
        return now != null && now.run.thread().equals(Optional.of(Thread.currentThread())) && !now.run.hasEnded();
    }

    private <T> T exclusively(Supplier<T> work) {
        requireOtherThread();
        moving.lock();
        return thenUnlock(work);
    }

    /** Stops again and again, since a move that goes back replaces the run. */
    private <T> T afterStoppingMove(Supplier<T> work) {
        requireOtherThread();
        while (!moving.tryLock()) {
            Optional.ofNullable(open).ifPresent(now -> now.run.stop());
            LockSupport.parkNanos(1_000_000);
        }
        return thenUnlock(work);
    }

    private void requireOtherThread() {
        if (isOnSearchThread()) {
            throw new IllegalStateException("a search cannot be moved from its own thread");
        }
    }

    private <T> T thenUnlock(Supplier<T> work) {
        try {
            return work.get();
        } finally {
            try {
                if (isClosing) {
                    finishClosing();
                }
            } finally {
                moving.unlock();
            }
        }
    }

    private Optional<Pause> launch(SteppedRun run) {
        try {
            threads.execute(run);
        } catch (RuntimeException | Error e) {
            release(false);
            throw e;
        }
        return arrive();
    }

    private Optional<Pause> forward(boolean withBreakpoints, Supplier<Predicate<SearchStep>> target) {
        return exclusively(() -> {
            SteppedRun run = open().run;
            if (pause == null) {
                return Optional.empty();
            }
            goal = target.get();
            heedsBreakpoints = withBreakpoints;
            run.proceed();
            return arrive();
        });
    }

    /** Waits for the run to pause or end, and makes that the debugger's state. */
    private Optional<Pause> arrive() {
        Open now = open();
        pause = null;
        result = null;
        awaitRest(now.run);
        if (now.run.hasEnded()) {
            conclude(now);
        } else {
            pause = new SearchStep(now.run.steps());
        }
        if (hasDiverged) {
            hasDiverged = false;
            firstResult = null;
            now.search.forgetEnd();
            throw new IllegalStateException("the search did not repeat, and has taken another course by node "
                    + now.run.steps().node() + ": " + CAUSES_OF_DIFFERENCE);
        }
        return pause();
    }

    private void conclude(Open now) {
        SearchResult reached = now.run.task().latest();
        long lastStep = now.run.steps().step();
        if (now.run.failure().isPresent()) {
            throw SearchTask.unchecked(now.run.failure().get());
        } else if (lastStep < log.lastStep()) {
            hasDiverged = !now.run.wasStopped();
            result = reached;
            return;
        } else if (firstResult == null) {
            firstResult = reached;
            now.search.noteEnd(now.run.task());
        }
        result = firstResult;
    }

    private void awaitRest(SteppedRun run) {
        if (run.await()) {
            return;
        }
        IllegalStateException stuck = new IllegalStateException(
                "the algorithm does not return, and may be in an endless loop; its searcher is closed");
        run.thread().ifPresent(thread -> {
            stuck.setStackTrace(thread.getStackTrace());
            threads.abandon(thread);
        });
        release(true);
        throw stuck;
    }

    private void release(boolean isLeftRunning) {
        open = null;
        pause = null;
        onClose.accept(isLeftRunning);
    }

    private static void requirePositive(long steps) {
        if (steps < 1) {
            throw new IllegalArgumentException("the number of steps must be at least 1, not " + steps);
        }
    }

    private SearchStep steps() {
        return open().run.steps();
    }

    @Override
    public Optional<Pause> pause() {
        return Optional.ofNullable(pause);
    }

    @Override
    public Optional<SearchResult> result() {
        return Optional.ofNullable(result);
    }

    @Override
    public void setBreakpoints(Collection<? extends Breakpoint> replacements) {
        breakpoints = List.copyOf(replacements);
    }

    @Override
    public Optional<Pause> step(long count) {
        requirePositive(count);
        return forward(true, () -> {
            long from = steps().step();
            return steps -> steps.step() - from >= count;
        });
    }

    @Override
    public Optional<Pause> over() {
        return forward(true, () -> untilLevel(steps().visit.level));
    }

    @Override
    public Optional<Pause> out() {
        return forward(true, () -> untilLevel(steps().visit.level - 1));
    }

    private static Predicate<SearchStep> untilLevel(int most) {
        return steps -> steps.visit.level <= most || (steps.visit.level == 0 && steps.isEntry());
    }

    @Override
    public Optional<Pause> resume() {
        return forward(true, () -> steps -> false);
    }

    @Override
    public Optional<Pause> runTo(Breakpoint condition) {
        Objects.requireNonNull(condition, "goal");
        return forward(false, () -> condition::isHit);
    }

    @Override
    public Optional<Pause> back(long count) {
        requirePositive(count);
        return exclusively(() -> {
            Open now = open();
            now.search.requireRepeatable();
            long last = now.run.steps().step();
            long from = pause == null ? Math.min(last, log.lastStep()) + 1 : last;
            if (from == 0) {
                return pause();
            }
            dropRun(now);
            now.search.restore();
            long target = Math.max(0, from - count);
            goal = steps -> steps.step() == target;
            heedsBreakpoints = false;
            SteppedRun replay =
                    new SteppedRun(now.search.replay(), now.search.backend(), this::pausesAt).replaying(now.run);
            open = new Open(now.search, replay);
            return launch(replay);
        });
    }

    private void dropRun(Open now) {
        if (!now.run.hasEnded()) {
            now.search.noteEnd(now.run.task());
            now.search.dropRun();
            now.run.drop();
            awaitRest(now.run);
        }
    }

    @Override
    public Optional<String> whyNotRepeatable() {
        return obstacle;
    }

    @Override
    public SearchResult stop() {
        return afterStoppingMove(() -> {
            SearchResult known = result;
            if (known != null) {
                return known;
            }
            SteppedRun run = open().run;
            if (pause != null) {
                run.stop();
                arrive();
            }
            return result().orElseGet(run.task()::latest);
        });
    }

    @Override
    public void close() {
        isClosing = true;
        Open now = open;
        if (now == null) {
            return;
        }
        if (isOnSearchThread()) {
            // The thread that is moving the search does the rest.
            now.run.stop();
        } else {
            afterStoppingMove(() -> now);
        }
    }

    private void finishClosing() {
        Open now = open;
        if (now == null) {
            return;
        }
        boolean isPaused = !now.run.hasEnded();
        try {
            dropRun(now);
            if (isPaused) {
                now.search.restore();
            }
        } finally {
            if (open != null) {
                release(false);
            }
        }
    }
}
