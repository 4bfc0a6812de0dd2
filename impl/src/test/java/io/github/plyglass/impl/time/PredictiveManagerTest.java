package io.github.plyglass.impl.time;

import static java.time.Duration.ZERO;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.plyglass.chess.Position;
import io.github.plyglass.time.TimeControl;
import io.github.plyglass.time.TimeLeft;
import io.github.plyglass.time.TimeManager;
import io.github.plyglass.time.TimePlan;
import io.github.plyglass.time.Turn;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class PredictiveManagerTest {
    private final TimeManager manager = TimeManager.predictive();

    private long settledSearch(int score) {
        return Plans.stopMillis(manager.plan(Plans.turn("5")), depth -> 0, depth -> score);
    }

    @Test
    void anUnstableMoveGetsMore() {
        long settled = settledSearch(0);
        manager.newGame();
        assertThat(Plans.stopMillis(manager.plan(Plans.turn("5")), depth -> depth % 2, depth -> 0))
                .isGreaterThan(settled * 3 / 2);
    }

    @Test
    void aFallingScoreGetsMore() {
        settledSearch(0);
        long steady = settledSearch(0);
        manager.newGame();
        settledSearch(100);
        assertThat(settledSearch(0)).isGreaterThan(steady * 5 / 4);
    }

    @Test
    void overspendingIsFedBackUntilANewGame() {
        long fresh = settledSearch(0);
        for (int move = 0; move < 10; move++) {
            TimePlan plan = manager.plan(Plans.turn("5"));
            plan.shouldContinue(Plans.iteration(1, 0, 0, 1));
            plan.shouldContinue(Plans.iteration(2, 0, 0, 2));
            plan.finish(plan.target().multipliedBy(3));
        }
        assertThat(settledSearch(0)).isLessThan(fresh * 4 / 5);
        manager.newGame();
        assertThat(settledSearch(0)).isEqualTo(fresh);
    }

    @Test
    void aNearlyEmptyClockRefillsFromTheIncrement() {
        Duration increment = Duration.ofMillis(100);
        Duration lag = Duration.ofMillis(10);
        TimeLeft left = TimeLeft.of(Duration.ofMillis(60), increment);
        for (int move = 0; move < 200; move++) {
            Duration target = manager.plan(Turn.of(Position.start(), left, lag)).target();
            left = left.charge(target.plus(lag));
        }
        // The clock settles at the spare increments, with the cushion against stalls on top.
        assertThat(left.remaining()).isBetween(Duration.ofMillis(250), Duration.ofMillis(350));
    }

    @Test
    void hardMovesInARowLeaveTheCushion() {
        Duration overhead = Duration.ofMillis(10);
        TimeLeft left = TimeLeft.of(Duration.ofSeconds(4), Duration.ofMillis(40));
        for (int move = 0; move < 50; move++) {
            Duration limit =
                    manager.plan(Turn.of(Position.start(), left, overhead)).hardLimit();
            assertThat(left.remaining().minus(limit)).isGreaterThan(overhead.multipliedBy(10));
            left = left.charge(limit);
        }
    }

    @Test
    void anEndgameHasFewerMovesToShareTheTime() {
        Turn endgame = Turn.of(
                Position.fromFen("4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"),
                TimeControl.parse("5").start(),
                ZERO);
        assertThat(manager.plan(endgame).target())
                .isGreaterThan(manager.plan(Plans.turn("5")).target());
    }

    @Test
    void timeThatWouldBeLostIsUsed() {
        TimePlan plan = manager.plan(Plans.turn("10s/move"));
        assertThat(plan.hardLimit()).isGreaterThan(Duration.ofMillis(9999));
        assertThat(plan.shouldContinue(Plans.iteration(20, 0, 0, 9900))).isTrue();
    }
}
