package io.github.plyglass.lab.neural;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.plyglass.eval.Network;
import io.github.plyglass.lab.LabTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TrainingTest {
    @TempDir
    Path folder;

    private Path train(String name, int epochs, Consumer<String> log) throws IOException {
        Training training = LabTest.parsed(
                new Training(),
                folder.resolve(name).toString(),
                "unread.epd",
                "rounds=1",
                "width=128",
                "buckets=1",
                "zones=8",
                "batch=96",
                "rate=0.01",
                "epochs=" + epochs);
        return training.run(MaterialTeacher.STARTS, MaterialTeacher::new, log);
    }

    @Test
    void itLearnsAndARunThatWasKilledEndsInTheSameNetwork() throws IOException {
        Path whole = train("whole", 3, line -> {});
        List<LabelledGame> heldOut = Dataset.read(List.of(whole.resolveSibling("games-1")), 1, List.of())
                .heldOutGames();
        assertThat(Validation.error(Network.read(whole).newEvaluator(), heldOut))
                .isLessThan(Validation.error(board -> 0, heldOut) / 3);

        byte[] games = Files.readAllBytes(whole.resolveSibling("games-1"));
        Files.write(Files.createDirectory(folder.resolve("killed")).resolve("games-1"), Arrays.copyOf(games, 999));
        assertThatThrownBy(() -> train("killed", 3, line -> {
                    if (line.startsWith("epoch 2")) {
                        throw new IllegalStateException("killed");
                    }
                }))
                .hasMessage("killed");
        StringBuilder log = new StringBuilder();
        assertThat(train("killed", 3, log::append)).hasSameBinaryContentAs(whole);
        assertThat(log).contains("epoch 3").doesNotContain("epoch 2");

        assertThatThrownBy(() -> train("killed", 4, line -> {}))
                .hasMessageContaining("is from another run: epochs was \"3\" and is now \"4\"");
        byte[] twoRounds = Arrays.copyOf(games, 2 * games.length - 8);
        System.arraycopy(games, 8, twoRounds, games.length, games.length - 8);
        twoRounds[games.length / 2] ^= 1;
        Files.write(whole.resolveSibling("games-1"), twoRounds);
        assertThatThrownBy(() -> train("whole", 3, line -> {}))
                .hasStackTraceContaining("games-1 is damaged in round 1");
    }
}
