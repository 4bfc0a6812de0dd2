package io.github.plyglass.impl.match;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Termination;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A thread with a searcher for each player, which plays one game after another. */
final class GameThread {
    /**
     * A signal that ends the match, such as Ctrl-C, may reach its engines a moment earlier. A crash is held back for this
     * long, so that such a death is not recorded as a loss.
     */
    private static final long CRASH_DELAY_MILLIS = 250;

    private static final long STACK_BYTES = 8 << 20;

    private final MatchSettings settings;
    private final Duration hangTimeout;
    private final PlayerSearcher first;
    private final PlayerSearcher second;
    private final StuckSearchWatchdog watchdog = new StuckSearchWatchdog();
    private @Nullable Thread thread;
    private volatile boolean dismissed;

    GameThread(MatchSettings settings, Duration hangTimeout) {
        this.settings = settings;
        this.hangTimeout = hangTimeout;
        first = new PlayerSearcher(settings.first());
        second = new PlayerSearcher(settings.second());
    }

    /** Makes both searchers, so that neither starts up on the other's time. */
    void makeSearchers() {
        first.searcher();
        second.searcher();
    }

    /** Describes the match as these searchers play it. Call it before the thread is started. */
    MatchIdentity identity() throws IOException {
        return MatchIdentity.of(settings, first.searcher(), second.searcher());
    }

    void start(GameQueue queue, Consumer<PlayedGame> results, Consumer<Throwable> failures) {
        thread = daemon(() -> {
            try {
                playAll(queue, results);
            } catch (StuckSearchWatchdog.Dismissed | InterruptedException ignored) {
                // The scheduler has moved on.
            } catch (RuntimeException | Error e) {
                if (!dismissed) {
                    failures.accept(e);
                }
            } finally {
                Thread.interrupted();
                first.close();
                second.close();
            }
        });
    }

    private void playAll(GameQueue queue, Consumer<PlayedGame> results) throws InterruptedException {
        for (OptionalInt next = queue.next(); next.isPresent(); next = queue.next()) {
            int number = next.getAsInt();
            makeSearchers();
            Function<Color, PlayerSearcher> searchers =
                    color -> color == MatchSettings.colorOfFirst(number) ? first : second;
            PlayedGame game = new Referee(settings, number, searchers, watchdog, hangTimeout).play();
            Thread.interrupted();
            if (!dismissed && game.outcome().termination().equals(Termination.ABANDONED)) {
                Thread.sleep(CRASH_DELAY_MILLIS);
            }
            if (dismissed) {
                return;
            }
            results.accept(game);
        }
    }

    /** Lets time pass. If a searcher has hung, this returns the forfeited game, and the game thread is finished. */
    Optional<PlayedGame> tick(long micros) {
        Optional<PlayedGame> forfeited = watchdog.tick(micros);
        if (forfeited.isPresent()) {
            dismiss();
        }
        return forfeited;
    }

    /** Drops the game in progress. */
    void dismiss() {
        dismissed = true;
        if (thread != null) {
            thread.interrupt();
        }
    }

    /** Returns the game thread, if it has been started. */
    Optional<Thread> thread() {
        return Optional.ofNullable(thread);
    }

    /** Closes what the game thread has not. Each searcher gets a thread, since one that is stuck may never close. */
    List<Thread> clear() {
        return List.of(daemon(first::close), daemon(second::close));
    }

    private static Thread daemon(Runnable work) {
        Thread thread = new Thread(null, work, "plyglass-match", STACK_BYTES);
        thread.setDaemon(true);
        thread.start();
        return thread;
    }
}
