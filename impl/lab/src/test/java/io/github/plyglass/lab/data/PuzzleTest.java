package io.github.plyglass.lab.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PuzzleTest {
    private static final String FEN = "r5k1/5ppp/8/8/8/8/5PPP/3R2K1 b - - 0 1";

    @TempDir
    Path folder;

    private List<Puzzle> read(String text) throws IOException {
        Path file = Files.writeString(folder.resolve("p.csv"), text.replace("@", FEN));
        List<Puzzle> both = new ArrayList<>(Puzzle.read(file, true));
        both.addAll(Puzzle.read(file, false));
        return both;
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "FEN,Moves,Rating,Themes\n@,a8a7 d1d8,900,mate short\n",
                "\uFEFFFEN;Moves;Rating;Themes\r\n@;a8a7 d1d8;900.0;mate short\r\n;;;\r\n",
                "Puzzles, 2027\n\n\"themes\",\"fen\",\"moves\",\"rating\",\"note\"\n\"mate short\",@,a8a7 d1d8, 900,\"a, b\""
            })
    void aFileAsSpreadsheetsSaveIt(String text) throws IOException {
        assertThat(read(text)).singleElement().satisfies(puzzle -> {
            assertThat(puzzle.line()).hasToString("[d1d8]");
            assertThat(puzzle.themes()).containsExactly("mate", "short");
            assertThat(puzzle.rating()).isEqualTo(900);
        });
    }

    @Test
    void aBadCellIsNamedWithItsLine() {
        assertThatThrownBy(() -> read("FEN,Moves,Rating,Themes\n\n@,a8a7 d1d8,n/a,mate"))
                .hasMessageContainingAll("p.csv, line 3", "'n/a'");
    }
}
