package io.github.plyglass.impl.puzzles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Position;
import io.github.plyglass.format.FormatException;
import io.github.plyglass.puzzles.Puzzle;
import io.github.plyglass.puzzles.PuzzleReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PuzzleFilesTest {
    private static final String FEN = "r5k1/5ppp/8/8/8/8/5PPP/3R2K1 b - - 0 1";
    private static final String SOLVERS_FEN = "6k1/r4ppp/8/8/8/8/5PPP/3R2K1 w - - 1 2";
    private static final String HEADER =
            "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags\n";
    private static final String ROW =
            "00a1Z,@,a8a7 d1d8,900,75,-12,345,mate short,https://example.org/g#1,Some_Opening\n";

    @TempDir
    Path folder;

    private Path file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text.replace("@", FEN).replace("~", SOLVERS_FEN));
    }

    private List<Puzzle> read(String name, String text) throws IOException {
        return PuzzleReader.readAll(file(name, text));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                HEADER + ROW,
                ROW,
                HEADER + ROW + HEADER,
                "@,a8a7 d1d8,900,mate short",
                "\uFEFFFEN;Moves;Rating;Themes\r\n@;a8a7 d1d8;900,0;mate short\r\n;;;\r\n",
                "Puzzles, 2027\n\n\"themes\",\"fen\",\"moves\",\"rating\",\"note\"\n\"mate short\",@,Ra7 Rd8#, 900,\"a, b\""
            })
    void aTableAsPeopleSaveIt(String text) throws IOException {
        assertThat(read("p.csv", text)).singleElement().satisfies(puzzle -> {
            assertThat(puzzle.position().fen()).isEqualTo(SOLVERS_FEN);
            assertThat(puzzle.solution()).hasToString("[d1d8]");
            assertThat(puzzle.themes()).containsExactly("mate", "short");
            assertThat(puzzle.rating()).isEqualTo(900);
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"p.csv", "p.csv.gz", "p.pgn", "p.epd"})
    void aRowOfLichessSurvivesEachFormat(String name) throws IOException {
        Puzzle.write(read("in.csv", ROW), folder.resolve(name));
        Puzzle.write(PuzzleReader.readAll(folder.resolve(name)), folder.resolve("out.csv"));
        assertThat(folder.resolve("out.csv")).hasSameTextualContentAs(file("expected.csv", HEADER + ROW));
    }

    @ParameterizedTest
    @ValueSource(strings = {"p.csv", "p.pgn", "p.epd"})
    void castlingInChess960SurvivesEachFormat(String name) throws IOException {
        Game game = Game.fromFen("4k3/8/8/8/8/8/8/1K4R1 b G - 0 1").play("Kf8");
        Puzzle.write(List.of(Puzzle.of(game, List.of(game.position().parseMove("O-O")))), folder.resolve(name));
        Puzzle read = PuzzleReader.readAll(folder.resolve(name)).get(0);
        assertThat(read.game()).isEqualTo(game);
        assertThat(read.position().sanLine(read.solution())).isEqualTo("2. O-O+");
    }

    @ParameterizedTest
    @ValueSource(strings = {"1250", "1,250", "1.250", "1 250", "1250.0"})
    void aRatingAsSpreadsheetsWriteIt(String rating) throws IOException {
        assertThat(read("p.csv", "@;a8a7 d1d8;" + rating).get(0).rating()).isEqualTo(1250);
    }

    @Test
    void writingEstimatesNoRating() throws IOException {
        Puzzle.write(read("p.csv", "@,a8a7 d1d8"), folder.resolve("out.csv"));
        assertThat(folder.resolve("out.csv")).content().contains(",a8a7 d1d8,,");
    }

    @Test
    void aNameStaysTextInATable() throws IOException {
        List<Puzzle> puzzles = read("p.pgn", "[White \"=1+1, \\\"x\\\"\"]\n[FEN \"@\"]\n\n1... Ra7?? 2. Rd8# *");
        Path table = folder.resolve("out.csv");
        Puzzle.write(puzzles, table);
        assertThat(table).content().contains(",\"'=1+1, \"\"x\"\" - ?\",");
        assertThat(PuzzleReader.readAll(table).get(0).source()).isEqualTo("=1+1, \"x\" - ?");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            p.pgn | [FEN "~"] 2. Rd8# *            | 0
            p.pgn | [FEN "@"] 1... Ra7 2. Rd8# *   | 1
            p.epd | ~ bm Rd8#;                     | 0
            p.epd | ~ pv Rd8#;                     | 0
            """)
    void othersPuzzlesGetTheirThemesAndARating(String name, String text, int errors) throws IOException {
        Puzzle puzzle = read(name, text).get(0);
        assertThat(puzzle.position()).isEqualTo(Position.fromFen(SOLVERS_FEN));
        assertThat(puzzle.game().plies()).isEqualTo(errors);
        assertThat(puzzle.themes()).containsExactly("backRankMate", "endgame", "mate", "mateIn1", "oneMove");
        assertThat(puzzle.rating()).isBetween(500, 1100);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            p.csv | @,a8a7 d1d8,n/a  | 'n/a'
            p.csv | @,a8a7 d1e8      | d1e8
            p.csv | @,a8a7           | an even number of moves
            p.csv | Name,Age         | no header
            p.pgn | 1. e4 e5 2. f4 * | a whole game
            p.epd | ~ id "x";        | no solution
            """)
    void aBadPuzzleIsNamedWithItsLine(String name, String text, String cause) {
        assertThatThrownBy(() -> read(name, "\n" + text))
                .isInstanceOf(FormatException.class)
                .hasMessageContainingAll(name + ", line 2", cause);
    }

    @Test
    void readingGoesOnAfterABadRow() throws IOException {
        try (PuzzleReader reader = PuzzleReader.open(file("p.csv", HEADER + "x,no fen,e2e4 e7e5\n" + ROW))) {
            assertThatThrownBy(reader::next).hasMessageContaining("line 2");
            assertThat(reader.next().orElseThrow().id()).isEqualTo("00a1Z");
            assertThat(reader.next()).isEmpty();
        }
    }

    @Test
    void aTableNeedsTheErrorAndKeepsTheOldFileWithoutIt() throws IOException {
        Path table = file("p.csv", "old");
        assertThatThrownBy(() -> Puzzle.write(read("p.epd", "~ bm Rd8#;"), table))
                .hasMessageContaining("write PGN or EPD");
        assertThat(table).hasContent("old");
    }
}
