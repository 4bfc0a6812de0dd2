package io.github.plyglass.impl.match;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** The tables of a running match. It gathers their games on one thread, and replaces a table that hangs. */
final class GameScheduler implements AutoCloseable {
    private static final long TICK_MICROS = 50_000;
    private static final long LEAVING_NANOS = 2_000_000_000L;

    private final MatchSettings terms;
    private final RunSettings arrangements;
    private final GameQueue schedule;
    private final List<GameThread> tables = new ArrayList<>();
    private final BlockingQueue<Supplier<PlayedGame>> finished = new LinkedBlockingQueue<>();
    private long lastTick = System.nanoTime();

    GameScheduler(MatchSettings terms, RunSettings arrangements, GameQueue schedule) {
        this.terms = terms;
        this.arrangements = arrangements;
        this.schedule = schedule;
    }

    /** Makes the first table's searchers on this thread, to show that they can be made. */
    void prepare() {
        addTable().seatPlayers();
    }

    void open() {
        int wanted = Math.min(arrangements.concurrency(), schedule.remaining());
        while (tables.size() < wanted) {
            addTable();
        }
        tables.forEach(this::start);
    }

    private GameThread addTable() {
        GameThread table = new GameThread(terms, arrangements.hangTimeout());
        tables.add(table);
        return table;
    }

    private void start(GameThread table) {
        table.start(
                schedule,
                game -> finished.add(() -> game),
                failure -> finished.add(() -> {
                    throw StuckSearchWatchdog.rethrown(failure);
                }));
    }

    /** Waits a moment for a game to end, and throws what a table has thrown. */
    Optional<PlayedGame> poll() throws InterruptedException {
        Supplier<PlayedGame> game = finished.poll(TICK_MICROS, TimeUnit.MICROSECONDS);
        long now = System.nanoTime();
        long micros = (now - lastTick) / 1000;
        if (micros >= TICK_MICROS) {
            lastTick = now;
            // A longer gap means that the whole process stood still, for which no searcher is to blame.
            tick(Math.min(micros, 4 * TICK_MICROS));
        }
        return game == null ? Optional.empty() : Optional.of(game.get());
    }

    private void tick(long micros) {
        for (GameThread table : List.copyOf(tables)) {
            table.tick(micros).ifPresent(forfeited -> {
                finished.add(() -> forfeited);
                table.clear();
                start(addTable());
            });
        }
    }

    @Override
    public void close() {
        tables.forEach(GameThread::dismiss);
        await(tables.stream().flatMap(table -> table.thread().stream()).toList());
        await(tables.stream().flatMap(table -> table.clear().stream()).toList());
    }

    private static void await(List<Thread> threads) {
        boolean interrupted = false;
        long deadline = System.nanoTime() + LEAVING_NANOS;
        for (Thread thread : threads) {
            while (thread.isAlive() && deadline - System.nanoTime() > 0) {
                try {
                    TimeUnit.NANOSECONDS.timedJoin(thread, deadline - System.nanoTime());
                } catch (InterruptedException e) {
                    interrupted = true;
                }
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
