package io.github.plyglass.lab.tuning;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Position;
import io.github.plyglass.format.TextReader;
import io.github.plyglass.impl.classical.ClassicalEvaluator;
import io.github.plyglass.impl.classical.FeatureCounts;
import io.github.plyglass.lab.data.Points;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The positions in which the evaluation, and not the search, decides. Whole games are held out, because the positions of
 * one game are much alike.
 */
record QuietPositions(List<Sample> training, List<Sample> heldOut) {
    private static final int HELD_OUT_EVERY = 10;
    private static final int LARGEST_SCORE = 1000;

    /** Later on, the search's score shows the coming 50-move draw, of which the weights know nothing. */
    private static final int LARGEST_HALFMOVE_CLOCK = 30;

    /** Reads the first games of a file. A target has this share of the game's result, and the rest of the search's score. */
    static QuietPositions read(Path file, int games, double resultShare) throws IOException {
        QuietPositions positions = new QuietPositions(new ArrayList<>(), new ArrayList<>());
        ClassicalEvaluator evaluator = new ClassicalEvaluator();
        try (TextReader lines = TextReader.from(Files.newInputStream(file))) {
            try {
                int read = 0;
                for (Optional<String> line = lines.next(); read < games && line.isPresent(); line = lines.next()) {
                    if (!line.get().isBlank()) {
                        positions.add(TrainingGame.parse(line.get().strip()), evaluator, resultShare);
                        read++;
                    }
                }
            } catch (IllegalArgumentException e) {
                throw new IOException(file + ", line " + lines.line() + ": " + e.getMessage(), e);
            }
        }
        return positions;
    }

    private void add(TrainingGame game, ClassicalEvaluator evaluator, double resultShare) {
        List<Sample> samples = game.number() % HELD_OUT_EVERY == 0 ? heldOut : training;
        Position position = game.start();
        for (TrainingGame.ScoredMove scored : game.moves()) {
            if (isQuiet(position, scored)) {
                FeatureCounts tally = evaluator.tally(position);
                double expected =
                        Points.expected(position.sideToMove() == Color.WHITE ? scored.score() : -scored.score());
                if (!tally.isKnownEnding()) {
                    samples.add(new Sample(tally, expected + resultShare * (game.whitePoints() - expected)));
                }
            }
            position = position.play(scored.move());
        }
    }

    private static boolean isQuiet(Position position, TrainingGame.ScoredMove scored) {
        return !position.isCheck()
                && !position.isCapture(scored.move())
                && scored.move().promotion().isEmpty()
                && Math.abs(scored.score()) < LARGEST_SCORE
                && position.halfmoveClock() < LARGEST_HALFMOVE_CLOCK;
    }

    QuietPositions and(QuietPositions other) {
        return new QuietPositions(
                Stream.concat(training.stream(), other.training.stream()).toList(),
                Stream.concat(heldOut.stream(), other.heldOut.stream()).toList());
    }
}
