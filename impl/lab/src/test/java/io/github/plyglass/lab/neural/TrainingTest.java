package io.github.plyglass.lab.neural;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.plyglass.chess.Board;
import io.github.plyglass.chess.MoveGenerator;
import io.github.plyglass.chess.Position;
import io.github.plyglass.eval.Network;
import io.github.plyglass.lab.LabTest;
import io.github.plyglass.lab.neural.LabelledGame.Line;
import io.github.plyglass.lab.neural.LabelledGame.Turn;
import io.github.plyglass.lab.neural.Teacher.Question;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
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

    /** Games of one turn from random starts, so that the built-in network has no say in what is tested. */
    private static List<LabelledGame> randomGames() {
        SplittableRandom random = new SplittableRandom(99);
        List<LabelledGame> games = new ArrayList<>();
        while (games.size() < 200) {
            Position start = MaterialTeacher.STARTS.draw(random);
            Board board = MoveGenerator.standard().board(start);
            List<Integer> moves = start.legalMoves().stream().map(board::encode).toList();
            List<Line> lines = new MaterialTeacher()
                    .label(List.of(new Question(start, moves)))
                    .get(0);
            games.add(new LabelledGame(start, 1, List.of(new Turn(lines, moves.get(0)))));
        }
        return games;
    }

    @Test
    void itLearnsAndARunThatWasKilledEndsInTheSameNetwork() throws IOException {
        Path whole = train("whole", 3, line -> {});
        List<LabelledGame> trials = randomGames();
        assertThat(Validation.error(Network.read(whole).newEvaluator(), trials))
                .isLessThan(Validation.error(board -> 0, trials) / 3);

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
