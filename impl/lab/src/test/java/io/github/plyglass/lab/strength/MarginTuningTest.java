package io.github.plyglass.lab.strength;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.github.plyglass.impl.alphabeta.Tunable;
import io.github.plyglass.lab.LabTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MarginTuningTest {
    @TempDir
    Path folder;

    @Test
    void itClimbsToTheBestValuesThroughNoiseAndKeepsToTheRanges() throws IOException {
        Spsa spsa = new Spsa(List.of(new Tunable("a", 20, 0, 200, 10), new Tunable("b", 5, 0, 10, 1)), 3000, 0.02);
        Random noise = new Random(1);
        while (!spsa.isDone()) {
            spsa.playRound((round, first, second) -> strength(first) - strength(second) + noise.nextGaussian());
        }
        assertThat(spsa.values[0]).isCloseTo(120, within(15.0));
        assertThat(spsa.values[1]).isCloseTo(10, within(0.5));
    }

    private static double strength(Map<String, Integer> values) {
        assertThat(values.get("b")).isBetween(0, 10);
        return values.get("b") / 4.0 - Math.pow(values.get("a") - 120, 2) / 2000;
    }

    private List<String> tune(String state, String only) throws IOException {
        Path starts =
                Files.writeString(folder.resolve("starts.epd"), "r3k2r/ppp2ppp/2n5/8/8/2N5/PPP2PPP/R3K2R w KQkq -\n");
        List<String> lines = new ArrayList<>();
        LabTest.parsed(
                        new MarginTuning(),
                        folder.resolve(state).toString(),
                        starts.toString(),
                        "rounds=2",
                        "rate=1",
                        "time=100ms+1ms",
                        "only=" + only)
                .run(lines::add);
        return lines;
    }

    @Test
    void aRunThatWasKilledEndsInTheSameMargins() throws IOException {
        List<String> whole = tune("whole", "futility-(base|per-ply)");
        byte[] state = Files.readAllBytes(folder.resolve("whole"));
        Files.write(folder.resolve("killed"), Arrays.copyOf(state, state.length - 3));

        assertThat(whole).hasSize(5).last().asString().matches("margins=futility-base=\\d+,futility-per-ply=\\d+");
        assertThat(tune("killed", "futility-(base|per-ply)")).isEqualTo(whole);
        assertThat(folder.resolve("killed")).hasBinaryContent(state);
        assertThatThrownBy(() -> tune("whole", "probcut")).hasMessageContaining("is from another run: only was");
        assertThatThrownBy(() -> tune("starts.epd", "probcut")).hasMessageContaining("is not the state of a tuning");
        assertThatThrownBy(() -> tune("whole", "luck")).hasMessageContainingAll("no margin matches 'luck'", "probcut");
    }
}
