package io.github.plyglass.shell.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.plyglass.chess.Game;
import io.github.plyglass.format.PgnGame;
import io.github.plyglass.shell.FakeScreen;
import io.github.plyglass.shell.ShellRun;
import io.github.plyglass.shell.command.Session;
import io.github.plyglass.shell.script.Interpreter;
import io.github.plyglass.shell.wiring.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PlayCommandsTest {
    private final List<Session> sessions = new ArrayList<>();
    private Opponent opponent;
    private long now;
    private Path file;

    @BeforeEach
    void nameFile(@TempDir Path folder) {
        file = folder.resolve("game.pgn");
    }

    @AfterEach
    void closeSessions() {
        sessions.forEach(Session::close);
    }

    /** Opens a prompt at which the user's time is the test's, and the engine's moves cost next to nothing. */
    private Session prompt() {
        Session session = new Session(new FakeScreen(false), false, true);
        opponent = new Opponent(session, () -> now, (ctrlC, time) -> now += Math.max(0, time.toNanos()));
        Shell.of(session, opponent);
        sessions.add(session);
        type(session, "set hash 1; clock nodes 1m");
        return session;
    }

    private Map<String, Object> type(Session session, String commands) {
        new Interpreter(session, List.of()).runText(commands.replace("FILE", "'" + file + "'"));
        return session.output().lastResult();
    }

    private void think(int seconds) {
        now += Duration.ofSeconds(seconds).toNanos();
    }

    private String status() {
        return opponent.clocks();
    }

    private PgnGame saved() throws IOException {
        return PgnGame.parse(Files.readString(file));
    }

    @ParameterizedTest
    @ValueSource(strings = {"startpos", "chess960 17", "fen r3k3/p7/8/8/8/8/7P/4K2R w Kq - 0 30"})
    void aSavedGameGoesOnInAnotherSession(String position) throws IOException {
        Session first = prompt();
        type(first, "position " + position + "; play white 5+3 rating 1200 seed 9 depth 1");
        think(10);
        type(first, "h3");
        think(20);
        type(first, "save FILE");
        think(1_000);
        Session second = prompt();
        assertThat(type(second, "resume FILE")).containsEntry("rating", 1200).containsEntry("seed", 9L);
        assertThat(second.game()).isEqualTo(first.game());
        assertThat(status()).isEqualTo("you 4:33, engine 5:02");
        type(second, "takeback");
        assertThat(status()).isEqualTo("you 5:00, engine 5:00");
        type(second, "save FILE");
        assertThat(saved().moves()).isEmpty();
        type(second, "h4; resign; save FILE");
        assertThat(saved().moves()).hasSize(2);
        assertThat(saved().tags())
                .containsEntry("Result", "0-1")
                .containsEntry("BlackElo", "1200")
                .containsEntry("PlayOptions", "white rating 1200 seed 9 depth 1")
                .doesNotContainKey("TurnTime");
        assertThatThrownBy(() -> type(second, "resume FILE"))
                .hasMessageContaining("that game is over, 0-1 (resignation)");
    }

    @Test
    void aGameThatTheLastReleaseSavedIsResumed() throws IOException {
        Files.writeString(
                file, "[White \"Plyglass\"]\n[Black \"Player\"]\n[TimeControl \"300+3\"]\n\n1. e4 {Mine.} e5 *\n");
        Session session = prompt();
        assertThat(type(session, "resume FILE depth 1")).containsEntry("side", "black");
        type(session, "save FILE");
        assertThat(saved().toString()).contains("{Mine.}", "%clk");
    }

    @Test
    void aResumedGameIsSavedBackAmongTheOthers() throws IOException {
        Files.writeString(file, "1.e4 *\n\n[White \"A\"]\n[Black \"B\"]\n\n1. d4 d5 *\n\n1.c4 *");
        Session session = prompt();
        assertThat(type(session, "resume FILE game 2 depth 1")).containsEntry("side", "white");
        type(session, "c4; save FILE");
        assertThat(file)
                .content()
                .startsWith("1.e4 *\n\n[")
                .contains("1. d4 d5 2. c4")
                .endsWith("*\n\n1.c4 *");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "1. e4 e5 2. Nf3 Nc6", "1. e4 {[%clk 0:00:00]} e5 {[%clk 0:00:00]}"})
    void aGameOfIncrementsAloneCanBePlayed(String moves) throws IOException {
        Files.writeString(file, "[TimeControl \"0+1\"]\n\n" + moves + " *");
        Session session = prompt();
        type(session, "resume FILE depth 1");
        assertThat(status()).isEqualTo("you 0:01.0, engine 0:01.0");
        assertThat(type(session, "h3")).containsEntry("result", "*").containsKey("reply");
        assertThat(type(session, "new; play 0+1 depth 1; e4")).containsEntry("result", "*");
    }

    @Test
    void atThePromptARatedOpponentTakesAPersonsTime() throws IOException {
        Session session = prompt();
        type(
                session,
                "clock wall; move e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6; play 15+10 rating 1500 seed 1");
        type(session, "c3; h3; a3; save FILE");
        Duration taken = Duration.ofNanos(now);
        assertThat(taken).isBetween(Duration.ofSeconds(3), Duration.ofMinutes(5));
        assertThat(saved().end().clock().orElseThrow())
                .isLessThanOrEqualTo(Duration.ofSeconds(930).minus(taken));

        Files.writeString(file, "new; play 15+10 rating 1500; e4; d4");
        type(session, "source FILE");
        assertThat(now).isEqualTo(taken.toNanos());
    }

    @Test
    void aFallenFlagIsAnnouncedOnce() {
        Session session = prompt();
        type(session, "play white 1 depth 1; e4");
        think(59);
        assertThat(opponent.hasFlagFallen()).isFalse();
        think(1);
        session.runner().interject("play", () -> opponent.announceFlagFall());
        assertThat(((FakeScreen) session.screen()).text())
                .contains("Your flag has fallen", "You lose: 0-1 (time forfeit)");
        assertThat(opponent.hasFlagFallen()).isFalse();
        assertThat(type(session, "takeback")).containsEntry("result", "*");
    }

    @Test
    void theClocksStandWhileTheGameIsOffTheBoard() {
        Session session = prompt();
        type(session, "play white 1 depth 1; e4");
        Game game = session.game();
        for (List<String> detour : List.of(
                List.of("play off", "resume"), List.of("prev", "next"), List.of("position startpos; d4", "resume"))) {
            think(10);
            type(session, detour.get(0));
            assertThat(status()).isEmpty();
            think(1_000);
            type(session, detour.get(1));
            assertThat(session.game()).isEqualTo(game);
        }
        assertThat(status()).isEqualTo("you 0:30, engine 0:59");
    }

    @Test
    void theTimeCommandsSetTheGamesClocksAndGoDoesNot() {
        Session session = prompt();
        type(session, "play white 1 depth 1; time_left white 8");
        assertThat(status()).isEqualTo("you 0:08.0, engine 1:00");
        type(session, "time 10ms+1; clock nodes 1000; go");
        assertThat(status()).isEqualTo("you 0:00.0, engine 0:00.0");
        type(session, "time off");
        think(1_000);
        assertThat(type(session, "e4")).containsEntry("result", "*");
    }

    @ParameterizedTest
    @ValueSource(strings = {"d4", "draw", "resign"})
    void aFallenFlagComesFirst(String command) throws IOException {
        Session session = prompt();
        type(session, "play white 1 depth 1; e4");
        think(60);
        assertThat(status()).isEqualTo("your flag has fallen: 0-1 (time forfeit)");
        type(session, "save FILE");
        assertThat(saved().tags()).containsEntry("Result", "0-1").containsEntry("Termination", "time forfeit");
        assertThat(type(session, command)).containsEntry("ending", "time forfeit");
        assertThat(type(session, "takeback")).containsEntry("plies", 2).containsEntry("result", "*");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1 | *
            rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1 | 1/2-1/2
            rq2k3/8/8/8/8/8/7P/6K1 w - - 0 60                        | *
            4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w - - 0 1              | 1/2-1/2
            4k3/8/8/8/8/8/7P/6K1 w - - 0 1                           | 1/2-1/2
            """)
    void theEngineTakesADrawWhenItCannotExpectMore(String fen, String result) {
        assertThat(type(prompt(), "position fen " + fen + "; play depth 1; draw"))
                .containsEntry("result", result)
                .containsEntry("accepted", !result.equals("*"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"rating", "skill"})
    void onlyThePromptTakesFreshSeeds(String kind) throws IOException {
        String play = "play " + kind + (kind.equals("skill") ? " 3" : " 1500");
        Session session = prompt();
        assertThat(type(session, play + " seed 7")).containsEntry("seed", 7L);
        Set<Object> seeds = new HashSet<>();
        for (int i = 0; i < 4; i++) {
            seeds.add(type(session, "play").get("seed"));
        }
        assertThat(seeds).hasSizeGreaterThan(1);
        Files.writeString(file, play);
        assertThat(type(prompt(), "source FILE")).containsEntry("seed", 0L);
        assertThat(ShellRun.script(play).out()).contains(", seed 0.");
    }

    @ParameterizedTest
    @ValueSource(longs = {0, 7})
    void aSeedGivenToSkillHolds(long seed) {
        assertThat(type(prompt(), "skill 3 seed " + seed + "; play; play")).containsEntry("seed", seed);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            draw                                   | no game against the engine is on
            resume                                 | no game against the engine is unfinished
            play rating 100                        | a rating from 800 to 2600
            play rating 1500 skill 3               | not both
            play 0+0 rating 1500                   | leaves no time
            move f3 e5 g4 Qh4; play rating 1500    | the game is over
            resume FILE                            | game 1: the tag [PlayOptions "rating strong"] cannot be used
            """)
    void aRefusalLeavesTheEngineAsItWas(String commands, String message) throws IOException {
        Files.writeString(file, "[PlayOptions \"rating strong\"]\n\n1. e4 *\n");
        Session session = prompt();
        assertThatThrownBy(() -> type(session, commands)).hasMessageContaining(message);
        assertThat(session.searcher().handicap()).isEmpty();
    }
}
