package io.github.plyglass.lab.strength;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.plyglass.lab.LabTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A tuning that the release began opens, whatever the search's margins are now. */
class ReleasedTuningTest {
    private static final Path RELEASED = Path.of("src/test/resources/io/github/plyglass/lab/release-1.0.0");

    @TempDir
    Path folder;

    private List<String> resume(byte[] state) throws IOException {
        List<String> lines = new ArrayList<>();
        LabTest.parsed(
                        new MarginTuning(),
                        Files.write(folder.resolve("state"), state).toString(),
                        RELEASED.resolve("starts.epd").toString(),
                        "rounds=3",
                        "rate=0.1",
                        "time=100ms+1ms",
                        "only=futility.*")
                .run(lines::add);
        return lines;
    }

    @Test
    void itGivesTheMarginsThatItGaveAndGoesOnIfItWasKilled() throws IOException {
        byte[] state = Files.readAllBytes(RELEASED.resolve("tuning.state"));
        assertThat(resume(state)).endsWith("margins=futility-base=15,futility-per-ply=80");

        assertThat(resume(Arrays.copyOf(state, state.length - 3)))
                .anyMatch(row -> row.startsWith("| futility-base | 65"));
        assertThat(folder.resolve("state")).hasSize(state.length);
    }
}
