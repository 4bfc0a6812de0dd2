package io.github.plyglass.impl.match;

import io.github.plyglass.impl.platform.Backports;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** The game threads of a running match. It gathers their games on one thread, and replaces a game thread that hangs. */
final class GameScheduler implements AutoCloseable {
    private static final long TICK_MICROS = 50_000;
    private static final long LEAVING_NANOS = 2_000_000_000L;

    private final MatchSettings settings;
    private final RunSettings run;
    private final GameQueue queue;
    private final List<GameThread> gameThreads = new ArrayList<>();
    private final BlockingQueue<Supplier<PlayedGame>> finished = new LinkedBlockingQueue<>();
    private long lastTick = System.nanoTime();

    GameScheduler(MatchSettings settings, RunSettings run, GameQueue queue) {
        this.settings = settings;
        this.run = run;
        this.queue = queue;
    }

    /** Makes the first game thread's searchers on this thread, to show that they can be made. */
    GameThread prepare() {
        GameThread gameThread = addGameThread();
        gameThread.makeSearchers();
        return gameThread;
    }

    void open() {
        int wanted = Math.min(run.concurrency(), queue.remaining());
        while (gameThreads.size() < wanted) {
            addGameThread();
        }
        gameThreads.forEach(this::start);
    }

    private GameThread addGameThread() {
        GameThread gameThread = new GameThread(settings, run.hangTimeout());
        gameThreads.add(gameThread);
        return gameThread;
    }

    private void start(GameThread gameThread) {
        gameThread.start(
                queue,
                game -> finished.add(() -> game),
                failure -> finished.add(() -> {
                    throw StuckSearchWatchdog.rethrown(failure);
                }));
    }

    /** Waits a moment for a game to end, and throws what a game thread has thrown. */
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
        for (GameThread gameThread : List.copyOf(gameThreads)) {
            gameThread.tick(micros).ifPresent(forfeited -> {
                finished.add(() -> forfeited);
                gameThread.clear();
                start(addGameThread());
            });
        }
    }

    @Override
    public void close() {
        gameThreads.forEach(GameThread::dismiss);
        await(gameThreads.stream()
                .flatMap(gameThread -> gameThread.thread().stream())
                .collect(Backports.toList()));
        await(gameThreads.stream()
                .flatMap(gameThread -> gameThread.clear().stream())
                .collect(Backports.toList()));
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
