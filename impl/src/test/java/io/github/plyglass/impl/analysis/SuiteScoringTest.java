package io.github.plyglass.impl.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.plyglass.format.Epd;
import io.github.plyglass.play.SuiteResult;
import io.github.plyglass.play.SuiteRunner;
import io.github.plyglass.play.SuiteSummary;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.Searcher;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SuiteScoringTest {
    private static final String MATES_IN_ONE = "6k1/5ppp/8/8/8/8/8/R3K3 w - - ";
    private static final SuiteRunner RUNNER = SuiteRunner.of(SearchLimits.depth(4));

    @AutoClose
    private final Searcher searcher = Searcher.builder().hashMegabytes(1).build();

    @ParameterizedTest
    @CsvSource({"w,bm #2,true", "w,bm #-2,false", "b,bm #-1,true", "b,dm -1,true", "b,dm 1,false"})
    void matesAreJudgedForAndAgainst(String side, String asked, boolean solved) throws InterruptedException {
        Epd record = Epd.parse("k7/8/1K6/8/8/8/8/7R " + side + " - - " + asked);
        assertThat(RUNNER.run(record, searcher).isSolved()).isEqualTo(solved);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            bm Kd1; c0 "Kd1=10, Ra8#=3"                | 3  | 10 | false
            c8 "4 10"; c9 "e1d1 a1a8"                  | 10 | 10 | true
            c7 "Kd1 Kd2"; c8 "100 7"                   | 0  | 100 | false
            bm Ra8; c0 "Ra8=1 is mate"; c9 "1-0"       | 0  | 0  | true
            """)
    void pointsAreThoseOfTheMoveFound(String asked, int points, int most, boolean solved) throws InterruptedException {
        SuiteResult result = RUNNER.run(Epd.parse(MATES_IN_ONE + asked), searcher);
        assertThat(List.of(result.points(), result.maxPoints())).containsExactly(points, most);
        assertThat(result.isSolved()).isEqualTo(solved);
    }

    @Test
    void aFileIsTotalled(@TempDir Path folder) throws IOException, InterruptedException {
        Path file = Files.write(
                folder.resolve("points.epd"),
                List.of(
                        MATES_IN_ONE + "c0 \"Kd1=10, Ra8=3\"",
                        MATES_IN_ONE + "c0 \"Ra8=10\"",
                        MATES_IN_ONE + "c0 \"Qa8=10\""));
        SuiteSummary total = RUNNER.run(file, searcher);
        assertThat(List.of(total.points(), total.maxPoints(), total.badRecords()))
                .containsExactly(13L, 20L, 1L);
    }
}
