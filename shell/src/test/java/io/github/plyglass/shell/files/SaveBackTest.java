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
