package io.github.plyglass.lab.neural;

import io.github.plyglass.chess.Position;
import io.github.plyglass.lab.data.Starts;
import io.github.plyglass.lab.neural.LabelledGame.Line;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;

/**
 * Has a teacher play labelled games, in rounds. A round depends only on the seed and its number, so a run that was killed
 * goes on where it stopped.
 */
final class Generator {
    /** The games of a round are played side by side. One request for each must fit into a pipe's buffer. */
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
        List<GameInPlay> games = new ArrayList<>();
        while (games.size() < GAMES_PER_ROUND) {
            Position start = starts.draw(random);
            if (start.isChess960()) {
                throw new IllegalArgumentException("training games cannot start from Chess960: " + start.fen());
            }
            games.add(new GameInPlay(start, random.split()));
        }
        teacher.forget();
        List<GameInPlay> open = new ArrayList<>(games);
        for (open.removeIf(GameInPlay::isOver); !open.isEmpty(); open.removeIf(GameInPlay::isOver)) {
            List<List<Line>> lines =
                    teacher.label(open.stream().map(GameInPlay::position).toList());
            for (int i = 0; i < open.size(); i++) {
                open.get(i).play(lines.get(i));
            }
        }
        return games.stream().map(GameInPlay::finish).toList();
    }
}
