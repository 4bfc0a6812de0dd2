package io.github.plyglass.shell.games;

import static org.assertj.core.api.Assertions.assertThat;

import com.github.luben.zstd.Zstd;
import com.google.gson.JsonObject;
import io.github.plyglass.shell.ShellRun;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tukaani.xz.LZMA2Options;
import org.tukaani.xz.XZOutputStream;

class CollectionCommandsTest {
    private static final String GAMES = """
            [White "a"] [Black "b"] [WhiteElo "2100"] [Date "2020.01.01"] 1. e4 e6 2. d4 d5 3. e5 1-0
            [White "b"] [Black "c"] [WhiteElo "1900"] [Date "2021.01.01"] 1. d4 e6 2. e4 d5 3. e5 1/2-1/2
            [White "c"] [Black "b"] 1. e4 e6 2. d4 d5 3. Nc3 Nf6 0-1
            """;

    @TempDir
    Path folder;

    @BeforeEach
    void writeGames() throws IOException {
        Files.writeString(folder.resolve("g.pgn"), GAMES);
    }

    /** In a script, {@code @name} is a file in the folder. */
    private String inFolder(String script) {
        return script.replaceAll("@([\\w.]+)", "'" + folder.toString().replace("\\", "/") + "/$1'");
    }

    private JsonObject json(String script) {
        ShellRun run = ShellRun.jsonScript(inFolder(script));
        assertThat(run.status()).as(run.err()).isZero();
        return run.json(run.lines().size() - 1);
    }

    private static byte[] packed(String kind, String text) throws IOException {
        byte[] plain = text.getBytes(StandardCharsets.UTF_8);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        if (kind.equals("zip")) {
            try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
                for (String name : List.of("one.pgn", "readme.txt", "__MACOSX/._one.pgn", "more/TWO.PGN")) {
                    zip.putNextEntry(new ZipEntry(name));
                    zip.write(plain, 0, plain.length - 1);
                }
            }
            return bytes.toByteArray();
        }
        for (int member = 0; member < 2; member++) {
            if (kind.equals("zst")) {
                bytes.write(new byte[] {0x50, 0x2A, 0x4D, 0x18, 4, 0, 0, 0, 1, 2, 3, 4});
                bytes.write(Zstd.compress(plain));
                continue;
            }
            try (OutputStream out = switch (kind) {
                case "bz2" -> new BZip2CompressorOutputStream(bytes);
                case "xz" -> new XZOutputStream(bytes, new LZMA2Options(0));
                default -> new GZIPOutputStream(bytes);
            }) {
                out.write(plain);
            }
        }
        return bytes.toByteArray();
    }

    @ParameterizedTest
    @ValueSource(strings = {"zip", "zst", "bz2", "xz", "gz"})
    void everyPartOfAnArchiveIsReadWhateverItsName(String kind) throws IOException {
        Files.write(folder.resolve("download"), packed(kind, GAMES));
        assertThat(json("games @download").get("count").getAsInt()).isEqualTo(6);
        assertThat(json("load @download 5").get("plies").getAsInt()).isEqualTo(5);
        assertThat(json("convert @download @out.pgn --unique").get("duplicates").getAsInt())
                .isEqualTo(3);
        assertThat(ShellRun.script(inFolder("index @download")).err()).contains("is packed");
    }

    @ParameterizedTest
    @ValueSource(strings = {"zip", "zst", "bz2", "xz", "gz"})
    void anArchiveThatIsCutShortSaysSo(String kind) throws IOException {
        byte[] whole = packed(kind, GAMES);
        int cut = kind.equals("zip") ? 100 : whole.length - 30;
        Files.write(folder.resolve("download"), Arrays.copyOf(whole, cut));
        ShellRun run = ShellRun.script(inFolder("convert @download @out.pgn"));
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).contains("damaged or cut short");
    }

    @Test
    void aDashIsStandardInputUnlessThatHoldsTheCommands() {
        assertThat(ShellRun.input(GAMES + GAMES, "games", "-", "black", "b", "--unique")
                        .out())
                .endsWith("2 games\n");
        assertThat(ShellRun.input(GAMES, "-c", "games -; games -").err()).contains("has been read already");
        assertThat(ShellRun.input("games -\n").err()).contains("holds the commands");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "index @g.pgn; "})
    void theExplorerJoinsMoveOrders(String first) {
        JsonObject found = json(first + "explore @g.pgn; position startpos moves e4 e6 d4 d5; explore");
        assertThat(found.get("games").getAsInt()).isEqualTo(3);
        assertThat(found.getAsJsonArray("moves").get(0))
                .hasToString("{\"move\":\"e4e5\",\"san\":\"e5\",\"games\":2,\"white\":1,\"draws\":1,\"black\":0,"
                        + "\"rating\":2000,\"year\":2021}");
        assertThat(json(first + "move d4; games @g.pgn position").get("count").getAsInt())
                .isEqualTo(1);
        assertThat(json(first + "games @g.pgn fen rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq e3 0 1 white c")
                        .get("count")
                        .getAsInt())
                .isEqualTo(1);
    }

    @Test
    void aBookIsWrittenAndCanBePlayedFrom() throws IOException {
        assertThat(json("convert @g.pgn @b.bin plies 1; convert @g.pgn @b.bin plies 1")
                        .get("moves")
                        .getAsInt())
                .isEqualTo(2);
        assertThat(ShellRun.script(inFolder("book @b.bin")).out()).contains("e4", "d4");
        assertThat(ShellRun.script(inFolder("convert @g.pgn @c.bin min-games 9"))
                        .err())
                .contains("was not written");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "convert @g.pgn @out.zst",
                "convert @g.pgn @out.zip",
                "convert @g.pgn @out.pgn.bz2 --merge",
                "convert @g.pgn @out.epd.xz",
                "move e4; save @out.bin",
                "move e4; save @out.zip --append",
                "analyse @g.pgn @out.zst depth 1",
                "load @g.pgn; review depth 1 @out.zip",
                "match games 2 depth 1 max-moves 3 hash 1 pgn @out.pgn.gz",
                "match games 2 depth 1 max-moves 3 hash 1 pgn @out.bin"
            })
    void textIsNeverWrittenUnderTheNameOfABookOrAnArchive(String script) {
        ShellRun run = ShellRun.script(inFolder("set hash 1; " + script));
        assertThat(run.status()).isNotZero();
        assertThat(run.err()).contains("out.");
        assertThat(folder.toFile().list()).containsExactly("g.pgn");
    }

    @Test
    void analyseTakesAFilter() {
        assertThat(json("set hash 1; analyse @g.pgn @out.pgn white c depth 1")
                        .get("games")
                        .getAsInt())
                .isEqualTo(1);
    }

    @Test
    void aRepertoireTellsWhoLeftIt() throws IOException {
        Files.writeString(folder.resolve("lines.pgn"), "1. e4 e6 2. d4 d5 3. Nc3 Bb4 *");
        assertThat(ShellRun.script(inFolder("repertoire @lines.pgn @g.pgn black b"))
                        .out())
                .contains("The opponent played 3. e5; prepared: Nc3", "The player played 3... Nf6; prepared: Bb4")
                .contains("2 games: 1 left by the player, 1 left by the opponent");
        JsonObject gap = json("repertoire @lines.pgn @g.pgn")
                .getAsJsonArray("gaps")
                .get(0)
                .getAsJsonObject();
        assertThat(gap.get("games").getAsInt()).isEqualTo(2);
        assertThat(gap.get("move").getAsString()).isEqualTo("e4e5");
    }
}
