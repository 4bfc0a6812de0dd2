package io.github.plyglass.shell.puzzles;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import io.github.plyglass.shell.ShellRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PuzzleCommandsTest {
    private static final String TRAIN = "train @p.csv nodes 5k; ";

    @TempDir
    Path folder;

    @BeforeEach
    void writeFiles() throws IOException {
        Files.writeString(folder.resolve("p.csv"), """
                FEN,Moves,Rating,Themes
                r5k1/pp3ppp/n7/3N4/8/7P/PP3PP1/3R2K1 b - - 0 1,a8c8 d5e7 g8f8 e7c8,1100,fork short
                r5k1/5ppp/8/8/8/8/5PPP/3R2K1 b - - 0 1,a8a7 d1d8,600,mate oneMove
                """);
        Files.writeString(folder.resolve("g.pgn"), "[White \"<b>Ann\"]\n\n1. f3 e5 2. g4 Nc6 *\n");
    }

    private String expand(String script) {
        String prefix = folder.toString().replace('\\', '/');
        return "set hash 1; " + script.replaceAll("@([\\w./]+)", "'" + prefix + "/$1'");
    }

    private ShellRun run(String script) {
        return ShellRun.script(expand(script));
    }

    private JsonObject json(String script) {
        return ShellRun.jsonScript(expand(script)).json(-1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"csv", "pgn", "epd", "csv.gz"})
    void puzzlesAreMadeAgainWithNoFlagAndCanBeSolved(String ending) {
        String make = "puzzles @g.pgn @out." + ending + " nodes 5k";
        assertThat(json(make + "; " + make).get("puzzles").getAsInt()).isEqualTo(1);
        assertThat(run("train @out." + ending + " nodes 5k; Qh4").out())
                .contains("Black to move, after 2. g4", "Qh4# is checkmate.", "game 1: <b>Ann", "You solved 1 of 1");
    }

    @Test
    void aPageKeepsNamesAsText() {
        assertThat(run("puzzles @g.pgn @out.html nodes 2k").status()).isZero();
        assertThat(folder.resolve("out.html"))
                .content()
                .contains("&lt;b&gt;Ann")
                .doesNotContain("<b>Ann");
    }

    @Test
    void otherPuzzlesAreNotWrittenOver() {
        run("train @p.csv to @mine.csv");
        assertThat(run("puzzles @g.pgn @mine.csv nodes 5k").err()).contains("would lose 2 of its lines");
        assertThat(run("puzzles @g.pgn @mine.csv nodes 5k --replace").status()).isZero();
    }

    @Test
    void theAnswerStaysHiddenUntilTheLastHint() {
        String script = TRAIN + "Rc1; hint; hint";
        assertThat(run(script).out()).contains("Rc1 loses a rook", "Look for a fork.", "Move the knight on d5.");
        assertThat(ShellRun.jsonScript(expand(script)).out()).doesNotContain("d5e7", "Ne7");
        assertThat(json(script + "; hint; hint").get("hint").getAsString()).isEqualTo("Play Ne7+.");
    }

    @Test
    void aMissedPuzzleComesBackInTheSittingAndInTheNext() {
        assertThat(run(TRAIN + "a3; Ne7; Nxc8; Rd8; solution").out())
                .containsSubsequence("Puzzle 1 of 2", "Puzzle 2 of 2", "Puzzle 1 of 2, again", "You solved 1 of 2");
        assertThat(run(TRAIN + "Ne7; Nxc8").out()).contains("Puzzle 1 of 1", "You solved 1 of 1");
        assertThat(run(TRAIN).out()).contains("No puzzle is due today");
        assertThat(json("train @p.csv all").get("puzzles").getAsInt()).isEqualTo(2);
        assertThat(json("train @p.csv progress @other").get("puzzles").getAsInt())
                .isEqualTo(2);
    }

    @Test
    void theLastPuzzleCanBeStudiedAndTheSittingGoesOn() {
        JsonObject end = json(TRAIN + "Ne7; Nxc8; reopen; Ke8; train; Rd8");
        assertThat(end.get("solved").getAsInt()).isEqualTo(2);
        assertThat(end.get("finished").getAsBoolean()).isTrue();
    }

    @Test
    void progressThatCannotBeKeptIsSaidOnce() {
        ShellRun run = run("train @p.csv nodes 5k progress @no/p; solution; solution");
        assertThat(run.status()).isZero();
        assertThat(run.err()).containsOnlyOnce("Your progress is not kept");
    }

    @Test
    void themesAndRatingsChoose() {
        assertThat(run("train @p.csv theme MATE").out()).contains("Puzzle 1 of 1", "after 1... Ra7");
        assertThat(run("train @p.csv rating 1000+").out()).contains("Puzzle 1 of 1", "after 1... Rc8");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            train                           | no puzzle is set
            solution                        | no puzzle is set
            train @none.csv                 | no such file
            train @g.pgn                    | a whole game
            train @p.csv theme pin          | has no such puzzles
            train @p.csv rating high        | 1200-1600
            train @p.csv progress @g.pgn    | no file of progress
            train @p.csv; move Ne7 Kf8      | one move at a time
            puzzles @g.pgn @out.txt         | .csv, .pgn, .epd or .html
            puzzles @g.pgn @g.pgn --replace | the file that is read
            puzzles @g.pgn @no/out.csv      | folder does not exist
            """)
    void badUseNamesItsCause(String script, String message) {
        ShellRun run = run(script);
        assertThat(run.status()).isNotZero();
        assertThat(run.err()).contains(message);
    }
}
