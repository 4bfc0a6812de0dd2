package io.github.plyglass.impl.rating;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Position;
import io.github.plyglass.play.PlayerHabits;
import io.github.plyglass.time.TimeControl;
import io.github.plyglass.time.TimeLeft;
import java.time.Duration;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class HabitsTest {
    private static final Game MIDDLEGAME =
            Game.from(Position.fromFen("r1bq1rk1/2p1bppp/p1np1n2/1p2p3/4P3/1BP2N2/PP1P1PPP/RNBQR1K1 w - - 1 14"));

    private static double meanSeconds(Game game, String move, TimeLeft left) {
        return LongStream.range(0, 100)
                .mapToDouble(seed -> PlayerHabits.of(1500, seed)
                                .thinkingTime(game, game.position().parseMove(move), left)
                                .toMillis()
                        / 1000.0)
                .average()
                .orElseThrow();
    }

    @Test
    void itThinksLongerInTheMiddlegameAndWithMoreTime() {
        TimeLeft rapid = TimeControl.parse("10+0").start();
        double usual = meanSeconds(MIDDLEGAME, "h3", rapid);
        assertThat(usual).isBetween(5.0, 25.0).isEqualTo(meanSeconds(MIDDLEGAME, "h3", rapid));
        assertThat(meanSeconds(Game.start().playAll("e4", "e5"), "Nf3", rapid)).isLessThan(usual / 2);
        assertThat(meanSeconds(MIDDLEGAME, "h3", TimeControl.parse("1+0").start()))
                .isLessThan(usual / 2);
        assertThat(meanSeconds(MIDDLEGAME, "h3", TimeControl.unlimited().start()))
                .isBetween(1.0, usual);
    }

    @Test
    void itNeverThinksItsFlagDown() {
        TimeLeft left = TimeControl.parse("1+0").start();
        for (int seed = 0; seed < 300; seed++) {
            left = left.charge(PlayerHabits.of(800, seed)
                    .thinkingTime(MIDDLEGAME, MIDDLEGAME.position().parseMove("h3"), left));
        }
        assertThat(left.remaining()).isGreaterThanOrEqualTo(Duration.ofSeconds(3));
    }

    private static long resignations(String fen) {
        Game game = Game.from(Position.fromFen(fen));
        return LongStream.range(0, 60)
                .filter(seed -> PlayerHabits.of(2400, seed).resigns(game))
                .count();
    }

    @Test
    void itResignsOnlyWhenLostAndNotAlways() {
        assertThat(resignations("r2qk2r/ppp2ppp/8/8/8/8/PPP2PPP/R4RK1 w - - 0 20"))
                .isBetween(1L, 30L);
        assertThat(resignations("6k1/5ppp/8/8/8/8/qr3PPP/4R1K1 w - - 0 30"))
                .as("it mates in one")
                .isZero();
        assertThat(resignations(MIDDLEGAME.position().fen())).isZero();
    }

    @Test
    void itTakesADrawWhenWorse() {
        Game game = Game.from(Position.fromFen("rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"));
        assertThat(PlayerHabits.of(1500, 0).acceptsDraw(game, Color.BLACK)).isTrue();
        assertThat(PlayerHabits.of(1500, 0).acceptsDraw(game, Color.WHITE)).isFalse();
        assertThatIllegalArgumentException().isThrownBy(() -> PlayerHabits.of(100, 0));
    }
}
