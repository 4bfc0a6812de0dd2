package io.github.plyglass.impl.debug;

import io.github.plyglass.chess.Game;
import io.github.plyglass.impl.driver.Backend;
import io.github.plyglass.impl.driver.SearchRun;
import io.github.plyglass.impl.driver.SearchTask;
import io.github.plyglass.impl.driver.ThreadPool;
import io.github.plyglass.impl.driver.UsageMeter;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.SearchListener;
import io.github.plyglass.search.StopReason;
import io.github.plyglass.time.TimeManager;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * All that it takes to run one search again: the backend's state before it, the time manager's answers, and the node at
 * which a clock or a stop ended it. A clock decides only where a search ends, so a timed search repeats too.
 */
final class RepeatableSearch {
    private static final Set<StopReason> CHANCE_ENDINGS = Set.of(
            StopReason.MOVE_TIME,
            StopReason.HARD_LIMIT,
            StopReason.STOPPED,
            StopReason.INTERRUPTED,
            StopReason.CONDITION);

    private final Game game;
    private final SearchLimits limits;
    private final Backend backend;
    private final RecordedPlan plan;
    private final ThreadPool threads;
    private @Nullable Runnable restore;
    private @Nullable String obstacle;
    private SearchLimits replayLimits;
    private long mainThreadNodes = Long.MAX_VALUE;

    /** Saves the backend's state, if the search can repeat. */
    RepeatableSearch(Game game, SearchLimits limits, Backend backend, TimeManager manager, ThreadPool threads) {
        this.game = game;
        this.limits = limits;
        this.replayLimits = limits;
        this.backend = backend;
        this.plan = new RecordedPlan(manager);
        this.threads = threads;
        obstacle = limits.isPonder()
                ? "it began on the opponent's time"
                : backend.whyNotRepeatable(limits).orElse(null);
        try {
            restore = obstacle == null ? backend.saveState() : null;
        } catch (OutOfMemoryError e) {
            obstacle = "the Java heap has no room for a copy of its table";
        }
    }

    Backend backend() {
        return backend;
    }

    Optional<String> whyNotRepeatable() {
        return Optional.ofNullable(obstacle);
    }

    void requireRepeatable() {
        if (obstacle != null) {
            throw new IllegalStateException("this search cannot be repeated: " + obstacle);
        }
    }

    SearchTask firstRun(SearchListener listener) {
        return new SearchTask(new SearchRun(game, limits, listener, backend, plan, threads), backend)
                .repeatable(Long.MAX_VALUE);
    }

    /** Notes where a run was ended, if it was, and by something that a replay would not meet at the same node. */
    void noteEnd(SearchTask run) {
        if (!CHANCE_ENDINGS.contains(run.stopReason())) {
            return;
        } else if (run.hadLockstep() || run.context().counter().wasRefused()) {
            // A node limit would also end the replay between two iterations, a step before this run ended.
            // How far the helpers had got in their last epoch was chance, and the main thread never saw it.
            mainThreadNodes = run.context().counter().nodes();
        } else {
            replayLimits = limits.withNodes(run.meter().nodes());
        }
    }

    /** Forgets where the search ended, since a replay has taken another course. */
    void forgetEnd() {
        replayLimits = limits;
        mainThreadNodes = Long.MAX_VALUE;
    }

    /** Says that the current run is about to be cut short, without that being the end of the search. */
    void dropRun() {
        plan.dropRun();
    }

    /** Puts the backend back as it was before the search, if its state was saved. */
    void restore() {
        if (restore != null) {
            restore.run();
        }
    }

    /** Executes a {@link #replay} on the calling thread, and then puts the backend back as it is now. */
    void executeWithoutTrace(SearchTask replay) {
        Runnable restorePresent = backend.saveState();
        try {
            restore();
            replay.execute(backend, Optional::empty);
        } finally {
            restorePresent.run();
        }
    }

    /** Returns a run whose time stands at zero. {@link #restore} must come before it is executed. */
    SearchTask replay() {
        SearchTask run = new SearchTask(
                        new SearchRun(game, replayLimits, SearchListener.NONE, backend, plan, threads), backend)
                .repeatable(mainThreadNodes);
        run.meter().freezeAt(UsageMeter.Time.ZERO);
        return run;
    }
}
