package io.github.plyglass.shell.match;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import io.github.plyglass.shell.ShellRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MatchCommandTest {
    private static final String SHORT = "match games 2 hash 1 max-moves 6 ";

    @TempDir
    Path folder;

    private static JsonObject json(String commands) {
        ShellRun run = ShellRun.jsonScript(commands);
        assertThat(run.status()).as(run.err()).isZero();
        return run.json(-1);
    }

    @Test
    void aSettingHoldsForBothUntilASideIsNamed() {
        JsonObject result = json(SHORT + "--depth 3 --name Deep --second --depth 1 name Shallow");

        assertThat(result.getAsJsonObject("first").get("meanDepth").getAsDouble())
                .isEqualTo(3);
        assertThat(result.getAsJsonObject("second").get("meanDepth").getAsDouble())
                .isEqualTo(1);
        assertThat(result.getAsJsonObject("second").get("name").getAsString()).isEqualTo("Shallow");
        assertThat(result.get("games").getAsInt()).isEqualTo(2);
    }

    @Test
    void techniquesThatAreOffAddUpAndCostNodes() {
        Path state = folder.resolve("state");
        JsonObject result = json(SHORT + "state '" + state
                + "' depth 4 disable razoring second disable move-ordering,late-move-pruning");

        assertThat(state).content().contains("\trazoring\n", "\tmove-ordering,razoring,late-move-pruning\n");
        assertThat(result.getAsJsonObject("second").get("nodes").getAsLong())
                .isGreaterThan(result.getAsJsonObject("first").get("nodes").getAsLong());
    }

    @Test
    void everyOptionOfTheSearcherIsASetting() {
        Path state = folder.resolve("state");
        json(SHORT + "depth 1 state '" + state
                + "' first skill-seed 9 --time-manager levels second --evaluator classical");

        assertThat(state)
                .content()
                .contains(
                        "first player's option Skill Seed\t9",
                        "first player's option Time Manager\tlevels",
                        "second player's option Evaluator\tclassical");
    }

    @Test
    void takesTheSessionsClockAndControlAndResumesFromBesideThePgn() {
        Path pgn = folder.resolve("games.pgn");
        String match = "clock nodes 5000; time 2s; " + SHORT + "pgn '" + pgn + "'";

        ShellRun played = ShellRun.script(match);
        ShellRun resumed = ShellRun.script(match);
        ShellRun changed = ShellRun.script(match + " second manager levels");

        assertThat(pgn).content().contains("[ClockType \"nodes 5000\"]", "[TimeControl \"2\"]", "[%clk ", "[%eval ");
        assertThat(resumed.out()).isEqualTo(played.out());
        assertThat(resumed.err()).contains("Resuming after 2 recorded games");
        assertThat(changed.status()).isNotZero();
        assertThat(changed.err()).contains("the second player's option Time Manager was not set and is now \"levels\"");
    }

    @Test
    void theBuiltInSearchRepeatsAtAnyConcurrency() {
        String match = "match games 8 hash 1 max-moves 15 clock nodes 5k first manager levels ";

        assertThat(json(match + "concurrency 3")).isEqualTo(json(match));
    }

    @Test
    void aTestEndsAMatchThatHasNoNumberOfGames() {
        JsonObject result = json("match hash 1 win 300 2 sprt 0 300 logistic first depth 4 second nodes 1 depth 1");

        assertThat(result.get("verdict").getAsString()).isEqualTo("h1");
        assertThat(result.get("llr").getAsDouble()).isGreaterThan(2.94);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "gmes 4 | did you mean 'games'",
                "games 3 | positive and even",
                "disable nul-move | did you mean 'null-move'",
                "option Hash | NAME=VALUE",
                "option Hush=1 | Hush",
                "skill 99 | Skill is from 1 to 12",
                "network-file absent.net | there is no network file absent.net",
                "alpha 0.1 | add sprt",
                "sprt 5 0 | elo0 below elo1",
                "openings absent.epd | no such file",
                "uci '\"a b' | quotes closed"
            })
    void saysWhatIsWrong(String words, String message) {
        ShellRun run = ShellRun.script("match " + words);

        assertThat(run.status()).isNotZero();
        assertThat(run.err()).contains(message);
    }

    @Test
    void splitsAnEnginesCommandAtSpacesOutsideQuotes() throws IOException {
        String file = Files.createFile(folder.resolve("my engine")).toString();

        assertThat(EngineCommand.parse(true, " \"a b/it's\" -x '' $HOME;").words())
                .containsExactly("a b/it's", "-x", "", "$HOME;");
        assertThat(EngineCommand.parse(true, file).words()).containsExactly(file);
    }
}
