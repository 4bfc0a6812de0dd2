package io.github.plyglass.lab.neural;

import io.github.plyglass.chess.Position;
import io.github.plyglass.lab.data.Starts;
import io.github.plyglass.lab.option.Count;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Feeds the GPU trainer in {@code src/main/cuda}: writes families of positions until the trainer closes the pipe. */
@Command(name = "families", description = "Play quick games without end, for a pipe into the GPU trainer.")
public final class FamilyStream implements Callable<Integer> {
    private static final Pattern WEIGHTED = Pattern.compile("([\\d.]+):(.+)");
    private static final int MOST_EMPTY_GAMES = 100_000;

    @Parameters(
            arity = "1..*",
            paramLabel = "[WEIGHT:]STARTS",
            description = "EPD or PGN files of start positions. Each starts games in proportion to its weight, or 1.")
    @SuppressWarnings("NullAway.Init")
    List<String> startFiles;

    @Option(names = "--threads", paramLabel = "N", converter = Count.class, description = "Games played side by side.")
    int threads = Math.max(1, Runtime.getRuntime().availableProcessors() - 1);

    @Option(
            names = "--seed",
            paramLabel = "N",
            converter = Count.class,
            description = "Another seed gives other games.")
    int seed = 1;

    @Override
    public Integer call() throws IOException, InterruptedException {
        // System.out would hide that the pipe is closed.
        IOException end = writeUntilClosed(new FileOutputStream(FileDescriptor.out));
        System.err.println("the games have stopped, since their output takes no more: " + end.getMessage());
        return 0;
    }

    /** Returns the failure with which the stream ended. */
    IOException writeUntilClosed(OutputStream out) throws IOException, InterruptedException {
        List<Starts> sources = readSources();
        FamilyWriter.writeHeader(out);
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try {
            CompletionService<IOException> players = new ExecutorCompletionService<>(pool);
            for (int thread = 1; thread <= threads; thread++) {
                SplittableRandom random = new SplittableRandom(seed * 1000L + thread);
                var unused = players.submit(() -> play(sources, out, random));
            }
            return players.take().get();
        } catch (ExecutionException e) {
            throw e.getCause() instanceof IllegalArgumentException bad ? bad : new IllegalStateException(e);
        } finally {
            pool.shutdown();
        }
    }

    /** Returns each file's starts as many times as its weight. */
    private List<Starts> readSources() throws IOException {
        List<Starts> sources = new ArrayList<>();
        for (String source : startFiles) {
            Matcher weighted = WEIGHTED.matcher(source);
            boolean hasWeight = weighted.matches();
            if (hasWeight && !weighted.group(1).matches("[1-9]\\d{0,2}")) {
                throw new IllegalArgumentException(
                        "a weight is a whole number from 1 to 999, unlike that of " + source);
            }
            Starts starts = Starts.read(List.of(hasWeight ? weighted.group(2) : source));
            sources.addAll(Collections.nCopies(hasWeight ? Integer.parseInt(weighted.group(1)) : 1, starts));
        }
        return sources;
    }

    private static IOException play(List<Starts> sources, OutputStream out, SplittableRandom random) {
        FamilyGames games = new FamilyGames(new FamilyWriter(out), random);
        try {
            for (int emptyGames = 0; emptyGames < MOST_EMPTY_GAMES; ) {
                Position start = sources.get(random.nextInt(sources.size())).pick(random);
                emptyGames = games.play(start) > 0 ? 0 : emptyGames + 1;
            }
        } catch (IOException closed) {
            return closed;
        }
        throw new IllegalArgumentException("the start positions give no games, since they are over or nearly so");
    }
}
