package io.github.plyglass.lab.tuning;

import io.github.plyglass.impl.io.AtomicFile;
import io.github.plyglass.lab.data.Starts;
import io.github.plyglass.lab.option.Count;
import io.github.plyglass.lab.option.Share;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Plays games, picks their quiet positions, and fits the classical weights to them. It resumes if run again. */
@Command(name = "tune", description = "Fit the classical weights to new games. Run it again to resume.")
public final class Tuning implements Callable<Integer> {
    @Parameters(index = "0", paramLabel = "FOLDER", description = "Where the games and the result are kept.")
    @SuppressWarnings("NullAway.Init")
    Path folder;

    @Parameters(
            index = "1..*",
            arity = "1..*",
            paramLabel = "STARTS",
            description = "EPD files of start positions, plain or zipped.")
    @SuppressWarnings("NullAway.Init")
    List<String> startFiles;

    @Option(
            names = "--threads",
            paramLabel = "N",
            converter = Count.class,
            description = "Each has its own file of games.")
    int threads = 2;

    @Option(names = "--games", paramLabel = "N", converter = Count.class, description = "Games in each file.")
    int games = 10_000;

    @Option(
            names = "--nodes",
            paramLabel = "N",
            converter = Count.class,
            description = "A move's search ends with the iteration that passes this.")
    int nodes = 400;

    @Option(
            names = "--seed",
            paramLabel = "N",
            converter = Count.class,
            description = "The seed of the first file; the next file has the next.")
    int seed = 1;

    @Option(names = "--epochs", paramLabel = "N", converter = Count.class, description = "Passes over the positions.")
    int epochs = 16;

    @Option(
            names = "--result",
            paramLabel = "X",
            converter = Share.class,
            description = "The share of a target that is the game's result; the rest is the search's score.")
    double resultShare = 0.1;

    @Override
    public Integer call() throws IOException {
        run(Starts.read(startFiles), System.out::println);
        return 0;
    }

    /** Returns the file of the weights. */
    Path run(Starts starts, Consumer<String> log) throws IOException {
        Files.createDirectories(folder);
        QuietPositions positions = IntStream.range(0, threads)
                .parallel()
                .mapToObj(thread -> playAndRead(seed + thread, starts, log))
                .reduce(QuietPositions::and)
                .orElseThrow();
        log.accept(String.format(
                Locale.ROOT,
                "%,d games gave %,d positions to fit, and %,d held out",
                (long) threads * games,
                positions.training().size(),
                positions.heldOut().size()));
        if (positions.training().isEmpty() || positions.heldOut().isEmpty()) {
            throw new IllegalArgumentException("that is too few positions; play more games");
        }
        Path weights = folder.resolve("weights.txt");
        AtomicFile.write(weights, WeightVector.format(new Tuner(positions, log).fit(WeightVector.builtIn(), epochs)));
        log.accept("wrote " + weights);
        return weights;
    }

    private QuietPositions playAndRead(long fileSeed, Starts starts, Consumer<String> log) {
        Path file = folder.resolve("games-" + fileSeed + ".txt");
        try {
            SelfPlay.fill(file, games, nodes, fileSeed, starts, log);
            return QuietPositions.read(file, games, resultShare);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
