package io.github.plyglass.lab.strength;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.plyglass.lab.LabTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MateProblemTrialTest {
    @Test
    void aMateThatIsTooShortOrForTheWrongSideIsFalse(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("mates.epd"), """
                6k1/5ppp/8/8/8/8/8/R3K3 w - - bm #1;
                7k/8/6K1/8/8/8/8/R7 b - - bm #-1;
                6k1/5ppp/8/8/8/8/8/R3K3 w - - bm #2;
                6k1/5ppp/8/8/8/8/8/R3K3 w - - bm #-1;
                4k3/pppppppp/8/8/8/8/PPPPPPPP/4K3 w - - bm #9;
                """);
        List<String> lines = new ArrayList<>();

        assertThat(LabTest.parsed(new MateProblemTrial(), file.toString(), "nodes=500")
                        .run(lines::add))
                .isEqualTo(2);
        assertThat(lines).last().isEqualTo("2 mates in 5 problems (40.0%), of which 2 are the shortest; 2 false mates");
    }

    @Test
    void techniquesCanBeSwitchedOff(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("mates.epd"), "5Kbk/6pp/6P1/8/8/8/8/7R w - - bm #2;");
        List<String> lines = new ArrayList<>();

        LabTest.parsed(new MateProblemTrial(), file.toString(), "nodes=400").run(lines::add);
        LabTest.parsed(
                        new MateProblemTrial(),
                        file.toString(),
                        "nodes=400",
                        "disable=move-ordering,quiescence,king-hunt,single-reply-extension,check-extension")
                .run(lines::add);

        assertThat(lines).map(line -> line.split(" ", 2)[0]).containsExactly("1", "0");
    }
}
