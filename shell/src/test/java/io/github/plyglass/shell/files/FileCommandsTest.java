package io.github.plyglass.shell.files;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.plyglass.chess.Position;
import io.github.plyglass.shell.ShellRun;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileCommandsTest {
    private static final String GAMES = """
            [White "Ann"] [Black "Bo"] 1. e4 {best by test} e5 (1... c5 2. -- Nc6) 2. Nf3 1-0
            [White "Cy"] 1. Sf3 *
            [White "Bo"] [Black "Ann"] 1. f3 e5 2. g4 Qh4# 0-1
            """;

    @TempDir
    Path folder;

    @BeforeEach
    void writeGames() throws IOException {
        Files.writeString(folder.resolve("in.pgn"), GAMES);
    }

    /** In a script, {@code @name} is a file in the folder. */
    private String expand(String script) {
        String prefix = folder.toString().replace("\\", "/");
        return script.replaceAll("@([\\w.]+)", "'" + prefix + "/$1'");
    }

    private ShellRun run(String script) {
        return ShellRun.script(expand(script));
    }

    private ShellRun json(String script) {
        return ShellRun.jsonScript(expand(script));
    }

    @Test
    void gamesArePickedByNumberOrTags() {
        assertThat(run("games @in.pgn player ann").lines())
                .containsExactly("     1  Ann - Bo, 1-0", "     3  Bo - Ann, 0-1", "2 games");
        assertThat(run("load @in.pgn 2 player ann").out()).startsWith("Game 3: Bo - Ann, 0-1");
        assertThat(run("load @in.pgn 2").err()).contains("game 2, line 2, column 17", "'Sf3'");
        assertThat(run("load @in.pgn 4").err()).contains("has only 3 games");
    }

    @Test
    void stepping() {
        ShellRun run = run("load @in.pgn; goto 1; next c5; next 9; prev 3; goto end; next");
        assertThat(run.lines())
                .containsSubsequence(
                        "1. e4",
                        "  best by test",
                        "Next: e5 or c5",
                        "1... c5  (in a variation)",
                        "2... Nc6  (in a variation)",
                        "1. e4",
                        "2. Nf3");
        assertThat(run.err()).contains("end of the line");
    }

    @Test
    void movesPlayedInALoadedGameAreSavedAsAVariation() {
        run("load @in.pgn; goto 1 black; move Bc4; save @out.pgn; position startpos moves e4 d5; save @new.pgn");
        assertThat(folder.resolve("out.pgn")).content().contains("[White \"Ann\"]", "2. Nf3 (2. Bc4) 1-0");
        assertThat(folder.resolve("new.pgn")).content().contains("[White \"?\"]", "\n1. e4 d5 *");
    }

    @Test
    void aPositionGoesThroughEpd() {
        ShellRun run = json("load @in.pgn 3; save @a.epd; load @a.epd");
        assertThat(run.json(2).get("fen")).isEqualTo(run.json(0).get("fen"));
    }

    @Test
    void noCommandOverwritesItsInput() {
        for (String command : new String[] {"load @in.pgn; svg", "convert @in.pgn", "analyse @in.pgn"}) {
            ShellRun run = run(command + " @in.pgn");
            assertThat(run.status()).isEqualTo(1);
            assertThat(run.err()).contains("choose another name");
        }
        assertThat(folder.resolve("in.pgn")).hasContent(GAMES);
    }

    @Test
    void aFileOfTheWrongKindIsRefused() throws IOException {
        assertThat(run("analyse @in.pgn @out.epd depth 1").err()).contains("the annotated games are PGN");
        assertThat(folder.resolve("out.epd")).doesNotExist();
        Files.writeString(folder.resolve("letter.pgn"), "Dear friend");
        assertThat(run("games @letter.pgn").err()).contains("has no game that can be read");
        ShellRun asScript = ShellRun.args(folder.resolve("in.pgn").toString());
        assertThat(asScript.status()).isEqualTo(2);
        assertThat(asScript.err()).contains("is chess data, not a script");
    }

    @Test
    void convertAndAnalyseKeepTheGoodGamesAndFail() {
        for (String command : new String[] {"convert @in.pgn @out.pgn", "analyse @in.pgn @out.pgn depth 3 workers 2"}) {
            ShellRun run = run(command);
            assertThat(run.status()).isEqualTo(1);
            assertThat(run.err()).contains("game 2", "'Sf3'", "left out 1 bad game");
            assertThat(run.out()).contains("Wrote 2 games");
        }
        assertThat(folder.resolve("out.pgn")).content().contains("g4 $4", "[%eval #-1");
        run("convert @in.pgn @out.epd --final");
        assertThat(folder.resolve("out.epd")).content().hasLineCount(2);
    }

    @Test
    void suite() throws IOException {
        String mate = "6k1/5ppp/8/8/8/8/8/R3K3 w - - ";
        Files.writeString(folder.resolve("a.epd"), mate + "bm Ra8#; id \"rank\";\n" + mate + "am Ra8;\n");
        ShellRun run = run("suite @a.epd depth 3");
        assertThat(run.status()).isZero();
        assertThat(run.lines().get(0)).startsWith("solved  rank").contains("Ra8#");
        assertThat(run.lines().get(1)).startsWith("failed  line 2");
        assertThat(run.lines().get(2)).startsWith("Solved 1 of 2");
    }

    @Test
    void svg() {
        assertThat(run("load @in.pgn 3; svg @a.svg black arrow e1e1 arrow a1h8 size 99")
                        .status())
                .isZero();
        assertThat(folder.resolve("a.svg")).content().contains("width=\"99\"", "\"check\"", "\"last-move\"", "<circle");
    }

    @Test
    void book() throws IOException {
        ByteBuffer a3 = ByteBuffer.allocate(16).putLong(Position.start().polyglotKey());
        Files.write(
                folder.resolve("a.bin"),
                a3.putShort((short) 01020).putShort((short) 5).array());
        ShellRun run = json("book @a.bin; book on; go depth 2; book off; go depth 2; book play; book");
        assertThat(run.json(0).get("moves")).hasToString("[{\"move\":\"a2a3\",\"san\":\"a3\",\"weight\":5}]");
        assertThat(run.json(2).get("bestmove").getAsString()).isEqualTo("a2a3");
        assertThat(run.json(4).get("depth").getAsInt()).isEqualTo(2);
        assertThat(run.json(6).get("count").getAsInt()).isZero();
    }
}
