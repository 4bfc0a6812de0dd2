package io.github.plyglass.impl.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.plyglass.impl.report.Comparison.Sample;
import io.github.plyglass.play.PlayerReport;
import io.github.plyglass.play.PlayerReport.Finding;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FindingsTest {
    @ParameterizedTest
    @CsvSource({"HANGING, 4", "FORKED, 5", "ENDGAME, 4", "OPENING, 4"})
    void aPlantedWeaknessIsTheFirstLesson(Topic weakness, double factor) {
        for (int seed = 1; seed <= 3; seed++) {
            PlayerReport report = new MadeUpPlayer(seed, weakness, factor).report(40);
            PlayerReport.Lesson first = report.lessons().get(0);
            assertThat(report.findings()).containsExactly(first.row());
            assertThat(first.row().id()).isEqualTo(weakness.id);
            assertThat(first.row().finding()).isEqualTo(Finding.WEAKNESS);
            assertThat(first.examples())
                    .extracting(PlayerReport.Example::game)
                    .hasSize(3)
                    .doesNotHaveDuplicates();
        }
    }

    @Test
    void playersWithNoWeaknessGetThreeLessonsAndHardlyEverAFinding() {
        List<PlayerReport> reports = IntStream.rangeClosed(1, 40)
                .mapToObj(seed -> new MadeUpPlayer(seed, Topic.HANGING, 1).report(30))
                .filter(report -> report.findings().isEmpty())
                .toList();
        assertThat(reports).hasSizeGreaterThanOrEqualTo(38);
        List<PlayerReport.Lesson> lessons = reports.get(0).lessons();
        assertThat(lessons).hasSize(3).allMatch(lesson -> lesson.evidence().contains("no proven weakness"));
        assertThat(lessons)
                .flatExtracting(PlayerReport.Lesson::examples)
                .hasSize(9)
                .doesNotHaveDuplicates();
    }

    @Test
    void oneTerribleGameIsNoPatternButAsManyErrorsInManyGamesAre() {
        List<Sample> clustered = new ArrayList<>(Collections.nCopies(29, new Sample(0, 0.1, 1, 1)));
        clustered.add(new Sample(30, 3, 30, 30));
        Comparison once = Comparison.of(clustered, 0, 1);
        Comparison often = Comparison.of(Collections.nCopies(30, new Sample(1, 0.2, 2, 2)), 0, 1);
        assertThat(once.usual()).isCloseTo(often.usual(), within(0.2));
        assertThat(once.z()).isLessThan(1.1);
        assertThat(Comparison.isBeyondChance(often.z(), 30)).isTrue();
    }

    @Test
    void moreTestsAndFewerPeersEachAskForMoreEvidence() {
        assertThat(Comparison.isBeyondChance(2.5, 1)).isTrue();
        assertThat(Comparison.isBeyondChance(2.5, 30)).isFalse();
        List<Sample> games = Collections.nCopies(1_000, new Sample(1, 0.9, 4, 4));
        assertThat(Comparison.of(games, 0, 1).z()).isGreaterThan(3);
        assertThat(Comparison.of(games, 0.02, 1).z()).isLessThan(1);
    }
}
