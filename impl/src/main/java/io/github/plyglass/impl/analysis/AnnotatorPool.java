package io.github.plyglass.impl.analysis;

import io.github.plyglass.format.PgnEntry;
import io.github.plyglass.format.PgnGame;
import io.github.plyglass.search.Searcher;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** The threads that annotate games, and their searchers. Both are made as they are needed. */
final class AnnotatorPool implements AutoCloseable {
    private final AnalysisSettings settings;
    private final Deque<Searcher> idle = new ArrayDeque<>();
    private final List<Thread> threads = new CopyOnWriteArrayList<>();
    private final ExecutorService executor;

    AnnotatorPool(AnalysisSettings settings) {
        this.settings = settings;
        this.executor = Executors.newFixedThreadPool(settings.workers(), task -> {
            Thread thread = new Thread(task, "plyglass-analysis-" + threads.size());
            thread.setDaemon(true);
            threads.add(thread);
            return thread;
        });
    }

    /** Describes the job that these searchers make of a file. */
    AnalysisJob survey(Path input) throws IOException, InterruptedException {
        Searcher searcher = take();
        try {
            return AnalysisJob.survey(input, settings, searcher);
        } finally {
            giveBack(searcher);
        }
    }

    /** Starts on a game. If it is bad, the future fails with its error. */
    Future<FinishedGame> submit(PgnEntry entry) {
        return executor.submit(() -> {
            PgnGame game = entry.game();
            Searcher searcher = take();
            try {
                List<Verdict> verdicts = settings.annotator().annotate(game, searcher);
                return FinishedGame.of(game.toString(), verdicts);
            } finally {
                giveBack(searcher);
            }
        });
    }

    private synchronized Searcher take() {
        if (!idle.isEmpty()) {
            return idle.pop();
        }
        Searcher searcher = settings.searchers().get();
        if (settings.limits().moveTime().isPresent()
                || settings.limits().timeLeft().isPresent()) {
            searcher.warmUp();
        }
        return searcher;
    }

    private synchronized void giveBack(Searcher searcher) {
        idle.push(searcher);
    }

    @Override
    public void close() {
        executor.shutdownNow();
        boolean interrupted = false;
        for (Thread thread : threads) {
            while (thread.isAlive()) {
                try {
                    thread.join();
                } catch (InterruptedException e) {
                    interrupted = true;
                }
            }
        }
        idle.forEach(Searcher::close);
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
