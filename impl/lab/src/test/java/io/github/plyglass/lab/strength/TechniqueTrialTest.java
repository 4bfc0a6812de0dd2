package io.github.plyglass.lab.strength;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.plyglass.lab.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TechniqueTrialTest {
    @TempDir
    Path folder;

    private List<String> table(String results, String rows, int games) throws IOException {
        Path openings = Files.writeString(
                folder.resolve("openings.pgn"), "1. e4 e5 *\n\n1. d4 d5 *\n\n1. c4 c5 *\n\n1. Nf3 Nf6 *\n");
        List<String> lines = new ArrayList<>();
        Settings settings = new Settings(
                folder.resolve(results).toString(),
                openings.toString(),
                "only=" + rows,
                "games=" + games,
                "time=200ms+2ms");
        new TechniqueTrial(settings).run(lines::add);
        return lines;
    }

    @Test
    void aRowIsWhatTheTechniqueGainsAndMoreGamesCanBeAdded() throws IOException {
        List<String> atOnce = table("at-once", "quiescence", 8);
        table("in-steps", "quiescence", 4);

        assertThat(atOnce).hasSize(3).last().asString().startsWith("| `quiescence` | 8 | +");
        assertThat(table("in-steps", "quiescence", 8)).isEqualTo(atOnce);
    }

    @Test
    void anUnknownRowIsRefusedWithTheKnownOnes() {
        assertThatThrownBy(() -> table("results", "null-move,magic", 2))
                .hasMessageContainingAll("no row 'magic'", "razoring", "all-move-pruning");
    }
}
