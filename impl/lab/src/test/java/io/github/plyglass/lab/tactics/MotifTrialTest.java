package io.github.plyglass.lab.tactics;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.plyglass.chess.Motif;
import io.github.plyglass.chess.Tactic;
import io.github.plyglass.puzzles.Puzzle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MotifTrialTest {
    @Test
    void eachPuzzleIsInOneHalfAndCountsOnce(@TempDir Path folder) throws IOException {
        MotifTrial trial = new MotifTrial();
        trial.file = Files.writeString(folder.resolve("puzzles.csv"), """
                FEN,Moves,Rating,Themes
                r2k4/8/8/3N4/8/8/8/4K3 b - - 0 1,d8e8 d5c7 e8d7 c7a8,900,fork short
                r2k4/8/8/3N4/8/8/8/4K3 b - - 0 2,d8e8 d5c7 e8d7 c7a8,900,short
                r2k4/8/8/3N4/8/8/8/4K3 b - - 0 3,d8e8 e1e2,900,fork
                """);
        List<Puzzle> puzzles = new ArrayList<>(trial.read());
        trial.tuning = true;
        puzzles.addAll(trial.read());
        var tactics = puzzles.stream()
                .map(puzzle -> Tactic.find(puzzle.game(), puzzle.solution()))
                .toList();

        MotifTrial.Agreement forks = MotifTrial.agreement(Motif.FORK, puzzles, tactics);
        assertThat(forks).isEqualTo(new MotifTrial.Agreement(2, 2, 1));
        assertThat(forks.f1()).isEqualTo(0.5);
    }
}
