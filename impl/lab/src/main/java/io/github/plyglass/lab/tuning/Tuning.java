package io.github.plyglass.lab.tuning;

import io.github.plyglass.impl.io.AtomicFile;
import io.github.plyglass.lab.Program;
import io.github.plyglass.lab.Settings;
import io.github.plyglass.lab.data.Starts;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Plays games, picks their quiet positions, and fits the classical weights to them. It resumes if run again. */
public final class Tuning {
    private static final String USAGE = "tune FOLDER STARTS.epd[.zip]... [SETTING=VALUE...]";

    private final Path folder;
    private final int threads;
    private final int games;
    private final int nodes;
    private final int seed;
    private final int epochs;
    private final double resultShare;
    private final Consumer<String> log;

    Tuning(Path folder, Settings settings, Consumer<String> log) {
        this.folder = folder;
        this.log = log;
        threads = settings.count("threads", 2);
        games = settings.count("games", 10_000);
        nodes = settings.count("nodes", 400);
        seed = settings.count("seed", 1);
        epochs = settings.count("epochs", 16);
        resultShare = settings.number("result", 0.1);
    }

    public static void main(String[] args) {
        Program.run(() -> {
            Settings settings = new Settings(args);
            List<String> files = settings.words(2, USAGE);
            Tuning tuning = new Tuning(Path.of(files.get(0)), settings, System.out::println);
            settings.requireAllKnown();
            tuning.run(Starts.read(files.subList(1, files.size())));
        });
    }

    /** Returns the file of the weights. */
    Path run(Starts starts) throws IOException {
        Files.createDirectories(folder);
        QuietPositions positions = IntStream.range(0, threads)
                .parallel()
                .mapToObj(thread -> playAndRead(seed + thread, starts))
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

    private QuietPositions playAndRead(long fileSeed, Starts starts) {
        Path file = folder.resolve("games-" + fileSeed + ".txt");
        try {
            SelfPlay.fill(file, games, nodes, fileSeed, starts, log);
            return QuietPositions.read(file, games, resultShare);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
