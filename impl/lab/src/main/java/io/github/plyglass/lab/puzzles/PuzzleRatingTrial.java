package io.github.plyglass.lab.puzzles;

import io.github.plyglass.impl.puzzles.PuzzleRating;
import io.github.plyglass.impl.rating.Habits;
import io.github.plyglass.lab.data.PuzzleHalves;
import io.github.plyglass.lab.data.Regression;
import io.github.plyglass.lab.option.Count;
import io.github.plyglass.puzzles.Puzzle;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Fits the weights of a puzzle's rating to one half of Lichess's puzzles, and tries them on the other. */
@Command(name = "puzzle-ratings", description = "Compare the estimated ratings of puzzles with Lichess's.")
public final class PuzzleRatingTrial implements Callable<Integer> {
    @Parameters(paramLabel = "FILE", description = "Puzzles as CSV, with the columns FEN, Moves and Rating.")
    @SuppressWarnings("NullAway.Init")
    Path file;

    @Option(names = "--puzzles", converter = Count.class, description = "The most puzzles to take.")
    int most = 1_000;

    @Option(names = "--fit", description = "Print the weights that fit the half for tuning.")
    boolean fit;

    @Override
    public Integer call() throws IOException {
        List<Puzzle> puzzles = PuzzleHalves.read(file, fit).stream().limit(most).toList();
        double[] known = puzzles.stream().mapToDouble(Puzzle::rating).toArray();
        double[] estimates;
        if (fit) {
            List<double[]> features = puzzles.stream()
                    .map(puzzle -> PuzzleRating.features(puzzle.game(), puzzle.solution()))
                    .toList();
            double[] weights = Regression.fit(features, known, false);
            System.out.println(
                    "Weights: " + Arrays.stream(weights).mapToObj(Math::round).toList());
            estimates = features.stream()
                    .mapToDouble(row -> Habits.dot(weights, row))
                    .toArray();
        } else {
            estimates = puzzles.stream()
                    .mapToDouble(puzzle ->
                            Puzzle.of(puzzle.game(), puzzle.solution()).rating())
                    .toArray();
        }
        double[] lengths =
                puzzles.stream().mapToDouble(puzzle -> puzzle.solution().size()).toArray();
        double squares = IntStream.range(0, known.length)
                .mapToDouble(i -> Math.pow(estimates[i] - known[i], 2))
                .sum();
        System.out.printf(
                Locale.ROOT,
                "On %,d %s puzzles: rank correlation %.3f (%.3f by length alone), root mean square error %.0f%n",
                known.length,
                fit ? "tuning" : "held-out",
                rankCorrelation(estimates, known),
                rankCorrelation(lengths, known),
                Math.sqrt(squares / known.length));
        return 0;
    }

    /** Spearman's, in which equal values share their mean rank. */
    static double rankCorrelation(double[] one, double[] other) {
        double[] x = centredRanks(one);
        double[] y = centredRanks(other);
        return Habits.dot(x, y) / Math.sqrt(Habits.dot(x, x) * Habits.dot(y, y));
    }

    private static double[] centredRanks(double[] values) {
        return Arrays.stream(values)
                .map(value -> Arrays.stream(values)
                        .map(rival -> Math.signum(value - rival))
                        .sum())
                .toArray();
    }
}
