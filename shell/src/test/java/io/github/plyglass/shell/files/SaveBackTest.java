package io.github.plyglass.shell.files;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.plyglass.shell.ShellRun;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A game goes back into the file that it came from. */
class SaveBackTest {
    @TempDir
    Path folder;

    private static ShellRun run(String commands, Path file) {
        return ShellRun.script("set hash 1; " + commands.replace("FILE", "'" + file + "'"));
    }

    @ParameterizedTest
    @CsvSource({"windows-1252, Müller", "windows-1251, Таль", "UTF-8, Müller"})
    void aGameKeepsTheEncodingOfItsFile(String encoding, String name) throws IOException {
        Charset charset = Charset.forName(encoding);
        Path file = Files.writeString(folder.resolve("a.pgn"), "[White \"" + name + "\"]\n\n1. e4 *\n", charset);
        assertThat(run("load FILE; comment Good.; save FILE", file).err()).isEmpty();
        assertThat(Files.readString(file, charset)).contains(name, "{Good.}");
    }

    @ParameterizedTest
    @CsvSource({"windows-1252, Löw", "UTF-8, Löw", "UTF-8, Wałęsa"})
    void aNameThatIsAddedTakesTheEncodingOfTheFile(Charset charset, String name) throws IOException {
        Path file = folder.resolve("a.pgn");
        Files.writeString(file, "1. d4 *\n\n".repeat(1_000) + "[White \"Müller\"]\n\n1. e4 *\n", charset);
        assertThat(run(
                                "c4; tag White " + name + "; save FILE --append; load FILE; tag Black " + name
                                        + "; save FILE",
                                file)
                        .err())
                .isEmpty();
        assertThat(Files.readString(file, charset)).contains("Müller", "[White \"" + name, "[Black \"" + name);
    }

    @ParameterizedTest
    @CsvSource({"Wałęsa", "CafÃ©"})
    void aNameThatTheEncodingOfTheFileWouldChangeReadsBackWhole(String name) throws IOException {
        Path file = folder.resolve("a.pgn");
        Files.writeString(file, "[White \"Müller\"]\n\n1. e4 *\n", Charset.forName("windows-1252"));
        assertThat(run("c4; tag White " + name + "; save FILE --append; games FILE", file)
                        .out())
                .contains("Müller - ?", name + " - ?");
    }

    @ParameterizedTest
    @CsvSource({"save, t.svg", "save, t.HTML", "save, t.png", "save --append, t.json", "svg, t.pgn", "svg, t.png"})
    void aNewFileIsNotWrittenUnderTheNameOfAnotherKind(String command, String name) {
        Path file = folder.resolve(name);
        assertThat(run("e4; " + command + " FILE", file).err()).contains(name + " is the name of a");
        assertThat(file).doesNotExist();
    }

    @Test
    void aBadMoveInAVariationIsReportedAndNothingIsLost() throws IOException {
        Path file = Files.writeString(
                folder.resolve("a.pgn"),
                "1. e4 (1. e5!? {Odd. [%clk 0:01:00]} d5) (1. d4 d5 2. Nf6? (2. c4) e6) 1... e5 (1... c5) 2. Nf3 *\n");
        ShellRun run = run("load FILE; save FILE; load FILE", file);
        assertThat(run.err().lines())
                .hasSize(2)
                .allMatch(line -> line.contains("line 1") && line.contains("kept as a comment"));
        assertThat(Files.readString(file).replaceAll("\\s+", " "))
                .contains("1. e4 {Unplayable variation: e5!? \"Odd. [clk 0:01:00]\" d5}"
                        + " (1. d4 d5 {Unplayable variation: Nf6? (2. c4) e6}) 1... e5 (1... c5) 2. Nf3 *");
        assertThat(run("load FILE", Files.writeString(file, "1. e4 (1. d4) Ke7 *"))
                        .err())
                .contains("illegal");
    }

    @Test
    void tagsThatFollowFromTheMovesChangeWithThem() throws IOException {
        Path file = folder.resolve("a.pgn");
        run("e4; tag PlyCount 1; save FILE; load FILE; c5; save FILE", file);
        assertThat(Files.readString(file)).contains("[Opening \"Sicilian Defence", "[ECO \"B20\"]", "[PlyCount \"2\"]");
        run("load FILE; tag Opening Mine; save FILE; load FILE; Nf3; save FILE", file);
        assertThat(Files.readString(file)).contains("[Opening \"Mine\"]");
    }

    @Test
    void aResultGoesWithTheMateThatDecidedIt() throws IOException {
        Path file = Files.writeString(folder.resolve("a.pgn"), "1. f3 e5 2. g4 Qh4# 0-1\n\n1. d4 d5 1-0\n");
        assertThat(run("games FILE", file).out()).contains("? - ?, 0-1", "? - ?, 1-0");
        run("load FILE; delete; d5; save FILE; load FILE 2; delete; save FILE", file);
        assertThat(Files.readString(file)).contains("2. g4 d5 *", "1. d4 1-0");
    }

    @Test
    void aRefusalSaysThatTheFilesCopyHasChanged() throws IOException {
        Path file = Files.writeString(folder.resolve("a.pgn"), "1. e4 *\n\n1. d4 *\n");
        assertThat(run("load FILE; load FILE; comment new; save FILE; reopen; save FILE", file)
                        .err())
                .contains("copy of this game has changed");
        assertThat(Files.readString(file)).contains("{new}", "d4");
    }

    @Test
    void archivesThatCannotBeChangedAreNamed() throws IOException {
        Path file = folder.resolve("a.pgn.gz");
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(file))) {
            out.write("1. e4 *\n\n".repeat(100_000).getBytes(StandardCharsets.UTF_8));
        }
        byte[] cut = Arrays.copyOf(Files.readAllBytes(file), (int) Files.size(file) - 20);
        Files.write(file, cut);
        assertThat(run("load FILE; save FILE", file).err()).contains("a.pgn.gz is damaged or cut short");
        assertThat(run("save FILE --append", file).err()).contains("a.pgn.gz is damaged or cut short");
        assertThat(file).hasBinaryContent(cut);
        assertThat(run("save FILE", Files.write(folder.resolve("a.zip"), cut)).err())
                .contains("read but not written");
    }
}
