package io.github.plyglass.impl.hosted;

import static io.github.plyglass.chess.Color.BLACK;
import static io.github.plyglass.chess.Color.WHITE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Outcome;
import io.github.plyglass.chess.Position;
import io.github.plyglass.chess.Termination;
import io.github.plyglass.play.HostedGame;
import io.github.plyglass.play.HostedGame.State;
import io.github.plyglass.time.TimeControl;
import io.github.plyglass.time.TimeLeft;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HostedGameTest {
    private static final String ALMOST_THREEFOLD = "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1";

    private final FakeTime time = new FakeTime();
    private final HostedGame game = time.host(Game.start(), "1+2");

    private void refuses(Runnable call, String reason) {
        State before = game.state();
        assertThatThrownBy(call::run).hasMessageContaining(reason);
        assertThat(game.state()).isEqualTo(before);
    }

    private Move move(String text) {
        return game.state().game().position().parseMove(text);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1+2       | 10 | 0:50             | 50 | 0:52
            1d5       |  3 | 1:00             | 62 | 1:00
            1d5       |  8 | 0:57             | 57 | 0:57
            1/1:2     | 10 | 0:50 for 1 move  | 50 | 2:50
            20s/move  | 15 | 0:05 for 1 move  |  5 | 0:20 for 1 move
            1:byo5/2  | 70 | 1:50 for 5 moves | 110 | 1:50 for 4 moves
            """)
    void theClockRunsDuringAMove(String control, int seconds, String shown, int untilFlag, String after) {
        HostedGame timed = time.host(Game.start(), control);
        time.passSeconds(seconds);
        assertThat(timed.state().timeLeft(WHITE)).hasToString(shown);
        assertThat(timed.state().timeLeft(BLACK))
                .isEqualTo(TimeControl.parse(control).start());
        assertThat(timed.state().untilFlagFall()).contains(Duration.ofSeconds(untilFlag));
        assertThat(timed.play(WHITE, "e4").timeLeft(WHITE)).hasToString(after);
    }

    @Test
    void theFlagFallsWhenItSaidAndTheClockStopsThere() {
        time.pass(game.state().untilFlagFall().orElseThrow().minusNanos(1));
        assertThat(game.state().outcome()).isEmpty();
        time.pass(Duration.ofNanos(1));
        assertThatThrownBy(() -> game.play(WHITE, "e4")).hasMessage("the game is over: 0-1 (time forfeit)");
        time.passSeconds(100);
        assertThat(game.state().timeLeft(WHITE)).hasToString("0:00, flag fell");
        assertThat(game.state().untilFlagFall()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "4k3/8/8/8/8/8/8/R3K3 w - -, 1/2-1/2",
        "4k3/8/8/8/8/8/8/R3K3 b - -, 1-0",
        "4kn2/8/8/8/8/8/P7/4K3 w - -, 0-1",
        "7k/6Q1/8/8/8/8/1p6/3K4 b - -, 1/2-1/2",
        "8/8/3k4/1p1p1p1p/1P1P1P1P/8/4K3/8 w - -, 1/2-1/2"
    })
    void aFlagFallIsADrawIfTheOtherSideCouldNeverMate(String fen, String result) {
        HostedGame ending = time.host(Game.from(Position.fromFen(fen)), "1");
        time.passSeconds(61);
        assertThat(ending.state().outcome()).contains(Endings.withResult(result, Termination.TIME_FORFEIT));
    }

    @ParameterizedTest
    @CsvSource({"WHITE, 1/2-1/2", "BLACK, 1-0"})
    void aResignationIsADrawIfTheOtherSideCouldNeverMate(Color side, String result) {
        HostedGame ending = time.host(Game.from(Position.fromFen("4k3/8/8/8/8/8/8/Q3K3 w - -")), "1");
        assertThat(ending.resign(side).outcome()).contains(Endings.withResult(result, Termination.RESIGNATION));
    }

    @Test
    void aMeasuredTimeReplacesTheSources() {
        time.passSeconds(30);
        assertThat(game.play(WHITE, move("e4"), Duration.ofSeconds(1)).timeLeft(WHITE))
                .hasToString("1:01");
        State late = game.play(BLACK, move("e5"), Duration.ofSeconds(60));
        assertThat(late.outcome()).contains(Outcome.win(WHITE, Termination.TIME_FORFEIT));
        assertThat(late.game().plies()).isOne();
    }

    @Test
    void illegalCallsChangeNothing() {
        refuses(() -> game.takeBack(1), "there is no move to take back");
        time.play(game, 3, "e4");
        game.offerDraw(WHITE);
        time.passSeconds(5);
        refuses(() -> game.play(WHITE, "d4"), "it is Black's turn, not White's");
        refuses(() -> game.play(BLACK, "e4"), "e4");
        refuses(() -> game.play(BLACK, Move.NULL, Duration.ofHours(1)), "");
        refuses(() -> game.play(BLACK, move("e5"), Duration.ofSeconds(-1)), "negative");
        refuses(() -> game.acceptDraw(WHITE), "there is no offer of a draw from Black");
        refuses(() -> game.declineDraw(WHITE), "there is no offer of a draw from Black");
        refuses(game::claimDraw, "no draw can be claimed");
        refuses(() -> game.claimDraw(BLACK, move("Nf6")), "no draw can be claimed");
        refuses(() -> game.takeBack(2), "from 1 to 1 plies can be taken back, not 2");
        refuses(() -> game.reopen(1), "the game is not over");
        game.resign(WHITE);
        String over = "the game is over: 0-1 (resignation)";
        refuses(() -> game.play(BLACK, "e5"), over);
        refuses(() -> game.resign(BLACK), over);
        refuses(() -> game.offerDraw(BLACK), over);
        refuses(() -> game.acceptDraw(BLACK), over);
        refuses(() -> game.takeBack(1), over);
        refuses(() -> game.setTimeLeft(BLACK, TimeLeft.of(Duration.ZERO)), over);
    }

    @Test
    void anOfferStandsUntilTheOpponentAnswersOrMoves() {
        game.offerDraw(WHITE);
        assertThat(game.play(WHITE, "e4").drawOffer()).contains(WHITE);
        assertThat(game.play(BLACK, "e5").drawOffer()).isEmpty();
        game.offerDraw(BLACK);
        assertThat(game.declineDraw(WHITE).drawOffer()).isEmpty();
        game.offerDraw(BLACK);
        assertThat(game.takeBack(1).drawOffer()).isEmpty();
        game.offerDraw(BLACK);
        assertThat(game.acceptDraw(WHITE).outcome()).contains(Outcome.draw(Termination.AGREEMENT));
        game.reopen(0);
        game.offerDraw(WHITE);
        assertThat(game.offerDraw(WHITE).outcome()).isEmpty();
        assertThat(game.offerDraw(BLACK).outcome()).contains(Outcome.draw(Termination.AGREEMENT));
    }

    @Test
    void aRepetitionNeedsAClaimUntilTheFifthTime() {
        Outcome threefold = Outcome.draw(Termination.THREEFOLD_REPETITION);
        time.play(game, 0, ALMOST_THREEFOLD);
        assertThat(game.claimDraw(BLACK, move("Ng8")).outcome()).contains(threefold);
        assertThat(game.reopen(0).outcome()).isEmpty();
        assertThat(game.claimDraw().outcome()).contains(threefold);
        game.reopen(0);
        assertThat(time.play(game, 0, ALMOST_THREEFOLD + " Ng8").outcome())
                .contains(Outcome.draw(Termination.FIVEFOLD_REPETITION));
        refuses(() -> game.reopen(0), "would be over there");
        HostedGame automatic = HostedGame.builder().automaticClaims(true).build();
        assertThat(time.play(automatic, 0, ALMOST_THREEFOLD + " Ng8").outcome()).contains(threefold);
    }

    @Test
    void aTakebackRestoresBothClocks() {
        State before = time.play(game, 5, "f3 e5");
        time.play(game, 7, "g4");
        time.passSeconds(9);
        assertThat(game.takeBack(1)).isEqualTo(before);
        assertThat(time.play(game, 7, "g4 Qh4#").outcome()).contains(Outcome.win(BLACK, Termination.CHECKMATE));
        assertThat(game.reopen(2)).isEqualTo(before);
        assertThat(time.host(Game.start().play("e4"), "1").takeBack(1).game()).isEqualTo(Game.start());
    }

    @Test
    void clocksCanBeStoppedAndSet() {
        time.passSeconds(10);
        assertThat(game.setPaused(true).untilFlagFall()).isEmpty();
        time.passSeconds(1_000);
        game.setPaused(false);
        time.passSeconds(5);
        TimeLeft left = game.state().timeLeft(WHITE);
        assertThat(left).hasToString("0:45");
        game.setTimeLeft(WHITE, left.withRemaining(left.remaining().plusSeconds(15)));
        assertThat(time.play(game, 4, "e4").timeLeft(WHITE)).hasToString("0:58");
        assertThat(game.setTimeLeft(BLACK, TimeLeft.of(Duration.ofSeconds(-1))))
                .hasToString("1-0 (time forfeit); White 0:58, Black -0:01, flag fell");
    }
}
