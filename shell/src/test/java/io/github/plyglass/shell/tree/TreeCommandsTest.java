package io.github.plyglass.shell.tree;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import io.github.plyglass.shell.ShellRun;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TreeCommandsTest {
    private static final String RECORD = "position startpos moves e4 e5 Nf3; tree record depth 6; ";

    private static ShellRun run(String commands) {
        ShellRun run = ShellRun.jsonScript(commands);
        assertThat(run.err()).isEmpty();
        return run;
    }

    private static String text(JsonObject object, String field) {
        return object.get(field).getAsString();
    }

    @Test
    void recordingGivesTheResultOfGo() {
        JsonObject go = run("go depth 6").json(-1);
        ShellRun recorded = run("tree record depth 6; stats; pv; why");
        for (String field : new String[] {"bestmove", "depth", "nodes", "pv"}) {
            assertThat(recorded.json(0).get(field)).isEqualTo(go.get(field));
        }
        assertThat(recorded.json(1).get("counted")).isEqualTo(go.get("nodes"));
        assertThat(recorded.json(2).get("pv")).isEqualTo(go.get("pv"));
        assertThat(recorded.json(3).get("move")).isEqualTo(go.get("bestmove"));
        assertThat(text(recorded.json(3), "fate")).isEqualTo("chosen");
    }

    @Test
    void theMoveJustPlayedIsAskedAboutAsWithoutATree() {
        String start = "move e4 e5 Nf3 Qg5; tree record depth 3; ";

        assertThat(ShellRun.script(start + "why nodes 500").out()).contains("'why last' judges Qg5");
        assertThat(ShellRun.script(start + "why Qg5 nodes 500").out())
                .contains("Qg5 is a blunder")
                .doesNotContain("why last");
    }

    @Test
    void walksByMoveNumberIterationAndMatch() {
        ShellRun run = run(RECORD + "cd Qh4; cd ..; cd 1/2; cd; tree iteration 2; tree find reduced all; cd @2");

        assertThat(run.json(2).get("path")).hasToString("[\"d8h4\"]");
        assertThat(run.json(3).getAsJsonArray("path")).isEmpty();
        assertThat(run.json(4).getAsJsonArray("path")).hasSize(2);
        assertThat(run.json(5)).isEqualTo(run.json(3));
        assertThat(text(run.json(6), "iteration")).isEqualTo("2");
        assertThat(run.json(8).get("path"))
                .isEqualTo(run.json(7)
                        .getAsJsonArray("matches")
                        .get(1)
                        .getAsJsonObject()
                        .get("path"));
    }

    @Test
    void offersAndRunsAFullSearchForABound() {
        assertThat(ShellRun.script(RECORD + "why Qh4").out()).contains("at most", "Nxh4", "'why Qh4 full'");

        JsonObject why = run(RECORD + "why Qh4 full").json(-1);
        assertThat(text(why, "bound")).isEqualTo("upper");
        assertThat(why.getAsJsonObject("full").get("score").getAsInt()).isLessThan(-500);
        assertThat(why.getAsJsonObject("full").get("pv").toString()).startsWith("[\"d8h4\",\"f3h4\"");
    }

    @Test
    void comparesWithTheOtherSettingsAsTheyAre() {
        String settings = "set evaluator classical; set late-move-reductions off; set null-move off; ";
        JsonObject compared = run(settings + "compare null-move depth 7").json(-1);

        assertThat(compared.getAsJsonObject("first").get("nodes"))
                .isEqualTo(
                        run(settings + "set null-move on; go depth 7").json(-1).get("nodes"));
        assertThat(compared.getAsJsonObject("second").get("nodes"))
                .isEqualTo(run(settings + "go depth 7").json(-1).get("nodes"))
                .isNotEqualTo(compared.getAsJsonObject("first").get("nodes"));
    }

    @Test
    void comparesATechniqueEvenIfTheFirstIterationsAreGone() {
        JsonObject whole = run("compare late-move-pruning depth 7").json(-1);
        ShellRun capped = run("compare late-move-pruning depth 7 maxnodes 1500; cd @2");

        assertThat(whole.getAsJsonObject("first").get("nodes"))
                .isEqualTo(run("go depth 7").json(-1).get("nodes"));
        assertThat(text(whole, "text")).contains("ON prunes", "(late-move");
        assertThat(capped.json(0)).isEqualTo(whole);
        assertThat(capped.json(1).get("path")).isEqualTo(whole.get("partingPath"));
    }

    @Test
    void savesLoadsComparesAndExports(@TempDir Path folder) {
        String saved = "'" + folder.resolve("a.tree") + "'";
        Path page = folder.resolve("a.html");
        JsonObject before = run(RECORD + "tree save " + saved + "; tree").json(-1);
        ShellRun run = run("tree load " + saved + "; tree; compare " + saved + "; tree export '" + page + "' here");

        assertThat(run.json(1)).isEqualTo(before);
        assertThat(text(run.json(2), "same")).isEqualTo("true");
        assertThat(page).content().startsWith("<!DOCTYPE html>");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            pv                                                      | there is no tree yet
            tree recrod                                             | did you mean 'record'
            tree record maxply 0                                    | at least 1
            tree record depth 2; cd ..                              | the root already
            tree record depth 2; cd 99                              | no child with the number
            tree record depth 2; why e5                             | e5
            tree record depth 2 searchmoves e4; cd d4               | limited to other moves
            tree record depth 2; tree iteration 3                   | no iteration of depth 3
            tree record depth 6 maxnodes 9; tree iteration 1        | left out the nodes of depth 1
            tree record depth 2; tree find tabel-hit                | did you mean 'table-hit'
            tree record depth 2; tree export a.png                  | end its name in .html
            tree record depth 2; tree export a.html worksheet       | 'worksheet' is for a picture
            tree record depth 2; tree export a.svg view black       | white
            tree record depth 2; tree export a.svg found            | no nodes of this tree are listed
            compare nullmove                                        | did you mean 'null-move'
            compare null-move infinite                              | needs a limit
            position startpos moves f3 e5 g4 Qh4; tree record; tree | the tree is empty
            """)
    void namesWhatIsWrong(String commands, String message) {
        ShellRun run = ShellRun.script(commands);
        assertThat(run.status()).isNotZero();
        assertThat(run.err()).contains(message);
    }
}
