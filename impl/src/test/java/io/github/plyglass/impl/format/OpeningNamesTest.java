package io.github.plyglass.impl.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Position;
import io.github.plyglass.format.FormatException;
import io.github.plyglass.format.Opening;
import io.github.plyglass.format.OpeningNames;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OpeningNamesTest {
    private static final String HEADER = "eco\tname\tpgn\n";

    @TempDir
    Path folder;

    private OpeningNames read(String name, String text) throws IOException {
        return OpeningNames.read(Files.writeString(folder.resolve(name), text));
    }

    private static String nameOf(OpeningNames names, String moves) {
        return names.find(Game.start().playAll(moves.split(" ")))
                .map(Opening::toString)
                .orElse("none");
    }

    @Test
    void everyBuiltInLineIsLegalAndHasItsOwnPosition() {
        List<OpeningList.Entry> entries = OpeningFiles.builtInEntries();
        assertThat(entries)
                .hasSizeGreaterThan(200)
                .allMatch(entry -> entry.eco().matches("[A-E]\\d\\d"));
        assertThat(entries)
                .map(entry -> Game.start().playAll(entry.moves()).position().polyglotKey())
                .doesNotHaveDuplicates();
    }

    @Test
    void aGameHasTheNameOfItsLastNamedPositionHoweverItGotThere() {
        OpeningNames names = OpeningNames.builtIn();
        assertThat(nameOf(names, "c4 e6 Nc3 Nf6 d4 Bb4")).isEqualTo("E20 Nimzo-Indian Defence");
        assertThat(nameOf(names, "d4 e6 e4 d5 e5 a6 h3")).isEqualTo("C02 French Defence: Advance Variation");
        assertThat(nameOf(names, "Nf3 d5 g3")).isEqualTo("A07 King's Indian Attack");
        assertThat(nameOf(names, "Nf3 Nf6 Ng1 Ng8 e4 e5 Nf3 Nf6 Nxe5")).isEqualTo("C42 Petrov's Defence");
        assertThat(names.find(Game.start())).isEmpty();
        assertThat(names.find(Position.start().play("e4").play("h5"))).isEmpty();
    }

    @Test
    void anUnnamedPositionOnALineHasOneNameInEveryOrder() throws IOException {
        OpeningNames names = OpeningNames.builtIn();
        assertThat(nameOf(names, "d4 e6 c4 f5 g3 Nf6 Bg2"))
                .isEqualTo(nameOf(names, "d4 f5 c4 Nf6 g3 e6 Bg2"))
                .isEqualTo(nameOf(names, "c4 e6 g3 f5 Bg2 Nf6 d4"))
                .endsWith("Dutch Defence");
        assertThat(nameOf(names, "d4 e6 c4 f5 Nc3")).isEqualTo("A84 Dutch Defence");
        assertThat(nameOf(names, "e4 c5 c3 e6 d4 d5 e5")).isEqualTo("C02 French Defence: Advance Variation");

        OpeningNames own = read("own.tsv", HEADER + "A\tShort\td4 f5\nB\tLong\td4 f5 c4 e6 g3\nC\tOther\tc4\n");
        assertThat(nameOf(own, "c4 e6 d4 f5 a3")).isEqualTo("A Short");
    }

    @Test
    void aTableMayComeFromASpreadsheet() throws IOException {
        String text =
                "\ufeffMy openings\r\nPGN\tNotes\tName\tECO\r\n\t\t\t\r\n1.Nf3 d5 2.c4\t\t\"Réti, \"\"main\"\"\"\tA09";
        for (var charset : List.of(StandardCharsets.UTF_8, StandardCharsets.UTF_16LE)) {
            Path file = Files.writeString(folder.resolve("sheet.txt"), text, charset);
            assertThat(nameOf(OpeningNames.read(file), "Nf3 d5 c4")).isEqualTo("A09 Réti, \"main\"");
        }
    }

    @Test
    void aFolderIsReadInOrderAndTheFirstNameCounts() throws IOException {
        read("b.tsv", HEADER + "B00\tSecond\t1. e4\nA40\tQueen's Pawn\t1. d4\n");
        read("a.pgn", "{A list}\n\n[ECO \"B00\"]\n[Opening \"First\"]\n[Variation \"Main\"]\n\n1. e4 *\n");
        Files.writeString(folder.resolve("README.md"), "No list");
        assertThat(OpeningNames.read(folder).openings())
                .map(Opening::toString)
                .containsExactly("B00 First: Main", "A40 Queen's Pawn");
    }

    @Test
    void errorsNameTheCauseAndThePlace() {
        assertThatThrownBy(() -> OpeningNames.read(folder)).hasMessageContaining("no .tsv or .pgn file");
        assertThatThrownBy(() -> OpeningNames.read(folder.resolve("gone"))).hasMessageContaining("no such file");
        assertThatThrownBy(() -> read("a.tsv", HEADER + "C20\tOdd\t1. e4 e5 2. Ke3\n"))
                .isInstanceOf(FormatException.class)
                .hasMessageContainingAll("a.tsv, line 2, column 21", "Ke3");
        assertThatThrownBy(() -> read("a.tsv", HEADER + "C20\tOdd\n")).hasMessageContainingAll("line 2", "no moves");
        assertThatThrownBy(() -> read("a.tsv", HEADER + "x".repeat(70_000))).hasMessageContaining("64 KiB");
        assertThatThrownBy(() -> read("a.csv", "eco,name,pgn\n")).hasMessageContaining("separated by tabs");
        assertThatThrownBy(() -> read("a.pgn", "[White \"W\"]\n\n1. e4 *\n")).hasMessageContaining("no Opening tag");
    }
}
