package io.github.plyglass.impl.driver;

import io.github.plyglass.chess.Move;
import io.github.plyglass.eval.Score;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.SearchResult;
import io.github.plyglass.search.StopReason;
import io.github.plyglass.search.Variation;
import io.github.plyglass.time.Clock;
import io.github.plyglass.time.Usage;
import io.github.plyglass.tree.SearchTree;
import io.github.plyglass.tree.TreeRecorder;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletionException;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One search as its owner sees it: to be run once, with a recorder of the owner's choice, and stopped or held still. */
public final class SearchTask {
    private final SearchRun run;
    private final SearchLimits limits;
    private final StopCondition condition;
    private final UsageMeter meter;
    private volatile @Nullable Thread thread;

    /** Thrown by a recorder through an algorithm that goes on although its search has been stopped. */
    public static final class Unwind extends Error {
        private static final long serialVersionUID = 1;

        public Unwind() {
            super("the search was stopped");
        }
    }

    public SearchTask(SearchRun run, Backend backend) {
        this.run = run;
        this.limits = run.limits();
        this.condition = run.condition;
        this.meter = run.meter;
        backend.checkLimits(limits);
        if (needsThreadCpu(backend) && !ThreadCpu.isAvailable()) {
            throw StopCondition.noCpuTime();
        }
    }

    private boolean needsThreadCpu(Backend backend) {
        return limits.clock().equals(Clock.cpu()) && backend.runsInThisProcess();
    }

    /** Throws an error as it is, and returns anything else as an unchecked exception. */
    public static RuntimeException unchecked(Throwable thrown) {
        if (thrown instanceof Error error) {
            throw error;
        }
        return thrown instanceof RuntimeException runtime ? runtime : new CompletionException(thrown);
    }

    /** Returns the search as its algorithm sees it. */
    public SearchRun context() {
        return run;
    }

    /** Replaces the recorder that the limits ask for. Call it before the search runs. */
    public void recordInto(TreeRecorder recorder) {
        run.recorder = recorder;
    }

    /** Makes the search take a course that can be repeated, and ends it once the main thread has had so many nodes. */
    public SearchTask repeatable(long mainThreadNodes) {
        run.mustRepeat = true;
        condition.capMainThread(mainThreadNodes);
        return this;
    }

    /**
     * Runs the search on the calling thread. A book move, if there is one, is played in place of a search. The
     * backend is not kept, since users may hold on to a finished search.
     */
    public SearchResult execute(Backend backend, Supplier<Optional<Move>> book) {
        return Callbacks.during(() -> {
            thread = Thread.currentThread();
            meter.join();
            try {
                begin(backend);
                findMove(backend, book.get());
                return finish();
            } catch (Throwable e) {
                run.counter().settle();
                run.progress().publish(run.progress().ended(StopReason.FAILED, Optional.empty()));
                throw e;
            } finally {
                meter.leave();
            }
        });
    }

    private void begin(Backend backend) {
        if (needsThreadCpu(backend) && meter.cpuNanos() < 0) {
            throw StopCondition.noCpuTime();
        }
        if (limits.tree().isPresent() && !run.recorder.isRecording()) {
            recordInto(TreeRecorder.create(run.position(), limits.tree().get()));
        }
        condition.begin();
    }

    private void findMove(Backend backend, Optional<Move> bookMove) {
        if (run.rootMoves().isEmpty()) {
            run.conclude(StopReason.NO_LEGAL_MOVES);
        } else if (bookMove.isPresent() && run.rootMoves().contains(bookMove.get())) {
            run.finishWith(0, List.of(Variation.of(Score.DRAW, List.of(bookMove.get()))));
            run.conclude(StopReason.BOOK);
        } else {
            if (limits.depth().orElse(1) == 0) {
                run.conclude(StopReason.DEPTH);
            }
            try {
                backend.search(run);
            } catch (Unwind e) {
                // The result is the last one reported, as after any stop.
            }
        }
    }

    private SearchResult finish() {
        run.counter().settle();
        Throwable thrown = run.helperFailure.get();
        if (thrown != null) {
            throw unchecked(thrown);
        }
        while (condition.isPondering() && !condition.poll()) {
            LockSupport.parkNanos(this, 10_000_000);
        }
        StopReason why = run.reasonOr(StopReason.FINISHED);
        Optional<SearchTree> tree = limits.tree().map(unused -> run.recorder.finish());
        Snapshot result = run.progress().ended(why, tree);
        if (limits.isNarrated()) {
            run.narrate(Narration.ending(result));
            run.narrate(Narration.cpuShare(result));
            result = run.progress().ended(why, tree);
        }
        condition.finish(result.usage());
        run.progress().publish(result);
        return result;
    }

    public UsageMeter meter() {
        return meter;
    }

    public void holdHelpers(boolean hold) {
        condition.holdHelpers(hold);
    }

    /** Tells whether the search ran on several threads in {@link Lockstep}. */
    public boolean hadLockstep() {
        return run.hasLockstep;
    }

    /** Returns why the search has ended or is ending, and otherwise {@link StopReason#RUNNING}. */
    public StopReason stopReason() {
        return run.reasonOr(StopReason.RUNNING);
    }

    public void stop(StopReason why) {
        // A listener's stop comes at the same node in every run.
        if (runsOnThisThread()) {
            condition.stop(why);
        } else {
            condition.cutShort(why);
        }
        signal();
    }

    void ponderHit() {
        if (limits.isPonder()) {
            condition.signalPonderHit();
            signal();
        }
    }

    private void signal() {
        Runnable handler = run.signalHandler;
        if (handler != null) {
            handler.run();
        }
        if (limits.isPonder()) {
            LockSupport.unpark(thread);
        }
    }

    public SearchResult latest() {
        return run.progress().latest();
    }

    /** Returns the usage without touching the main thread's counter, so any thread may ask. */
    Usage sharedUsage() {
        SearchResult result = latest();
        return result.stopReason().equals(StopReason.RUNNING) ? meter.usage() : result.usage();
    }

    boolean runsOnThisThread() {
        return Thread.currentThread().equals(thread);
    }
}
