package io.github.plyglass.impl.match;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Termination;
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

    private final MatchSettings terms;
    private final Duration hangTimeout;
    private final PlayerSearcher first;
    private final PlayerSearcher second;
    private final StuckSearchWatchdog watch = new StuckSearchWatchdog();
    private @Nullable Thread thread;
    private volatile boolean dismissed;

    GameThread(MatchSettings terms, Duration hangTimeout) {
        this.terms = terms;
        this.hangTimeout = hangTimeout;
        first = new PlayerSearcher(terms.first());
        second = new PlayerSearcher(terms.second());
    }

    /** Makes both searchers, so that neither starts up on the other's time. */
    void seatPlayers() {
        first.searcher();
        second.searcher();
    }

    void start(GameQueue schedule, Consumer<PlayedGame> results, Consumer<Throwable> failures) {
        thread = daemon(() -> {
            try {
                playAll(schedule, results);
            } catch (StuckSearchWatchdog.Dismissed | InterruptedException ignored) {
                // The director has moved on.
            } catch (RuntimeException | Error e) {
                if (!dismissed) {
                    failures.accept(e);
                }
            } finally {
                Thread.interrupted();
                first.vacate();
                second.vacate();
            }
        });
    }

    private void playAll(GameQueue schedule, Consumer<PlayedGame> results) throws InterruptedException {
        for (OptionalInt next = schedule.next(); next.isPresent(); next = schedule.next()) {
            int number = next.getAsInt();
            seatPlayers();
            Function<Color, PlayerSearcher> seats =
                    color -> color == MatchSettings.colorOfFirst(number) ? first : second;
            PlayedGame game = new Referee(terms, number, seats, watch, hangTimeout).play();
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

    /** Lets time pass. If a searcher has hung, this returns the forfeited game, and the table is finished. */
    Optional<PlayedGame> tick(long micros) {
        Optional<PlayedGame> forfeited = watch.tick(micros);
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

    /** Returns the table's thread, if it has been started. */
    Optional<Thread> thread() {
        return Optional.ofNullable(thread);
    }

    /** Closes what the table's thread has not. Each searcher gets a thread, since one that is stuck may never close. */
    List<Thread> clear() {
        return List.of(daemon(first::vacate), daemon(second::vacate));
    }

    private static Thread daemon(Runnable work) {
        Thread thread = new Thread(null, work, "plyglass-match", STACK_BYTES);
        thread.setDaemon(true);
        thread.start();
        return thread;
    }
}
