package io.github.plyglass.impl.match;

import static io.github.plyglass.impl.match.Players.ann;
import static io.github.plyglass.impl.match.Players.bob;
import static io.github.plyglass.impl.match.Players.games;
import static io.github.plyglass.impl.match.Players.undated;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.plyglass.chess.Game;
import io.github.plyglass.play.Match;
import io.github.plyglass.play.MatchAdjudication;
import io.github.plyglass.play.MatchGame;
import io.github.plyglass.play.MatchPlayer;
import io.github.plyglass.play.MatchResult;
import io.github.plyglass.play.MatchSprt;
import io.github.plyglass.time.Clock;
import io.github.plyglass.time.TimeControl;
import io.github.plyglass.time.TimeManager;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MatchResumeTest {
    @TempDir
    Path folder;

    private Path state() {
        return folder.resolve("state");
    }

    private Path pgn() {
        return folder.resolve("games.pgn");
    }

    private Match.Builder match(MatchPlayer second, int games) {
        return Players.match(ann().withName("Änn %09"), second, games)
                .stateFile(state())
                .pgnFile(pgn());
    }

    @Test
    void resumesFromWhereverAKillCutTheFiles() throws IOException {
        games(match(bob(), 4));
        byte[] wholeState = Files.readAllBytes(state());
        String wholePgn = Files.readString(pgn());
        String[] records = wholePgn.split("(?=\\[Event )");
        Random random = new Random(1);

        for (int kill = 0; kill < 40; kill++) {
            byte[] cut = Arrays.copyOf(wholeState, kill < 4 ? 9 * kill : random.nextInt(wholeState.length + 1));
            int recorded = (int) Stream.of(new String(cut, StandardCharsets.UTF_8).split("(?<=\n)"))
                    .filter(line -> line.contains("\tgame\t") && line.endsWith("\n"))
                    .count();
            byte[] written = String.join("", Arrays.copyOf(records, recorded)).getBytes(StandardCharsets.UTF_8);
            Files.write(state(), cut);
            Files.write(pgn(), Arrays.copyOf(written, random.nextInt(written.length + 1)));

            assertThat(games(match(bob(), 4)))
                    .hasSize(4)
                    .filteredOn(MatchGame::isResumed)
                    .hasSize(recorded);
            assertThat(undated(Files.readString(pgn()))).isEqualTo(undated(wholePgn));
            assertThat(games(match(bob(), 4))).allMatch(MatchGame::isResumed);
        }
    }

    @Test
    void aStoppedMatchGoesOnWithMoreGamesAndThreads() throws IOException {
        Match stopped = match(bob(), 6).build();
        assertThat(stopped.run(Players.listener((game, result) -> stopped.stop()))
                        .games())
                .isEqualTo(1);

        MatchResult resumed = match(bob(), 10).concurrency(3).build().run();
        String text = Files.readString(pgn());

        MatchResult fresh = match(bob(), 10).restart(true).build().run();
        assertThat(undated(text)).isEqualTo(undated(Files.readString(pgn())));
        assertThat(resumed.timePlotSvg()).isEqualTo(fresh.timePlotSvg());
        assertThat(resumed.statistics()).isEqualTo(fresh.statistics());
    }

    @Test
    void playsOnlyTheGameThatIsMissing() throws IOException {
        games(match(bob(), 4));
        Files.writeString(state(), Files.readString(state()).replaceFirst(".*\tgame\t2\t.*\n", ""));
        Files.delete(pgn());

        assertThat(games(match(bob(), 4))).extracting(MatchGame::isResumed).containsExactly(true, false, true, true);
    }

    @Test
    void namesEachSettingThatChanged() throws IOException {
        games(match(bob(), 4));
        byte[] before = Files.readAllBytes(state());
        Map<String, Match.Builder> changes = Map.of(
                "the second player's node rate was \"100\" and is now \"200\"",
                        match(bob().withClock(Clock.nodes(200)), 4),
                "the second player's time control", match(bob().withControl(TimeControl.parse("5")), 4),
                "option Time Manager was not set", match(bob().withOption("Time Manager", "staged"), 4),
                "the second player's time manager", match(bob().withTimeManager(TimeManager::levels), 4),
                "the second player's engine", match(bob().withIdentity("2.0"), 4),
                "the set of openings", match(bob(), 4).openings(List.of(Game.start())),
                "the seed", match(bob(), 4).seed(3),
                "the adjudication", match(bob(), 4).adjudication(MatchAdjudication.standard()),
                "the SPRT", match(bob(), 4).sprt(MatchSprt.normalized(0, 5)),
                "the number of games", match(bob(), 2));

        changes.forEach((name, builder) -> assertThatThrownBy(() -> games(builder))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining(name));
        assertThat(state()).hasBinaryContent(before);
    }

    @Test
    void refusesDamageAndOtherVersions() throws IOException {
        games(match(bob(), 2));
        String text = Files.readString(state());
        List<String> lines = text.lines().toList();
        Map<String, String> faults = Map.of(
                "has version 3",
                text.replaceFirst("state 2", "state 3"),
                "line " + (lines.size() - 1) + " is damaged",
                text.replace("\tgame\t1\t", "\tgame\t3\t"),
                "game 2 is there twice",
                text + lines.get(lines.size() - 1) + "\n");

        for (Map.Entry<String, String> fault : faults.entrySet()) {
            Files.writeString(state(), fault.getValue());
            assertThatThrownBy(() -> games(match(bob(), 2)))
                    .isInstanceOf(IOException.class)
                    .hasMessageContaining(fault.getKey());
            assertThat(Files.readString(state())).isEqualTo(fault.getValue());
        }
    }

    @Test
    void overwritesNothingOfAnyoneElses() throws IOException {
        Files.writeString(pgn(), "1. e4 *\n");
        assertThatThrownBy(() -> games(match(bob(), 2))).hasMessageContaining("holds something other");
        assertThatThrownBy(() -> games(match(bob(), 2).openings(pgn()).restart(true)))
                .hasMessageContaining("given twice");
        Files.writeString(state(), "my notes");
        assertThatThrownBy(() -> games(match(bob(), 2).restart(true))).hasMessageContaining("is not the state file");

        assertThat(pgn()).hasContent("1. e4 *");
        assertThat(state()).hasContent("my notes");
    }

    @Test
    void twoMatchesCannotShareAFile() throws IOException {
        MatchResult result = match(bob(), 2)
                .build()
                .run(Players.listener((game, soFar) -> assertThatThrownBy(() -> games(match(bob(), 2)))
                        .hasMessageContaining("another match is using")));

        assertThat(result.games()).isEqualTo(2);
    }
}
