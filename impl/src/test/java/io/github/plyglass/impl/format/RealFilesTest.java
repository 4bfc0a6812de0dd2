package io.github.plyglass.impl.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.plyglass.format.PgnEntry;
import io.github.plyglass.format.PgnGame;
import io.github.plyglass.format.PgnReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Function;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files as people have them give the same games as a clean one. */
class RealFilesTest {
    private static final String CLEAN = """
            [Event "Zürich"]
            [White "Réti"]
            [Result "1-0"]

            1. e4 {première
            ligne} e5 2. Nf3 Nc6 3. Bc4 Bc5 4. O-O 1-0

            [Event "B"]
            [Result "1/2-1/2"]
            [FEN "8/4P3/8/8/8/k7/8/K7 w - - 0 1"]

            1. e8=Q Kb3 1/2-1/2
            """;

    private static void assertSameAsClean(byte[] bytes) {
        Games games = Games.read(bytes);
        assertThat(games.errors()).isEmpty();
        assertThat(games.good()).hasSize(2).isEqualTo(Games.read(CLEAN).good());
        assertThat(games.good().get(0).tag("Event")).contains("Zürich");
    }

    static byte[] gzip(byte[] bytes) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (GZIPOutputStream out = new GZIPOutputStream(packed)) {
            out.write(bytes);
        }
        return packed.toByteArray();
    }

    @Test
    void everyEncodingAndLineEndingPackedOrNot() throws IOException {
        for (Charset charset : List.of(UTF_8, UTF_16LE, UTF_16BE, ISO_8859_1)) {
            for (String mark : charset.equals(ISO_8859_1) ? List.of("") : List.of("", "\uFEFF")) {
                for (String ending : List.of("\n", "\r\n", "\r", "\r\r\n")) {
                    byte[] bytes = (mark + CLEAN.replace("\n", ending)).getBytes(charset);
                    assertSameAsClean(bytes);
                    assertSameAsClean(gzip(bytes));
                }
            }
        }
    }

    @Test
    void filesJoinedFromSeveralEncodingsAndGzipMembers() throws IOException {
        ByteArrayOutputStream joined = new ByteArrayOutputStream();
        joined.write(gzip(CLEAN.getBytes(ISO_8859_1)));
        joined.write(gzip(("\uFEFF" + CLEAN).getBytes(UTF_8)));
        assertThat(Games.read(joined.toByteArray()).good())
                .hasSize(4)
                .isEqualTo(Games.read(CLEAN + CLEAN).good());
    }

    @Test
    void itDoesNotMatterWhereTheReadsEnd() {
        String text =
                "\uFEFFIntro\r\n% x\r\n" + CLEAN.replace("\n", "\r\n") + "; y\n1.\u00A0♘f3 {a\n[Event \"C\"] 1. Sf3";
        InputStream trickle = new ByteArrayInputStream(text.getBytes(UTF_8)) {
            @Override
            public synchronized int read(byte[] buffer, int offset, int length) {
                return super.read(buffer, offset, Math.min(1, length));
            }
        };
        Function<PgnEntry, String> placeAndText = entry -> entry.line() + entry.text();
        assertThat(PgnReader.from(trickle, "").stream().map(placeAndText))
                .hasSize(4)
                .isEqualTo(PgnReader.of(text).stream().map(placeAndText).toList());
    }

    @Test
    void aNamedEncoding(@TempDir Path folder) throws IOException {
        Charset cyrillic = Charset.forName("windows-1251");
        Path file = Files.writeString(folder.resolve("a.pgn"), "[White \"Таль\"] *", cyrillic);
        try (PgnReader reader = PgnReader.open(file, cyrillic)) {
            assertThat(reader.next().orElseThrow().tags()).containsEntry("White", "Таль");
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "O-O|0-0",
                "O-O|O–O",
                "e8=Q|e8Q",
                "Nf3 Nc6|♘f3 ♞c6",
                "'. '|.",
                "Nc6|2...Nc6",
                "Nc6|2. ... Nc6",
                "Nc6|2…Nc6",
                "'\n\n'|'\n'",
                "']\n'|']\n\n'",
                "']\n'|]",
                "' 1-0\n'|'\n'",
                "' 1/2-1/2\n'|''",
                "1/2-1/2|½-½",
                "1/2-1/2|½ – ½",
                "1/2-1/2|0.5 - 0.5",
                "1/2-1/2|0,5:0,5",
                "1/2-1/2|1/2 - 1/2",
                "1-0|1 - 0",
                "1-0|1 :0",
                "O-O 1-0|O-O. 1-0.",
                "Nf3 Nc6|Nf3, Nc6.",
                "'[Result \"1-0\"]'|''",
                "Nf3|Ng1-f3",
                "'2. '|'2.\u00A0'",
                "[FEN|[fen",
                "'[White \"Réti\"]'|'[ White  \"Réti\" ]'",
                "'\n\n[Event'|'\n% escaped\n; remark\n{between}\n[Event'",
                "'Kb3 1/2-1/2\n'|'Kb3 1/2\u001A'"
            })
    void spellings(String clean, String messy) {
        assertThat(CLEAN).contains(clean);
        assertSameAsClean(CLEAN.replace(clean, messy).getBytes(UTF_8));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Games of our club\n=================\n\n",
                "1. Round of the 2024 cup (rapid)\n",
                "[pgn]\n",
                "{ Exported on 2024.01.05 }\n",
                "From: a@example.org\nSubject: the e4 games\n\nSee: "
            })
    void textBeforeTheFirstGame(String text) {
        assertSameAsClean((text + CLEAN).getBytes(UTF_8));
    }

    @Test
    void gamesWithNoTagsOrResults() {
        Games games = Games.read("My games\n\ne4 e5 1-0\n1.d4 d5\n1. c4\n\n1. Nf3\n1. ... d5 *");
        assertThat(games.errors()).isEmpty();
        assertThat(games.movetexts()).containsExactly("1. e4 e5 1-0", "1. d4 d5 *", "1. c4 *", "1. Nf3 d5 *");
    }

    @Test
    void aResultWithSpacesEndsItsGame() {
        assertThat(Games.read("e4 e5 Nf3 Nc6 1 - 0 d4 d5 c4 e6 0.5 - 0.5 c4 c5 g3 g6 0 – 1")
                        .good())
                .extracting(PgnGame::result)
                .containsExactly("1-0", "1/2-1/2", "0-1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"1. e4 N f6", "1. e4 e5 2. N d3"})
    void aLoneNThatMayBeAKnightIsRefused(String text) {
        assertThat(Games.read(text).errors()).singleElement().asString().contains("a knight or a novelty");
    }

    @ParameterizedTest
    @CsvSource({"502a4d18,zstd", "5f2a4d18,zstd", "28b52ffd,zstd", "425a6831,bzip2", "04224d18,lz4"})
    void anArchiveIsNamedAndNotReadAsGames(String magic, String name) {
        String start = new String(HexFormat.of().parseHex(magic + "04000000"), ISO_8859_1);
        Games games = Games.read((start + CLEAN).getBytes(ISO_8859_1));
        assertThat(games.good()).isEmpty();
        assertThat(games.errors()).singleElement().asString().contains("packed with " + name);
    }

    @Test
    void aGameOfTagsAlone() {
        assertThat(Games.read("[Event \"A\"]\n[Event \"B\"]\n[White \"x\"]\n\n[White \"y\"]\n1. e4")
                        .good())
                .extracting(game -> game.tags().get("Event") + game.tags().get("White"))
                .containsExactly("A?", "Bx", "?y");
    }

    @Test
    void tagsThatEscapeNothing() {
        PgnGame game = PgnGame.parse("[Event \"The \"Big\" Open\"]\n[Site \"C:\\games\\\"]\n*");
        assertThat(game.tags()).containsEntry("Event", "The \"Big\" Open").containsEntry("Site", "C:\\games\\");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "1. e4!? e5?? 2. Nf3+- Nc6 ± 3. Bb5!+= $200|1. e4 $5 1... e5 $4 2. Nf3 $18 2... Nc6 $16 3. Bb5 $1 $14 $200 *",
                "1. e4 a6 2. e5 d5 3. exd6 e.p. Z0 4. -- 0000|1. e4 a6 2. e5 d5 3. exd6 -- 4. -- -- *",
                "1. e4 ({or} 1. d4 1-0) ({nothing}) 1-0 {resigns}|1. e4 {nothing} {resigns} ({or} 1. d4) 1-0",
                "1. e4 {a [%clk 1:02:03.50] b [%eval +0.256,12] [%cal Ge2e4]}|1. e4 {[%eval 0.26,12] [%clk 1:02:03.5] a b [%cal Ge2e4]} *",
                "1. e4 {[%clk\u00A00:05:00]} e5 { [%clk 1:59:07] }|1. e4 {[%clk 0:05:00]} 1... e5 {[%clk 1:59:07]} *",
                "1. e4 --- 2. d4 null|1. e4 -- 2. d4 -- *",
                "1. e4 c5 2. d4 cxd4. {Then} 3. c3!. d3 $2. 4. a3 +=.|1. e4 c5 2. d4 cxd4 {Then} 3. c3 $1 3... d3 $2 4. a3 $14 *",
                "1. e4N e5 TN 2. Nf3!N a6 N 3. a3 (N)|1. e4 $146 1... e5 $146 2. Nf3 $1 $146 2... a6 $146 3. a3 $146 *",
                "[FEN \"8/PPP5/8/7k/8/8/8/K7 w - -\"] a8N -- b8=N -- c8NN|1. a8=N -- 2. b8=N -- 3. c8=N $146 *",
                "1. e4 (1... c5 2. c3) (1. d4) e5 (2. f4) 2. d3|1. e4 (1. d4) 1... e5 (1... c5 2. c3) 2. d3 (2. f4) *",
                "1. e4 ({if} c5 (2. c3) 2. d4)|1. e4 (1. e4 {if} 1... c5 2. d4 (2. c3)) *",
                "1. e4 (1... d4) e5 (... c5)|1. e4 (1. d4) 1... e5 (1... c5) *",
                "[FEN \"4k2r/8/8/8/8/8/8/R3K3 w Qk -\"] 1. O-O-O (1... O-O) Rh7|1. O-O-O Rh7 (1... O-O) *",
                "1. e4 {[%clk 0:60:00]}|1. e4 {[%clk 0:60:00]} *",
                "1. e4 {[%clk soon] [%eval #-3]}|1. e4 {[%eval #-3] [%clk soon]} *",
                "[Result \"0-0\"] 1. e4 e5 2. Nf3 a6 3. Be2 a5 0-0|1. e4 e5 2. Nf3 a6 3. Be2 a5 *",
                "[Variant \"Fischerandom\"][FEN \"4k3/8/8/8/8/8/8/5K1R w K - 0 1\"] 1. O-O|1. O-O *"
            })
    void movetext(String text, String exported) {
        assertThat(Games.movetext(PgnGame.parse(text))).isEqualTo(exported);
    }

    @Test
    void aDownloadCutShortKeepsItsWholeGames() throws IOException {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < 100; i++) {
            text.append("[Round \"").append(i * 7919).append("\"]\n1. e4 e5 2. Nf3 Nc6 1-0\n");
        }
        byte[] packed = gzip(text.toString().getBytes(UTF_8));
        for (int length = packed.length / 2; length < packed.length - 10; length += 7) {
            Games games = Games.read(Arrays.copyOf(packed, length));
            assertThat(games.movetexts()).isNotEmpty().containsOnly("1. e4 e5 2. Nf3 Nc6 1-0");
            assertThat(games.errors()).singleElement().asString().contains("cut short");
        }
    }
}
