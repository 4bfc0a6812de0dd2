package io.github.plyglass.impl.analysis;

import io.github.plyglass.format.FormatException;
import io.github.plyglass.format.PgnEntry;
import io.github.plyglass.format.PgnGame;
import io.github.plyglass.format.PgnReader;
import io.github.plyglass.impl.format.TextFile;
import io.github.plyglass.impl.io.AtomicFile;
import io.github.plyglass.impl.review.PgnAnnotations;
import io.github.plyglass.impl.review.SearcherPool;
import io.github.plyglass.play.AnalysisListener;
import io.github.plyglass.play.AnalysisProgress;
import io.github.plyglass.search.Searcher;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Future;

/** One run over a file: the calling thread reads games, the workers share their searches, and it journals them in order. */
final class FileAnalysis {
    /** Enough that one long game does not leave the other workers idle. */
    private static final int GAMES_AHEAD_PER_WORKER = 8;

    private record PendingGame(PgnEntry entry, Future<FinishedGame> result, List<String> notices) {}

    private final AnalysisSettings settings;
    private final Path input;
    private final Path output;
    private final Path partial;
    private final AnalysisListener listener;
    private AnalysisCounts counts = AnalysisCounts.of(0);
    private String searcherName = "";

    FileAnalysis(AnalysisSettings settings, Path input, Path output, Path partial, AnalysisListener listener) {
        this.settings = settings;
        this.input = input;
        this.output = output;
        this.partial = partial;
        this.listener = listener;
    }

    AnalysisProgress run() throws IOException, InterruptedException {
        checkPaths();
        try (SearcherPool workers = new SearcherPool(settings.searchers(), settings.workers(), settings.limits());
                Journal journal = Journal.open(partial, survey(workers));
                PgnReader reader = PgnReader.open(input)) {
            journal.notice().ifPresent(listener::onNotice);
            for (Optional<FinishedGame> game = journal.next(); game.isPresent(); game = journal.next()) {
                resume(game.get(), reader.next().orElseThrow(this::inputChanged));
            }
            listener.onProgress(counts);
            annotateTheRest(reader, workers, journal);
            if (counts.annotatedGames() + counts.badGames() != counts.totalGames()) {
                throw inputChanged();
            } else if (counts.annotatedGames() > 0 || counts.badGames() == 0) {
                publish(journal);
            }
            journal.delete();
        }
        return counts;
    }

    /** Fails before any work is done. */
    private void checkPaths() throws IOException {
        for (Path path : List.of(input, output)) {
            if (Files.exists(path) && !Files.isRegularFile(path) && !Files.isDirectory(path)) {
                throw new IllegalArgumentException(path + " is a pipe or a device; analysis needs files, to resume");
            }
        }
        AtomicFile.requireDifferent(input, output);
        TextFile.create(output).close();
        AtomicFile.requireDifferent(input, partial);
    }

    private AnalysisJob survey(SearcherPool workers) throws IOException, InterruptedException {
        Searcher searcher = workers.take();
        AnalysisJob job;
        try {
            job = AnalysisJob.survey(input, settings, searcher);
        } finally {
            workers.giveBack(searcher);
        }
        counts = AnalysisCounts.of(job.games());
        searcherName = job.searcherName();
        return job;
    }

    private IOException inputChanged() {
        return new IOException(input + " changed while it was analysed");
    }

    private void resume(FinishedGame game, PgnEntry entry) {
        if (game.isBad()) {
            errorOf(entry).ifPresent(listener::onBadGame);
        }
        counts = counts.plus(game, true);
    }

    private static Optional<FormatException> errorOf(PgnEntry entry) {
        try {
            entry.game();
            return Optional.empty();
        } catch (FormatException e) {
            return Optional.of(e);
        }
    }

    private void annotateTheRest(PgnReader reader, SearcherPool workers, Journal journal)
            throws IOException, InterruptedException {
        Deque<PendingGame> queue = new ArrayDeque<>();
        Optional<PgnEntry> entry = reader.next();
        while (entry.isPresent() || !queue.isEmpty()) {
            if (entry.isPresent() && queue.size() < GAMES_AHEAD_PER_WORKER * settings.workers()) {
                List<String> notices = new ArrayList<>();
                queue.add(new PendingGame(entry.get(), submit(entry.get(), workers, notices), notices));
                entry = reader.next();
            } else {
                PendingGame pending = queue.remove();
                FinishedGame game = await(pending);
                pending.notices().forEach(listener::onNotice);
                journal.append(game);
                counts = counts.plus(game, false);
                listener.onProgress(counts);
            }
        }
    }

    /** Starts on a game. If it is bad, the future fails with its error. The notices are complete when the future is. */
    private Future<FinishedGame> submit(PgnEntry entry, SearcherPool workers, List<String> notices) {
        return workers.direct(() -> {
            PgnGame game = entry.game();
            notices.addAll(game.notices());
            PgnAnnotations annotations = settings.writeReview(game, searcherName, workers);
            return FinishedGame.of(game.toString(), annotations);
        });
    }

    private FinishedGame await(PendingGame pending) throws InterruptedException {
        try {
            return SearcherPool.await(pending.result());
        } catch (FormatException e) {
            // The failure is the game's own only if reading it fails; a searcher may throw the same type.
            listener.onBadGame(errorOf(pending.entry()).orElseThrow(() -> e));
            return FinishedGame.BAD;
        }
    }

    private void publish(Journal journal) throws IOException {
        journal.rewind();
        try (TextFile file = TextFile.create(output)) {
            for (long game = 0; game < counts.totalGames(); game++) {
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
