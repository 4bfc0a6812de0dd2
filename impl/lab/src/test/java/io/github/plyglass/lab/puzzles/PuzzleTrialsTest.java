package io.github.plyglass.lab.puzzles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.plyglass.chess.Game;
import io.github.plyglass.puzzles.Puzzle;
import io.github.plyglass.search.Searcher;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PuzzleTrialsTest {
    @Test
    void equalValuesShareTheirRank() {
        double[] rising = {1, 20, 300, 4000};
        assertThat(PuzzleRatingTrial.rankCorrelation(rising, new double[] {4, 3, 2, 1}))
                .isEqualTo(-1);
        assertThat(PuzzleRatingTrial.rankCorrelation(rising, new double[] {5, 5, 7, 7}))
                .isCloseTo(0.894, within(0.001));
    }

    @ParameterizedTest
    @CsvSource({"e4 e5 Nf3 Qg5, Nxg5, passed", "e4 e5 Nf3 Qg5, a3, not sound", "d4 e6 Nf3 Qg5, Bxg5, is not"})
    void aSolutionMustBeBestAndAlone(String opening, String solution, String verdict) {
        Game game = Game.start().playAll(opening);
        Puzzle puzzle =
                Puzzle.of(game, Game.from(game.position()).play(solution).moves());
        try (Searcher engine = Searcher.builder().hashMegabytes(1).build()) {
            assertThat(SoundnessTrial.fault(puzzle, engine, 5).orElse("passed")).contains(verdict);
        }
    }
}
