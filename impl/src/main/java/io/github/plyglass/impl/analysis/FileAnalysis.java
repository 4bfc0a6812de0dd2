package io.github.plyglass.impl.analysis;

import io.github.plyglass.format.FormatException;
import io.github.plyglass.format.PgnEntry;
import io.github.plyglass.format.PgnReader;
import io.github.plyglass.impl.format.TextFile;
import io.github.plyglass.impl.io.AtomicFile;
import io.github.plyglass.play.AnalysisListener;
import io.github.plyglass.play.AnalysisProgress;
import io.github.plyglass.search.SearchLimits;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;

/** One run over a file: the calling thread reads games, the workers annotate them, and it journals them in order. */
final class FileAnalysis {
    /** Enough that one long game does not leave the other workers idle. */
    private static final int GAMES_AHEAD_PER_WORKER = 8;

    private record Job(PgnEntry entry, Future<FinishedGame> result) {}

    private final AnalysisSettings settings;
    private final Path input;
    private final Path output;
    private final AnalysisListener listener;
    private AnalysisCounts tally = AnalysisCounts.of(0);

    FileAnalysis(AnalysisSettings settings, Path input, Path output, AnalysisListener listener) {
        this.settings = settings;
        this.input = input;
        this.output = output;
        this.listener = listener;
    }

    AnalysisProgress run() throws IOException, InterruptedException {
        Path partial = checkPaths();
        try (AnnotatorPool workers = new AnnotatorPool(settings);
                Journal journal = Journal.open(partial, survey(workers.describeSearchers()));
                PgnReader reader = PgnReader.open(input)) {
            for (Optional<FinishedGame> game = journal.next(); game.isPresent(); game = journal.next()) {
                resume(game.get(), reader.next().orElseThrow(this::inputChanged));
            }
            listener.onProgress(tally);
            annotateTheRest(reader, workers, journal);
            if (tally.annotatedGames() + tally.badGames() != tally.totalGames()) {
                throw inputChanged();
            } else if (tally.annotatedGames() > 0 || tally.badGames() == 0) {
                publish(journal);
            }
            journal.delete();
        }
        return tally;
    }

    /** Fails before any work is done, and returns the journal's path. */
    private Path checkPaths() throws IOException {
        for (Path path : List.of(input, output)) {
            if (Files.exists(path) && !Files.isRegularFile(path) && !Files.isDirectory(path)) {
                throw new IllegalArgumentException(path + " is a pipe or a device; analysis needs files, to resume");
            }
        }
        AtomicFile.requireDifferent(input, output);
        AtomicFile.create(output).close();
        Path partial = output.resolveSibling(output.getFileName() + ".partial");
        AtomicFile.requireDifferent(input, partial);
        return partial;
    }

    /** Counts the games, and returns a fingerprint of them and of all else that shapes the output. */
    private String survey(String searchers) throws IOException, InterruptedException {
        MessageDigest digest;
        try {
            digest = MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
        SearchLimits limits = settings.limits();
        List<Object> searches = List.of(
                limits.depth(), limits.nodes(), limits.mate(), limits.moveTime(), limits.timeLeft(), limits.multiPv());
        digest.update((searchers + searches + limits.clock().nodeRate() + settings.lineLength())
                .getBytes(StandardCharsets.UTF_8));
        long games = 0;
        try (PgnReader reader = PgnReader.open(input)) {
            for (Optional<PgnEntry> entry = reader.next(); entry.isPresent(); entry = reader.next()) {
                digest.update((entry.get().text() + '\0').getBytes(StandardCharsets.UTF_8));
                games++;
                if (Thread.interrupted()) {
                    throw new InterruptedException();
                }
            }
        }
        tally = AnalysisCounts.of(games);
        return HexFormat.of().formatHex(digest.digest());
    }

    private IOException inputChanged() {
        return new IOException(input + " changed while it was analysed");
    }

    private void resume(FinishedGame game, PgnEntry entry) {
        if (game.isBad()) {
            errorOf(entry).ifPresent(listener::onBadGame);
        }
        tally = tally.plus(game, true);
    }

    private static Optional<FormatException> errorOf(PgnEntry entry) {
        try {
            entry.game();
            return Optional.empty();
        } catch (FormatException e) {
            return Optional.of(e);
        }
    }

    private void annotateTheRest(PgnReader reader, AnnotatorPool workers, Journal journal)
            throws IOException, InterruptedException {
        Deque<Job> jobs = new ArrayDeque<>();
        Optional<PgnEntry> entry = reader.next();
        while (entry.isPresent() || !jobs.isEmpty()) {
            if (entry.isPresent() && jobs.size() < GAMES_AHEAD_PER_WORKER * settings.workers()) {
                jobs.add(new Job(entry.get(), workers.submit(entry.get())));
                entry = reader.next();
            } else {
                FinishedGame game = await(jobs.remove());
                journal.append(game);
                tally = tally.plus(game, false);
                listener.onProgress(tally);
            }
        }
    }

    private FinishedGame await(Job job) throws InterruptedException {
        // A future that is done does not look at the flag.
        if (Thread.interrupted()) {
            throw new InterruptedException();
        }
        try {
            return job.result().get();
        } catch (ExecutionException e) {
            // The failure is the game's own only if reading it fails; a searcher may throw the same type.
            Optional<FormatException> error = errorOf(job.entry());
            if (error.isPresent()) {
                listener.onBadGame(error.get());
                return FinishedGame.BAD;
            } else if (e.getCause() instanceof RuntimeException failure) {
                throw failure;
            } else if (e.getCause() instanceof Error failure) {
                throw failure;
            }
            throw new IllegalStateException("the analysis of " + job.entry() + " was cut short", e);
        }
    }

    private void publish(Journal journal) throws IOException {
        journal.rewind();
        try (TextFile file = TextFile.create(output)) {
            for (long game = 0; game < tally.totalGames(); game++) {
                file.writer()
                        .write(journal.next().orElseThrow(this::journalDamaged).text());
            }
            file.commit();
        }
    }

    private IOException journalDamaged() {
        return new IOException("the partial analysis beside " + output + " was damaged; run it again to go on");
    }
}
