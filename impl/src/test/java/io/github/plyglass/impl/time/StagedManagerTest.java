package io.github.plyglass.impl.time;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.plyglass.time.TimeManager;
import io.github.plyglass.time.TimePlan;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StagedManagerTest {
    private final List<String> story = new ArrayList<>();

    private TimePlan plan(String control) {
        return TimeManager.staged().plan(Plans.turn(control).withNarrator(story::add));
    }

    @ParameterizedTest
    @CsvSource({"5, 10000, 80000", "5+4, 13000, 104000", "40/2, 3000, 24000", "4/1, 15000, 45000"})
    void limits(String control, long nominal, long hard) {
        assertThat(plan(control).target()).hasMillis(nominal);
        assertThat(plan(control).hardLimit()).hasMillis(hard);
    }

    @Test
    void aCertainSearchStopsAtTheFastLimit() {
        assertThat(Plans.stopMillis(plan("5"), depth -> 0, depth -> 20)).isBetween(5000L, 6250L);
        assertThat(story)
                .startsWith("With 5:00 left, the limits are 5.00 s (fast), 10.00 s (nominal) and 1:20 (hard).")
                .endsWith("Certainty is 100%. Stopping: the search is certain and the fast limit has passed.");
    }

    @Test
    void anUnsettledMoveOrScoreGoesOnToTheNominalLimit() {
        assertThat(Plans.stopMillis(plan("5"), depth -> depth % 2, depth -> 20)).isBetween(10_000L, 12_500L);
        assertThat(Plans.stopMillis(plan("5"), depth -> 0, depth -> depth % 2 * 50))
                .isBetween(10_000L, 12_500L);
    }

    @Test
    void anIterationThatCannotFinishIsNotBegun() {
        TimePlan plan = plan("10s/move");
        assertThat(plan.shouldContinue(Plans.iteration(1, 0, 0, 250))).isTrue();
        assertThat(plan.shouldContinue(Plans.iteration(2, 1, 0, 1000))).isTrue();
        assertThat(plan.shouldContinue(Plans.iteration(3, 2, 0, 4000))).isFalse();
        assertThat(story).last().asString().contains("could not finish");
    }
}
