package io.github.plyglass.lab.neural;

import io.github.plyglass.chess.Position;
import io.github.plyglass.lab.data.Starts;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;

/**
 * Plays and labels games, in rounds. A round depends only on the seed and its number, so a run that was killed goes on
 * where it stopped.
 */
final class Generator {
    static final int GAMES_PER_ROUND = 500;

    private static final int ROUNDS_PER_REPORT = 20;

    private Generator() {}

    /** Adds rounds to a file until it has so many. */
    static void fill(Path path, int rounds, long seed, Starts starts, Teacher teacher, Consumer<String> log)
            throws IOException {
        try (GameFile file = GameFile.open(path)) {
            file.skipToEnd();
            while (file.rounds() < rounds) {
                file.append(playRound(starts, teacher, new SplittableRandom((seed << 32) + file.rounds())));
                if (file.rounds() % ROUNDS_PER_REPORT == 0) {
                    log.accept(path + ": " + file.rounds() + " of " + rounds + " rounds");
                }
            }
        }
    }

    private static List<LabelledGame> playRound(Starts starts, Teacher teacher, SplittableRandom random)
            throws IOException {
        Scout scout = Scout.thorough();
        teacher.forget();
        List<LabelledGame> games = new ArrayList<>();
        while (games.size() < GAMES_PER_ROUND) {
            Position start = starts.draw(random);
            if (start.isChess960()) {
                throw new IllegalArgumentException("training games cannot start from Chess960: " + start.fen());
            }
            games.add(TrainingGame.play(start, scout, teacher, random.split()));
        }
        return games;
    }
}
