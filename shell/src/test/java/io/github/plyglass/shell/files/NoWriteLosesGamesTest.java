package io.github.plyglass.shell.files;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.plyglass.shell.ShellRun;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class NoWriteLosesGamesTest {
    private static final String GAMES = """
            [White "Ann"] [Black "Bo"] 1. d4 {solid} d5 1-0
            [White "Bo"] [Black "Ann"] 1. c4 e5 0-1
            """;
    private static final String MATCH = "match games 2 depth 1 max-moves 3 hash 1 concurrency 1 ";

    @TempDir
    Path folder;

    @BeforeEach
    void writeInput() throws IOException {
        write("in.pgn", "1. f3 e5 2. g4 Qh4# 0-1");
    }

    private Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    /** In a script, {@code @name} is a file in the folder. */
    private ShellRun run(String script) {
        String prefix = folder.toString().replace("\\", "/");
        return ShellRun.script("set hash 1; " + script.replaceAll("@([\\w.]+)", "'" + prefix + "/$1'"));
    }

    /** Each script ends with the name of the file that it writes. */
    static Stream<String> writers() {
        return Stream.of(
                "move e4; save @db.pgn",
                "move e4; save @db.pgn.gz",
                "move e4; save @db.epd",
                "load @in.pgn; review depth 1 workers 1 @db.pgn",
                "load @in.pgn; review depth 1 workers 1 @db.html",
                "svg @db.pgn",
                "tree record depth 1; tree save @db.pgn",
                "tree record depth 1; tree export @db.html",
                "tree record depth 1; tree export @db.svg",
                "tree record depth 1; tree export @db.json",
                "tree record depth 1; tree export @db.dot",
                MATCH + "plot @db.pgn",
                MATCH + "pgn @db.pgn",
                MATCH + "restart pgn @db.pgn",
                "convert @in.pgn @db.pgn",
                "convert @in.pgn @db.epd",
                "analyse @in.pgn @db.pgn depth 1 workers 1",
                "puzzles @in.pgn @db.pgn depth 1 workers 1",
                "puzzles @in.pgn @db.csv depth 1 workers 1",
                "lesson 4 start @db.java");
    }

    @ParameterizedTest
    @MethodSource("writers")
    void gamesAreReplacedOnlyWithTheFlagAndThenTheCommandCanBeRunAgain(String script) throws IOException {
        Path file = write(script.replaceAll(".*@(db[\\w.]+).*", "$1"), GAMES);
        ShellRun refused = run(script);
        assertThat(refused.status()).isEqualTo(1);
        assertThat(refused.err()).contains("2 games", "--replace");
        assertThat(file).hasContent(GAMES);

        assertThat(run(script + " --replace").err()).isEmpty();
        assertThat(Files.readAllBytes(file)).isNotEqualTo(GAMES.getBytes(StandardCharsets.UTF_8));
        assertThat(run(script).status()).isZero();
        assertThat(folder).isDirectoryNotContaining("glob:**.plyglass-*");
    }

    @ParameterizedTest
    @MethodSource("writers")
    void aFileOfAnotherKindIsKept(String script) throws IOException {
        Path file = write(script.replaceAll(".*@(db[\\w.]+).*", "$1"), "Dear friend");
        assertThat(run(script).err()).contains("some other kind of file", "--replace");
        assertThat(file).hasContent("Dear friend");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            1. e4 {my note} e5 *           | the comment 'my note' on 1. e4 in game 1
            1. e4 (1. d4) e5 *             | the line from 1. d4
            1. e4! e5 *                    | the glyph on 1. e4
            1. e4 {[%cal Gg1f3]} e5 *      | the arrows or marks on 1. e4
            1. e4 {[%clk 0:01:00]} e5 *    | the clock on 1. e4
            1. e4 {[%eval 0.3]} e5 *       | the evaluation on 1. e4
            [Source "my club"] 1. e4 e5 *  | the tag Source 'my club'
            {my file} [Event "?"] 1. e4 *  | the text that stands outside
            1. e4 e5 1-0                   | the tag Result '1-0'
            [White "Ann"] 1. e4 e5 *       | 1 game
            1. e4 e5 2. Nf3 Nc6 *          | 1 game
            [Event "?"] 1. e4 Ke3 *        | 1 game
            """)
    void theRefusalNamesWhatWouldBeLost(String held, String loss) throws IOException {
        Path file = write("g.pgn", held);
        assertThat(run("move e4 e5 Nf3; save @g.pgn").err()).contains("would lose " + loss);
        assertThat(file).hasContent(held);
    }

    @Test
    void aGameThatHasGrownIsSavedAgain() throws IOException {
        write("blank.pgn", "\n");
        assertThat(run("move e4; save @blank.pgn; save @g.pgn; save @p.epd").err())
                .isEmpty();
        assertThat(run("move e4 c5; save @g.pgn; save @p.epd").err()).isEmpty();
        assertThat(folder.resolve("g.pgn")).content().contains("1. e4 c5 *");
    }

    @ParameterizedTest
    @CsvSource({"UTF-8,false", "windows-1252,false", "UTF-16,false", "UTF-16LE,true", "UTF-8,true"})
    void aGameIsAddedOrSavedBackAndTheOtherBytesStay(Charset charset, boolean gzipped) throws IOException {
        String before = "% mine\r\n[White \"R\u00e9ti\"]\r\n1.Nf3   d5 1-0\r\n\r\n1.e4 * ";
        String after = "\r\n\r\n{between}\r\n[White \"C\"] 1.c4 0-1";
        Path file = folder.resolve("db.pgn");
        try (OutputStream raw = Files.newOutputStream(file);
                OutputStream out = gzipped ? new GZIPOutputStream(raw) : raw) {
            out.write((before + "1.e4 *" + after).getBytes(charset));
        }
        ShellRun run = run("load @db.pgn 3; e5; save @db.pgn; Nf3; save @db.pgn;"
                + " new; d4; save @db.pgn --append; d5; save @db.pgn; games @db.pgn");
        assertThat(run.err()).isEmpty();
        assertThat(run.out()).contains("as game 3", "as game 5", "5 games");
        try (InputStream raw = Files.newInputStream(file)) {
            assertThat(new String((gzipped ? new GZIPInputStream(raw) : raw).readAllBytes(), charset))
                    .startsWith(before)
                    .contains("1. e4 e5 2. Nf3 *" + after + "\r\n\r\n[Event")
                    .endsWith("1. d4 d5 *\r\n\r\n");
        }
    }

    @Test
    void aGameThatSomeoneElseHasChangedIsNotSavedOver() throws IOException {
        write("db.pgn", GAMES);
        assertThat(run("load @db.pgn; convert @in.pgn @db.pgn --replace; save @db.pgn")
                        .err())
                .contains("would lose 1 game; the file's copy of this game has changed meanwhile, so add --append");
        assertThat(run("svg @a.svg; save @a.svg --append").err()).contains("is not a file of games");
    }

    @Test
    void anEscapedLineInsideAGameIsSavedBackOnce() throws IOException {
        Path file = write("db.pgn", "% head\n[White \"A\"]\n1. e4\n% inside\ne5 *\n");
        run("load @db.pgn; Nf3; save @db.pgn; Nc6; save @db.pgn");
        assertThat(file)
                .content()
                .containsOnlyOnce("% head")
                .containsOnlyOnce("% inside")
                .contains("Nc6");
    }

    @Test
    void aGameIsSavedBackFarIntoAFile() throws IOException {
        String others = GAMES.replace("\n", "\r\n\r\n").repeat(3_000);
        Path file = write("db.pgn", others + "1. h4 *" + others);
        assertThat(run("load @db.pgn 6001; h5; save @db.pgn").err()).isEmpty();
        assertThat(Files.readString(file)).startsWith(others + "[Event").endsWith("1. h4 h5 *" + others);
    }

    @Test
    void aPositionIsAdded() {
        run("save @a.epd --append; e4; save @a.epd --append");
        assertThat(folder.resolve("a.epd")).content().hasLineCount(2);
    }

    @Test
    void aSuiteOfPositionsIsKept() throws IOException {
        write("a.epd", "6k1/5ppp/8/8/8/8/8/R3K3 w - - bm Ra8#;");
        assertThat(run("save @a.epd").err()).contains("would lose 1 of its lines");
    }

    @Test
    void anAnalysisIsReplacedUntilSomeoneHasWrittenOnIt() throws IOException {
        assertThat(run("analyse @in.pgn @a.pgn depth 1; analyse @in.pgn @a.pgn depth 3")
                        .err())
                .isEmpty();
        assertThat(run("convert @in.pgn @a.pgn").err()).contains("would lose");
        write("a.pgn", Files.readString(folder.resolve("a.pgn")).replace("Qh4#", "Qh4# {good}"));
        assertThat(run("analyse @in.pgn @a.pgn depth 3").err()).contains("the comment 'good' on 2... Qh4#");
    }

    @Test
    void aMatchDoesNotDiscardWhatWasAddedToItsGames() throws IOException {
        run(MATCH + "pgn @m.pgn");
        write("m.pgn", Files.readString(folder.resolve("m.pgn")) + GAMES);
        assertThat(run(MATCH + "pgn @m.pgn restart").err()).contains("would lose 4 games");
    }

    @Test
    void aStudentsWorkIsKept() throws IOException {
        run("lesson 4 start @Mine.java");
        write("Mine.java", Files.readString(folder.resolve("Mine.java")) + "// my idea\n");
        assertThat(run("lesson 4 start @Mine.java").err()).contains("would lose 1 of its lines");
    }
}
