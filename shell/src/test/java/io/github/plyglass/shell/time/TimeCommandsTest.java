package io.github.plyglass.shell.time;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import io.github.plyglass.shell.ShellRun;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TimeCommandsTest {
    private static long remaining(JsonObject status, String side) {
        return status.getAsJsonObject(side).get("remaining").getAsLong();
    }

    @Test
    void aBareGoChargesTheSideToMove() {
        ShellRun run = ShellRun.jsonScript("clock nodes 1000; time 1+2; move e4; go; status");
        long nodes = run.json(-2).get("nodes").getAsLong();
        assertThat(nodes).isBetween(100L, 45_000L);
        assertThat(remaining(run.json(-1), "black")).isEqualTo(62_000 - nodes);
        assertThat(remaining(run.json(-1), "white")).isEqualTo(60_000);
        assertThat(run.json(-1).getAsJsonObject("search").get("nodes").getAsLong())
                .isEqualTo(nodes);
    }

    @ParameterizedTest
    @CsvSource({"time reset", "new"})
    void theClocksStartAgain(String command) {
        assertThat(remaining(
                        ShellRun.jsonScript("clock nodes 1000; time 1; go; " + command + "; time")
                                .json(-1),
                        "white"))
                .isEqualTo(60_000);
    }

    @ParameterizedTest
    @CsvSource({"time 1s/move overhead 300ms; go", "time overhead 300ms; go movetime 1s", "time overhead 300ms; go"})
    void theOverheadIsKeptBack(String commands) {
        JsonObject go = ShellRun.jsonScript("clock nodes 1000; " + commands).json(-1);
        assertThat(go.get("nodes").getAsLong()).isEqualTo(700);
    }

    @Test
    void statusShowsEverySetting() {
        ShellRun run = ShellRun.script("quiet on; clock cpu; time_settings 600 300 25; time_left b 20 4; narrate on;"
                + " level 6 min 2 max 12; manager levels; quiet off; status");
        assertThat(run.lines())
                .endsWith(
                        "Clock      cpu",
                        "Control    10:byo25/5",
                        "White      10:00",
                        "Black      0:20 for 4 moves",
                        "Manager    levels",
                        "Level      6 (2 to 12)",
                        "Narration  on");
    }

    @Test
    void theLevelIsTheDepthAndAdapts() {
        ShellRun run = ShellRun.jsonScript("clock nodes 100000; manager levels; level 3 max 6; time 5; go; go; go");
        assertThat(IntStream.of(-3, -2, -1)
                        .map(line -> run.json(line).get("depth").getAsInt()))
                .containsExactly(3, 5, 6);
    }

    @Test
    void narrationIsOffUntilAskedFor() {
        String game = "clock nodes 1000; time 1; manager staged; ";
        assertThat(ShellRun.script(game + "go").out()).doesNotContain("Certainty");
        assertThat(ShellRun.script(game + "narrate on; go").out())
                .contains("2.00 s (nominal)", "Certainty", "Stopping:");
    }

    @ParameterizedTest
    @CsvSource({
        "time 5+x, at offset 2",
        "time -5, cannot be negative",
        "time 5 overhead, expected an overhead",
        "time_settings 10 -1 5, expected a period",
        "time_settings 10 10, expected a number of moves",
        "time_left white 10 0, there is no time limit",
        "time 5; time_left red 10, expected a colour",
        "time_settings 10 10 5; time_left white 10 6, a period of 5 moves",
        "manager quick, expected a time manager",
        "level 0, from 1 to 64",
        "level 3 4, unexpected",
        "level min 9 max 3, the minimum level 9 is above the maximum 3",
        "narrate loudly, expected on or off",
        "go infinite; time 5, a search is running"
    })
    void badInputNamesItsCause(String script, String cause) {
        ShellRun run = ShellRun.script(script);
        assertThat(run.status()).isNotZero();
        assertThat(run.err()).contains(cause).doesNotContain("Exception");
    }
}
