package io.github.plyglass.impl.match;

import io.github.plyglass.impl.io.AtomicFile;
import io.github.plyglass.play.Match;
import io.github.plyglass.play.MatchListener;
import io.github.plyglass.play.MatchResult;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;

/** Runs a match: it records games as they end, and counts them in the order of their numbers. */
final class MatchRunner implements Match {
    private final MatchSettings terms;
    private final RunSettings arrangements;
    private final GameQueue schedule;
    private final ResultAccumulator tally;
    private final Map<Integer, PlayedGame> early = new HashMap<>();
    private final AtomicBoolean begun = new AtomicBoolean();
    private volatile boolean stopped;

    MatchRunner(MatchSettings terms, RunSettings arrangements) {
        this.terms = terms;
        this.arrangements = arrangements;
        schedule = new GameQueue(arrangements.games());
        tally = new ResultAccumulator(terms, arrangements.games());
    }

    @Override
    public MatchResult run(MatchListener listener) throws IOException {
        Objects.requireNonNull(listener, "listener");
        if (begun.getAndSet(true)) {
            throw new IllegalStateException("this match has been run; build another to play again or to resume");
        }
        arrangements.checkFiles();
        try (GameScheduler hall = new GameScheduler(terms, arrangements, schedule)) {
            // No file is touched for the sake of a player that cannot start.
            hall.prepare();
            try (StateFile state = StateFile.open(arrangements.stateFile(), terms, arrangements.restart());
                    PgnLog pgn = PgnLog.open(arrangements.pgnFile())) {
                if (arrangements.restart()) {
                    pgn.clear();
                }
                resume(state, pgn, listener);
                listener.onStart(tally.standing());
                play(hall, state, pgn, listener);
            }
        }
        if (arrangements.plottedGame().isEmpty()) {
            plot(tally.standing()::timePlotSvg);
        }
        return tally.standing();
    }

    private void plot(Supplier<String> svg) throws IOException {
        if (arrangements.plotFile().isEmpty()) {
            return;
        }
        // An interrupt would close the file's channel.
        boolean interrupted = Thread.interrupted();
        try {
            AtomicFile.write(arrangements.plotFile().get(), svg.get());
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    private void resume(StateFile state, PgnLog pgn, MatchListener listener) throws IOException {
        for (Optional<PlayedGame> game = state.next(); game.isPresent(); game = state.next()) {
            int number = game.get().number();
            if (number > arrangements.games()) {
                throw new IllegalArgumentException(arrangements.stateFile().orElseThrow() + " already holds game "
                        + number + ", so the number of games cannot be " + arrangements.games());
            }
            schedule.strike(number);
            count(game.get(), pgn, listener);
        }
        pgn.requireNothingMore();
    }

    private void play(GameScheduler hall, StateFile state, PgnLog pgn, MatchListener listener) throws IOException {
        if (!goesOn()) {
            return;
        }
        hall.open();
        try {
            while (goesOn()) {
                Optional<PlayedGame> game = hall.poll();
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
        return !stopped && !tally.standing().isFinished();
    }

    private void count(PlayedGame game, PgnLog pgn, MatchListener listener) throws IOException {
        early.put(game.number(), game);
        while (!tally.standing().isFinished()) {
            PlayedGame next = early.remove(tally.standing().games() + 1);
            if (next == null) {
                return;
            }
            tally.add(next);
            pgn.add(next);
            if (arrangements.plottedGame().equals(OptionalInt.of(next.number()))) {
                plot(next::timePlotSvg);
            }
            listener.onGame(next, tally.standing());
        }
    }

    @Override
    public void stop() {
        stopped = true;
    }
}
