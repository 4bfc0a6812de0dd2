package io.github.plyglass.shell.debug;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import io.github.plyglass.shell.ShellRun;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DebugCommandsTest {
    private static ShellRun run(String commands) {
        ShellRun run = ShellRun.jsonScript("set hash 1; " + commands);
        assertThat(run.err()).isEmpty();
        return run;
    }

    private static JsonObject fields(ShellRun run, int index) {
        JsonObject object = run.json(index);
        object.remove("command");
        return object;
    }

    @Test
    void aPauseHasItsFieldsAndTheEndIsThatOfGo() {
        ShellRun run = run("debug depth 4; step; step 40; back 40; where; continue");
        JsonObject root = run.json(1);
        assertThat(List.of("node", "path", "depth", "alpha", "beta").stream().map(root::get))
                .map(Object::toString)
                .containsExactly("0", "[]", "1", "-32001", "32001");
        assertThat(run.json(2).getAsJsonArray("path")).hasSize(1);
        assertThat(fields(run, 4)).isEqualTo(fields(run, 2)).isEqualTo(fields(run, 5));

        JsonObject go = run("go depth 4").json(-1);
        for (String field : List.of("bestmove", "depth", "nodes", "pv")) {
            assertThat(run.json(6).get(field)).isEqualTo(go.get(field));
        }
    }

    @Test
    void breakpointsAreHitListedAndDeleted() {
        ShellRun run = run("break node 10; break ply 3; debug depth 4; continue; break delete 1; continue;"
                + " break delete; continue; go depth 1");
        assertThat(run.json(4).get("node").getAsLong()).isEqualTo(10);
        assertThat(run.json(5).get("breakpoints")).hasToString("[{\"number\":2,\"condition\":\"ply 3\"}]");
        assertThat(run.json(6).getAsJsonArray("path")).hasSize(3);
        assertThat(run.json(6).get("breakpoints")).hasToString("[2]");
        assertThat(run.json(8).has("bestmove")).isTrue();
    }

    @Test
    void aPauseSaysWhoseViewItShows() {
        String commands = "position startpos moves e4; debug depth 2; over; ";
        assertThat(ShellRun.script(commands).out()).contains("for the side to move", "alpha rises", "Still to come: ");
        assertThat(ShellRun.script("debug view white; " + commands).out()).contains("for White.", "beta falls");
    }

    @Test
    void theClockIsChargedOnce() {
        ShellRun run = run("clock nodes 1000; time 60; debug; continue; time; back; continue; time");
        assertThat(run.json(-1)).isEqualTo(run.json(-4));
    }

    @Test
    void anotherDebugStartsAfreshAndStopGivesAResult() {
        ShellRun run = run("debug depth 5; step 500; debug depth 5; step 500; stop");
        assertThat(run.json(4)).isEqualTo(run.json(2));
        assertThat(run.json(5).get("stop").getAsString()).isEqualTo("stopped");
    }

    @Test
    void zoomGivesWhatTheFullTreeHas() {
        ShellRun zoomed = run("tree record depth 6 maxply 1; cd 1; zoom; cd 1; tree; zoom iteration 3");
        ShellRun full = run("tree record depth 6; cd 1; tree; cd 1; tree; tree iteration 3; tree");
        assertThat(fields(zoomed, 3)).isEqualTo(fields(full, 3));
        assertThat(fields(zoomed, 5)).isEqualTo(fields(full, 5));
        assertThat(fields(zoomed, -1)).isEqualTo(fields(full, -1));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            step                                        | no search is being debugged
            debug depth 2; go depth 1                   | a search is paused in the debugger
            debug depth 2; step 0                       | a number of steps
            set threads 2; set repeatable-threads off; debug infinite; step; back | cannot be repeated: it runs on 2 threads
            break move Zf3                              | 'Zf3' is not a move
            break reason beta-cutof                     | beta-cutoff
            break delete 1                              | there is no breakpoint 1
            zoom                                        | there is no tree yet
            """)
    void aMistakeIsNamed(String commands, String message) {
        ShellRun run = ShellRun.script(commands);
        assertThat(run.status()).isNotZero();
        assertThat(run.err()).contains(message);
    }
}
