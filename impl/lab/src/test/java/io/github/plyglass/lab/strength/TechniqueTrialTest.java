package io.github.plyglass.lab.strength;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.plyglass.chess.Position;
import io.github.plyglass.lab.LabTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TechniqueTrialTest {
    private static final int OPENINGS = 20;

    @TempDir
    Path folder;

    private int openings = OPENINGS;

    private List<String> table(String results, String rows, int games, int clear) throws IOException {
        StringBuilder pgn = new StringBuilder();
        Position start = Position.start();
        start.legalMoves().subList(0, openings).forEach(move -> pgn.append("1. " + start.san(move) + " *\n\n"));
        List<String> lines = new ArrayList<>();
        TechniqueTrial trial = LabTest.parsed(
                new TechniqueTrial(),
                folder.resolve(results).toString(),
                Files.writeString(folder.resolve("openings.pgn"), pgn).toString(),
                "only=" + rows,
                "games=" + games,
                "step=4",
                "clear=" + clear,
                "time=100ms+1ms");
        trial.run(lines::add);
        return lines;
    }

    @Test
    void aRowIsWhatTheTechniqueGainsAndEndsOnceThatIsClear() throws IOException {
        List<String> table = table("results", "move-ordering", 2 * OPENINGS, 1);
        String[] cells = table.get(2).split(" \\| | ± ", -1);

        assertThat(cells[0]).isEqualTo("| `move-ordering`");
        assertThat(Integer.parseInt(cells[1])).isLessThan(2 * OPENINGS);
        assertThat(Double.parseDouble(cells[2])).isGreaterThan(200);
        assertThat(table("results", "move-ordering", 2 * OPENINGS, 1)).isEqualTo(table);
    }

    @Test
    void gamesCanBeAddedAfterSeveralSteps() throws IOException {
        List<String> atOnce = table("at-once", "null-move", 12, 9);
        table("in-steps", "null-move", 8, 9);

        assertThat(atOnce).hasSize(3).last().asString().startsWith("| `null-move` | 12 | ");
        assertThat(table("in-steps", "null-move", 12, 9)).isEqualTo(atOnce);
    }

    @Test
    void aTechniqueThatIsOffByDefaultIsSwitchedOnForItsRow() throws IOException {
        table("results", "razoring", 2, 9);

        assertThat(folder.resolve("results/razoring.state"))
                .content()
                .contains("the first player's option Extra Techniques\trazoring");
    }

    @Test
    void tooFewOpeningsAreRefused() {
        openings = 2;
        assertThatThrownBy(() -> table("results", "null-move", 6, 9))
                .hasMessageContainingAll("openings.pgn has too few different openings", "game 5");
    }

    @Test
    void anUnknownRowIsRefusedWithTheKnownOnes() {
        assertThatThrownBy(() -> table("results", "null-move,magic", 2, 9))
                .hasMessageContainingAll("no row 'magic'", "razoring", "all-move-pruning");
    }
}
