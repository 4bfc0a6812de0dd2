package io.github.plyglass.lab.deadline;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/**
 * Measures how punctual the library, its UCI engine and Stockfish are: the time to be ready, the first short move, the
 * time to stop, and memory. Samples are added to a file, so a long run can be made in batches.
 */
@Command(
        name = "deadline",
        description = "Measure start-up, the first short move, stopping and memory, beside Stockfish.")
public final class DeadlineBenchmark implements Callable<Integer> {
    @Parameters(index = "0", arity = "0..1", paramLabel = "LAUNCHES", description = "Launches of each program.")
    int launches = 100;

    @Parameters(index = "1", arity = "0..1", paramLabel = "STOPS", description = "Searches to stop in each.")
    int stops = 1000;

    @Parameters(
            index = "2",
            arity = "0..1",
            paramLabel = "SAMPLES",
            description = "A file to add the samples to. The report covers all of it.")
    @Nullable
    Path samplesFile;

    @Option(names = "--launcher", paramLabel = "PROGRAM", description = "Plyglass's launcher.")
    String launcher = System.getProperty("plyglass.launcher", "plyglass");

    @Option(names = "--stockfish", paramLabel = "PROGRAM", description = "Left out if it is missing.")
    String stockfish = System.getenv().getOrDefault("STOCKFISH", "/usr/games/stockfish");

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (launches < 0 || stops < 0) {
            throw new IllegalArgumentException("the launches and the stops cannot be negative");
        }
        // The launcher builds what is stale, which must not count as start-up.
        try (Child first = new Child(List.of(launcher, "uci"))) {
            first.send("uci");
            first.await("uciok");
        }
        Path file = samplesFile;
        if (file == null) {
            file = Files.createTempFile("plyglass-deadline", ".txt");
            file.toFile().deleteOnExit();
        }
        measure(new Samples(file));
        return 0;
    }

    private void measure(Samples samples) throws IOException, InterruptedException {
        List<Subject> subjects = new ArrayList<>();
        subjects.add(new LibrarySubject());
        subjects.add(new UciSubject("plyglass uci", List.of(launcher, "uci")));
        if (Files.isExecutable(Path.of(stockfish))) {
            subjects.add(new UciSubject("stockfish", List.of(stockfish)));
        } else {
            System.err.println("no Stockfish at " + stockfish + ": measuring without it");
        }
        // Taking turns spreads any drift in the machine's speed over all subjects.
        for (int launch = 0; launch < launches; launch++) {
            for (Subject subject : subjects) {
                subject.measureLaunch(samples);
            }
        }
        if (stops > 0) {
            for (Subject subject : subjects) {
                subject.measureStops(stops, samples);
            }
        }
        System.out.print(samples.report(subjects.stream().map(Subject::name).toList()));
    }
}
