package io.github.plyglass.lab.tuning;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.github.plyglass.chess.Position;
import io.github.plyglass.impl.classical.Weights;
import io.github.plyglass.lab.LabTest;
import io.github.plyglass.lab.data.Starts;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TuningTest {
    private static final String START = Position.start().fen();

    @TempDir
    Path folder;

    private Path tune(String name, int games) throws IOException {
        Tuning tuning = LabTest.parsed(
                new Tuning(),
                folder.resolve(name).toString(),
                "unread.epd",
                "games=" + games,
                "nodes=20",
                "epochs=2",
                "threads=1");
        return tuning.run(afterTwoPlies(), line -> {});
    }

    /** So many that a held-out game is no copy of a fitted one. */
    private static Starts afterTwoPlies() {
        return new Starts(Stream.of(Position.start())
                .flatMap(position -> position.legalMoves().stream().map(position::play))
                .flatMap(position -> position.legalMoves().stream().map(position::play))
                .map(Position::fen)
                .toList());
    }

    @Test
    void aRunThatWasKilledEndsInTheSameGamesAndWeights() throws IOException {
        Path whole = tune("whole", 12);
        String games = Files.readString(whole.resolveSibling("games-1.txt"));
        Path cut = Files.createDirectory(folder.resolve("killed")).resolve("games-1.txt");
        Files.writeString(cut, games.substring(0, games.indexOf("\n7\t") + 30));

        assertThat(tune("killed", 12)).hasSameBinaryContentAs(whole);
        assertThat(cut).hasContent(games);
    }

    @Test
    void fromNoKnowledgeItLearnsToPredictGamesThatItHasNotSeen() throws IOException {
        QuietPositions positions = QuietPositions.read(tune("games", 60).resolveSibling("games-1.txt"), 60, 0);
        double[] nothing = new double[WeightVector.builtIn().length];

        double[] learnt = new Tuner(positions, line -> {}).fit(nothing, 60);

        assertThat(positions.heldOut().size() / (double) positions.training().size())
                .isCloseTo(0.11, within(0.06));
        assertThat(Tuner.loss(positions.heldOut(), learnt)).isLessThan(0.7 * Tuner.loss(positions.heldOut(), nothing));
    }

    @Test
    void itWritesTheFileThatTheEngineReads() throws IOException {
        try (InputStream in = Objects.requireNonNull(Weights.class.getResourceAsStream("weights.txt"))) {
            assertThat(WeightVector.format(WeightVector.builtIn()))
                    .isEqualToNormalizingNewlines(new String(in.readAllBytes(), StandardCharsets.UTF_8));
        }
    }

    @Test
    void aFileOfSomethingElseIsLeftAsItIs() throws IOException {
        Path notes = Files.createDirectory(folder.resolve("notes")).resolve("games-1.txt");
        Files.writeString(notes, "my notes");

        assertThatThrownBy(() -> tune("notes", 12)).hasMessageContaining("line 1: expected the game numbered 0");
        assertThat(notes).hasContent("my notes");
    }

    @ParameterizedTest
    @CsvSource({"2.0,e2e4:5,'2.0'", "0.5,e2e5:5,e2e5", "0.5,e2e4:much,'much'", "0.5,e2e4,MOVE:SCORE"})
    void aDamagedGameIsRefusedWithItsLine(String points, String move, String fault) throws IOException {
        Path file = Files.writeString(folder.resolve("games"), String.join("\t", "0", START, points, move) + "\n");

        assertThatThrownBy(() -> QuietPositions.read(file, 1, 0)).hasMessageContainingAll("games, line 1: ", fault);
    }

    @Test
    void aBadStartIsRefusedWithItsLineBeforeAnyGame() throws IOException {
        Path file = Files.writeString(folder.resolve("starts.epd"), START + "\n\n8/8/8 w - -\n");

        assertThatThrownBy(() -> Starts.read(List.of(file.toString()))).hasMessageContaining("starts.epd, line 3, ");
    }

    @Test
    void aBookThatIsNoZipIsNotSkipped() throws IOException {
        Path plain = Files.writeString(folder.resolve("starts.epd"), START);
        Path misnamed = Files.writeString(folder.resolve("more.epd.zip"), START);

        assertThatThrownBy(() -> Starts.read(List.of(plain.toString(), misnamed.toString())))
                .hasMessageContaining("more.epd.zip is no zip file");
    }
}
