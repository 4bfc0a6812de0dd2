package io.github.plyglass.impl.time;

import io.github.plyglass.time.Iteration;
import io.github.plyglass.time.TimeManager;
import io.github.plyglass.time.TimePlan;
import io.github.plyglass.time.Turn;
import java.time.Duration;

/** Three limits around a nominal time, after Steven Edwards's program Symbolic. It keeps nothing between moves. */
final class StagedManager implements TimeManager {
    private static final int HARD_FACTOR = 8;

    /** A move is settled when this many iterations have confirmed it. */
    private static final int SETTLED_STREAK = 6;

    /** A score that moves by this many centipawns in an iteration is not settled at all. */
    private static final int UNSETTLED_SWING = 100;

    private static final int CERTAIN_PERCENT = 90;

    @Override
    public TimePlan plan(Turn turn) {
        return new Plan(turn);
    }

    @Override
    public String name() {
        return "staged";
    }

    @Override
    public String toString() {
        return name();
    }

    private static final class Plan implements TimePlan {
        private final Turn turn;
        private final IterationHistory progress = new IterationHistory();
        private final long fast;
        private final long nominal;
        private final long hard;

        Plan(Turn turn) {
            this.turn = turn;
            nominal = TimeBudget.of(turn).nominal();
            fast = nominal / 2;
            hard = Math.min(Micros.multiply(nominal, HARD_FACTOR), Micros.of(turn.safetyLimit()));
            if (turn.isNarrated()) {
                turn.narrate("With " + turn.timeLeft() + " left, the limits are " + Micros.format(fast) + " (fast), "
                        + Micros.format(nominal) + " (nominal) and " + Micros.format(hard) + " (hard).");
            }
        }

        @Override
        public Duration target() {
            return Micros.toDuration(nominal);
        }

        @Override
        public Duration hardLimit() {
            return Micros.toDuration(hard);
        }

        @Override
        public boolean shouldContinue(Iteration iteration) {
            progress.add(iteration);
            long elapsed = progress.elapsed();
            if (elapsed >= nominal) {
                return decide(false, "the nominal limit has passed");
            }
            if (elapsed >= fast && certainty() >= CERTAIN_PERCENT) {
                return decide(false, "the search is certain and the fast limit has passed");
            }
            if (Micros.scale(elapsed, progress.growth()) > hard) {
                return decide(false, "the next iteration could not finish before the hard limit");
            }
            return decide(true, elapsed < fast ? "the fast limit is still ahead" : "the search is not yet certain");
        }

        /** Returns how settled the best move and its score are, in percent. */
        private int certainty() {
            int move = Math.min(progress.streak(), SETTLED_STREAK);
            int score = Math.max(0, UNSETTLED_SWING - Math.abs(progress.scoreChange()));
            return 100 * move * score / (SETTLED_STREAK * UNSETTLED_SWING);
        }

        private boolean decide(boolean goOn, String reason) {
            if (turn.isNarrated()) {
                turn.narrate(IterationHistory.verdict(certainty(), goOn, reason));
            }
            return goOn;
        }
    }
}
