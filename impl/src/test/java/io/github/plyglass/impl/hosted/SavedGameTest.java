package io.github.plyglass.impl.hosted;

import static io.github.plyglass.chess.Color.BLACK;
import static io.github.plyglass.chess.Color.WHITE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Outcome;
import io.github.plyglass.chess.Position;
import io.github.plyglass.chess.Termination;
import io.github.plyglass.format.FormatException;
import io.github.plyglass.format.PgnGame;
import io.github.plyglass.play.HostedGame;
import io.github.plyglass.play.HostedGame.State;
import io.github.plyglass.time.TimeControl;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SavedGameTest {
    private static final List<Game> STARTS = List.of(
            Game.start(),
            Game.start().playAll("e4", "c5", "Nf3"),
            Game.from(Position.chess960(518, 518)),
            Game.from(Position.chess960(0, 959)),
            Game.from(Position.fromFen("r3k3/8/8/8/3pP3/8/8/4K2R b Kq e3 0 37")));

    private final FakeTime time = new FakeTime();

    private HostedGame resume(String pgn) {
        return HostedGame.builder(PgnGame.parse(pgn)).timeSource(time).build();
    }

    private static List<Object> facts(State state) {
        return List.of(
                state.game(),
                state.outcome(),
                state.drawOffer(),
                Stream.of(WHITE, BLACK)
                        .map(state::timeLeft)
                        .filter(left -> !left.isUnlimited())
                        .toList(),
                state.untilFlagFall());
    }

    /** After each random event the game is saved and resumed, and both copies take back the same number of moves. */
    @ParameterizedTest
    @ValueSource(strings = {"-", "20s", "10s+1", "10sd2", "3/8s", "2/8s+1:3/5s:9s+1", "4s/move", "5s:byo3/7s"})
    void aResumedGameIsTheSameGame(String control) {
        Random random = new Random(control.hashCode());
        for (Game start : STARTS) {
            HostedGame game = time.host(start, control);
            for (int i = 0; i < 30 && game.state().outcome().isEmpty(); i++) {
                act(game, random);
                time.pass(Duration.ofMillis(random.nextInt(3_000)));
                String saved = game.state().toPgn().toString();
                HostedGame resumed = resume(saved);
                assertThat(facts(resumed.state())).as(saved).isEqualTo(facts(game.state()));
                assertThat(resumed.state().toPgn()).hasToString(saved);
                if (random.nextInt(6) == 0
                        && game.state().outcome().isEmpty()
                        && game.state().game().plies() > 1) {
                    assertThat(facts(resumed.takeBack(2))).as(saved).isEqualTo(facts(game.takeBack(2)));
                }
            }
        }
    }

    private static void act(HostedGame game, Random random) {
        Position position = game.state().game().position();
        Color side = Color.values()[random.nextInt(2)];
        List<Move> moves = position.legalMoves();
        switch (random.nextInt(40)) {
            case 0 -> game.resign(side);
            case 1 -> game.adjudicate(Outcome.win(side, Termination.of("a \"phone\" rang")));
            case 2, 3, 4, 5 -> game.offerDraw(side);
            default -> game.play(position.sideToMove(), moves.get(random.nextInt(moves.size())));
        }
    }

    @Test
    void version1IsWrittenAndRead() throws IOException {
        HostedGame game = HostedGame.builder()
                .control(WHITE, TimeControl.parse("5d3"))
                .control(BLACK, TimeControl.parse("40/90+30:30+30"))
                .timeSource(time)
                .tag("White", "Me")
                .tag("Date", "2026.12.29")
                .build();
        time.play(game, 7, "e4 e5 Nf3");
        game.offerDraw(WHITE);
        time.pass(Duration.ofMillis(2_500));
        try (InputStream in = SavedGameTest.class.getResourceAsStream("version-1.pgn")) {
            String stored = new String(in.readAllBytes(), UTF_8);
            assertThat(game.state().toPgn()).isEqualTo(PgnGame.parse(stored));
            assertThat(facts(resume(stored).state())).isEqualTo(facts(game.state()));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            [TimeControl "180+2"] 1. e4 {[%clk 0:03:00]} e5 {[%clk 0:02:41]} * | White to move; White 3:00, Black 2:41
            [TimeControl "60"] 1. e4 {[%clk 0:00:00]} *                        | Black to move; White 0:00.000001, Black 1:00
            [TimeControl "60+1"] 1. e4 {[%emt 0:00:10]} e5 *                   | White to move; White 0:51, Black 1:00
            [TimeControl "300+3"] 1. e4 e5 *                                   | White to move; White 5:00, Black 5:00
            [TimeControl "60"] [Termination "Time forfeit"] 1. e4 1-0 | 1-0 (time forfeit); White 1:00, Black 0:00, flag fell
            [Termination "Guest won on time"] 1. e4 1-0                        | 1-0 (time forfeit)
            [Termination "Normal"] 1. e4 1-0                                   | 1-0 (resignation)
            1. e4 1/2-1/2                                                      | 1/2-1/2 (agreement)
            1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8 1/2-1/2                | 1/2-1/2 (threefold repetition)
            1. f3 e5 2. g4 Qh4# *                                              | 0-1 (checkmate)
            """)
    void otherProgramsGamesAreResumed(String pgn, String state) {
        assertThat(resume(pgn).state().toString()).startsWith(state);
    }

    @Test
    void whatAnEditorAddedIsKeptAndOutdatesTheSavedClocks() {
        HostedGame game = time.host(Game.start(), "1");
        time.play(game, 5, "e4");
        time.passSeconds(50);
        PgnGame edited = game.offerDraw(WHITE).toPgn().setTag("Annotator", "Me").setTag("PlyCount", "1");
        edited.root().play("d4").addComment("Also good.");
        edited.end().play("e5").setClock(Duration.ofSeconds(40));
        HostedGame resumed = resume(edited.toString());
        assertThat(resumed.state()).hasToString("White to move; White 0:55, Black 0:40");
        assertThat(resumed.state().drawOffer()).isEmpty();
        assertThat(resumed.play(WHITE, "Nf3").toPgn().toString())
                .contains("[Annotator \"Me\"]", "[PlyCount \"3\"]", "Also good.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            [HostedGameVersion "2"] 1. e4 *                                  | reads only version 1
            [TimeControl "blitz"] 1. e4 *                                    | [TimeControl "blitz"] cannot be used
            1. e4 {[%clk 0:03:00]} *                                         | clock times but no time control
            [TimeControl "60"] [SavedAtPly "1"] [WhiteTimeLeft "5"] 1. e4 *  | expected a value such as
            [SavedAtPly "1"] [DrawOffer "yes"] 1. e4 *                       | expected White or Black
            1. f3 e5 2. g4 Qh4# 1-0                                          | the moves end in 0-1 (checkmate)
            1. e4 -- 2. d4 *                                                 | null move
            """)
    void aGameThatCannotBeResumedSaysWhy(String pgn, String why) {
        assertThatThrownBy(() -> resume(pgn))
                .isInstanceOf(FormatException.class)
                .hasMessageContaining(why);
    }

    @Test
    void theBuilderSuppliesAMissingControlButNotTheGamesOwnTags() {
        HostedGame.Builder builder = HostedGame.builder(PgnGame.parse("1. e4 {[%clk 0:03:00]} *"));
        assertThat(builder.control(TimeControl.parse("5")).paused(true).build())
                .hasToString("Black to move; White 3:00, Black 5:00");
        assertThatThrownBy(() -> builder.tag("Result", "1-0")).hasMessageContaining("writes the tag Result itself");
    }
}
