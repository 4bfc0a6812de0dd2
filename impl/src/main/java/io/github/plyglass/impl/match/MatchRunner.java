package io.github.plyglass.impl.match;

import io.github.plyglass.impl.io.AtomicFile;
import io.github.plyglass.play.Match;
import io.github.plyglass.play.MatchListener;
import io.github.plyglass.play.MatchResult;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;

/** Runs a match: it records games as they end, and counts them in the order of their numbers. */
final class MatchRunner implements Match {
    private final MatchSettings settings;
    private final RunSettings run;
    private final List<String> openingNotices;
    private final GameQueue queue;
    private final ResultAccumulator results;
    private final Map<Integer, PlayedGame> early = new HashMap<>();
    private final AtomicBoolean begun = new AtomicBoolean();
    private volatile boolean stopped;

    MatchRunner(MatchSettings settings, RunSettings run, List<String> openingNotices) {
        this.openingNotices = openingNotices;
        this.settings = settings;
        this.run = run;
        queue = new GameQueue(run.games());
        results = new ResultAccumulator(settings, run.games());
    }

    @Override
    public MatchResult run(MatchListener listener) throws IOException {
        Objects.requireNonNull(listener, "listener");
        if (begun.getAndSet(true)) {
            throw new IllegalStateException("this match has been run; build another to play again or to resume");
        }
        run.checkFiles();
        try (GameScheduler scheduler = new GameScheduler(settings, run, queue)) {
            // No file is touched for the sake of a player that cannot start.
            GameThread firstThread = scheduler.prepare();
            try (StateFile state = openState(firstThread);
                    PgnLog pgn = PgnLog.open(run.pgnFile())) {
                if (run.restart()) {
                    pgn.clear();
                }
                state.notice().ifPresent(listener::onNotice);
                openingNotices.forEach(listener::onNotice);
                resume(state, pgn, listener);
                listener.onStart(results.standing());
                play(scheduler, state, pgn, listener);
            }
        }
        if (run.plottedGame().isEmpty()) {
            plot(results.standing()::timePlotSvg);
        }
        return results.standing();
    }

    private StateFile openState(GameThread players) throws IOException {
        Optional<Path> path = run.stateFile();
        return path.isEmpty()
                ? StateFile.none(settings)
                : StateFile.open(path.get(), settings, players.identity(), run.restart());
    }

    private void plot(Supplier<String> svg) throws IOException {
        if (run.plotFile().isEmpty()) {
            return;
        }
        // An interrupt would close the file's channel.
        boolean interrupted = Thread.interrupted();
        try {
            AtomicFile.write(run.plotFile().get(), svg.get());
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    private void resume(StateFile state, PgnLog pgn, MatchListener listener) throws IOException {
        for (Optional<PlayedGame> game = state.next(); game.isPresent(); game = state.next()) {
            int number = game.get().number();
            if (number > run.games()) {
                throw new IllegalArgumentException(run.stateFile().orElseThrow() + " already holds game " + number
                        + ", so the number of games cannot be " + run.games());
            }
            queue.remove(number);
            count(game.get(), pgn, listener);
        }
        pgn.requireNothingMore();
    }

    private void play(GameScheduler scheduler, StateFile state, PgnLog pgn, MatchListener listener) throws IOException {
        if (!goesOn()) {
            return;
        }
        scheduler.open();
        try {
            while (goesOn()) {
                Optional<PlayedGame> game = scheduler.poll();
                if (game.isPresent() && !stopped) {
                    state.append(game.get());
                    count(game.get(), pgn, listener);
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private boolean goesOn() {
        return !stopped && !results.standing().isFinished();
    }

    private void count(PlayedGame game, PgnLog pgn, MatchListener listener) throws IOException {
        early.put(game.number(), game);
        while (!results.standing().isFinished()) {
            PlayedGame next = early.remove(results.standing().games() + 1);
            if (next == null) {
                return;
            }
            results.add(next);
            pgn.add(next);
            if (run.plottedGame().equals(OptionalInt.of(next.number()))) {
                plot(next::timePlotSvg);
            }
            listener.onGame(next, results.standing());
        }
    }

    @Override
    public void stop() {
        stopped = true;
    }
}
