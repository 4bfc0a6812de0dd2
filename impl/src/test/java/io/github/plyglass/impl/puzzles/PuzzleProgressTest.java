package io.github.plyglass.impl.puzzles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.plyglass.chess.Game;
import io.github.plyglass.format.FormatException;
import io.github.plyglass.puzzles.Puzzle;
import io.github.plyglass.puzzles.PuzzleProgress;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PuzzleProgressTest {
    private static final LocalDate DAY = LocalDate.of(2027, 1, 1);
    private static final Puzzle A = after("e4");
    private static final Puzzle B = after("e4 d5");
    private static final Puzzle C = after("d4");

    @TempDir
    Path folder;

    private static Puzzle after(String moves) {
        Game game = Game.start().playAll(moves);
        return Puzzle.of(game, game.position().legalMoves().subList(0, 1));
    }

    @Test
    void successesLengthenTheWaitAndAMissEndsIt() {
        PuzzleProgress once = PuzzleProgress.empty().withResult(A, true, DAY);
        assertThat(once.due(A)).contains(DAY.plusDays(7));
        assertThat(once.withResult(A, true, DAY.plusDays(6)).due(A)).contains(DAY.plusDays(7));
        assertThat(once.withResult(A, true, DAY.plusDays(7)).due(A)).contains(DAY.plusDays(28));
        PuzzleProgress missed = once.withResult(A, false, DAY);
        assertThat(missed.due(A)).contains(DAY);
        assertThat(missed.withResult(A, true, DAY).due(A)).contains(DAY.plusDays(1));
        assertThat(missed.due(B)).isEmpty();
    }

    @Test
    void aSittingHasTheMissedThenTheDueThenTheNew() {
        PuzzleProgress progress =
                PuzzleProgress.empty().withResult(B, true, DAY).withResult(C, false, DAY);
        List<Puzzle> all = List.of(A, B, C, A);
        assertThat(progress.choose(all.iterator(), any -> true, 9, DAY)).containsExactly(C, A);
        assertThat(progress.choose(all.iterator(), any -> true, 9, DAY.plusDays(7)))
                .containsExactly(C, B, A);
        assertThat(progress.choose(all.iterator(), any -> true, 1, DAY)).containsExactly(C);
    }

    @Test
    void aLongFileIsReadNoFurtherThanNeeded() {
        Iterator<Puzzle> all = List.of(A, B, C).iterator();
        assertThat(PuzzleProgress.empty().withResult(B, false, DAY).choose(all, A::equals, 1, DAY))
                .containsExactly(A);
        assertThat(all.next()).isEqualTo(C);
    }

    @Test
    void versionOneOpensAndIsStillWhatIsWritten() throws IOException, URISyntaxException {
        Path stored = Path.of(Objects.requireNonNull(getClass().getResource("version-1.progress"))
                .toURI());
        PuzzleProgress progress = PuzzleProgress.read(stored);
        assertThat(progress.due(A)).contains(DAY.plusDays(7));
        assertThat(progress.due(B)).contains(DAY);
        PuzzleProgress.empty()
                .withResult(A, true, DAY)
                .withResult(B, false, DAY)
                .write(folder.resolve("p"));
        assertThat(folder.resolve("p")).hasSameTextualContentAs(stored);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            plyglass-progress 2                 | line 1: the progress is of format version 2
            1. e4 *                             | line 1: this is no file of progress
            plyglass-progress 1/ab 2027-01-01   | line 2: expected a key
            plyglass-progress 1/ab 2027-13-01 0 | line 2:
            """)
    void aBadFileIsRefused(String lines, String message) throws IOException {
        Path file = Files.writeString(folder.resolve("p"), lines.replace('/', '\n'));
        assertThatThrownBy(() -> PuzzleProgress.read(file))
                .isInstanceOf(FormatException.class)
                .hasMessageContaining(message);
    }
}
