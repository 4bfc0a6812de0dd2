package io.github.plyglass.impl.review;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Position;
import io.github.plyglass.eval.Chances;
import io.github.plyglass.eval.Score;
import io.github.plyglass.impl.chances.WinningChances;
import io.github.plyglass.play.Judgement;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VerdictTest {
    private static final Game START = Game.start();

    private static Appraisal worth(String text, String move) {
        Score score = text.startsWith("#")
                ? Score.ofMate(Integer.parseInt(text.substring(1)))
                : Score.ofCentipawns(Integer.parseInt(text));
        double chances = WinningChances.PLAIN.of(score, START.position());
        return new Appraisal(score, chances, List.of(START.position().parseMove(move)), 1, 1, Optional.empty());
    }

    @ParameterizedTest
    @CsvSource({
        "0, 10, BEST",
        "0, -50, GOOD",
        "0, -60, INACCURACY",
        "0, -115, MISTAKE",
        "0, -170, BLUNDER",
        "1000, 800, GOOD",
        "0, #-20, BLUNDER",
        "-900, #-2, MISTAKE",
        "-900, #-7, INACCURACY",
        "-900, #-15, GOOD",
        "#3, 900, MISTAKE",
        "#7, 900, INACCURACY",
        "#15, 900, GOOD",
        "#1, #2, INACCURACY",
        "#4, #9, GOOD",
        "#2, #2, BEST",
        "#-6, #-1, INACCURACY",
        "#-2, #-1, GOOD"
    })
    void goesByTheChancesAndByMates(String best, String played, Judgement judgement) {
        assertThat(new Verdict(START, worth(best, "e4"), worth(played, "d4")).judgement())
                .isEqualTo(judgement);
    }

    @Test
    void theApiGivesTheReviewsChancesAndThoseOfAWinADrawAndALoss() {
        Score score = Score.ofCentipawns(120);
        Chances ahead = Chances.of(score, START.position());
        assertThat(ahead.winningChances()).isEqualTo(WinningChances.NEURAL.of(score, START.position()));
        assertThat(ahead.win()).isGreaterThan(ahead.loss());
        assertThat(ahead.draw()).isBetween(0.01, 0.99);
        assertThat(Chances.of(score.negate(), START.position()).loss()).isEqualTo(ahead.win());
        assertThat(Chances.of(Score.ofMate(-3), START.position()).loss()).isOne();
        assertThat(Chances.of(score, Position.fromFen("4k3/8/8/8/8/8/8/2B1K3 w - - 0 1"))
                        .draw())
                .isOne();
    }

    @Test
    void theFittedChancesRiseWithTheScoreAndAreTheSameForBothSides() {
        for (int score = 0; score < 1_500; score += 7) {
            double chances = WinningChances.NEURAL.of(score, 4_000);
            assertThat(WinningChances.NEURAL.of(score + 7, 4_000)).isBetween(chances, 0.98);
            assertThat(chances + WinningChances.NEURAL.of(-score, 4_000)).isBetween(0.999_999, 1.000_001);
        }
    }
}
