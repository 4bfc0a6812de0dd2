package io.github.plyglass.impl.debug;

import io.github.plyglass.time.Iteration;
import io.github.plyglass.time.TimeManager;
import io.github.plyglass.time.TimePlan;
import io.github.plyglass.time.Turn;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * Stands between a time manager and a search that may be run many times. The manager plans once, judges each iteration
 * once and hears of one end. A replay gets the answers that it gave.
 */
final class RecordedPlan implements TimeManager, TimePlan {
    private final TimeManager manager;
    private final List<Boolean> answers = new ArrayList<>();
    private @Nullable TimePlan real;
    private Duration target = Duration.ZERO;
    private Duration hardLimit = Duration.ZERO;
    private OptionalInt depthLimit = OptionalInt.empty();
    private int asked;
    private boolean isFinished;
    private volatile boolean isDropped;

    RecordedPlan(TimeManager manager) {
        this.manager = manager;
    }

    /** Keeps the end of the current run from the manager, since it is not the end of the search. */
    void dropRun() {
        isDropped = true;
    }

    @Override
    public TimePlan plan(Turn turn) {
        asked = 0;
        isDropped = false;
        if (real == null) {
            real = Objects.requireNonNull(manager.plan(turn), "the time manager returned no plan");
            hardLimit = real.hardLimit();
            target = real.target();
            depthLimit = real.depthLimit();
        }
        return this;
    }

    @Override
    public Duration target() {
        return target;
    }

    @Override
    public Duration hardLimit() {
        return hardLimit;
    }

    @Override
    public OptionalInt depthLimit() {
        return depthLimit;
    }

    @Override
    public boolean shouldContinue(Iteration iteration) {
        if (asked == answers.size()) {
            answers.add(!isFinished && real != null && real.shouldContinue(iteration));
        }
        return answers.get(asked++);
    }

    @Override
    public void finish(Duration used) {
        if (!isFinished && !isDropped && real != null) {
            isFinished = true;
            real.finish(used);
        }
    }
}
