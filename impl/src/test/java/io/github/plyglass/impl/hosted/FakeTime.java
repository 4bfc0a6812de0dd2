package io.github.plyglass.impl.hosted;

import io.github.plyglass.chess.Game;
import io.github.plyglass.play.HostedGame;
import io.github.plyglass.time.TimeControl;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;

/** A time source that a test moves on. It starts just before it overflows, as {@code System.nanoTime()} may. */
final class FakeTime implements LongSupplier {
    private final AtomicLong now = new AtomicLong(Long.MAX_VALUE - 1_000);

    @Override
    public long getAsLong() {
        return now.get();
    }

    void pass(Duration time) {
        now.addAndGet(time.toNanos());
    }

    void passSeconds(long seconds) {
        pass(Duration.ofSeconds(seconds));
    }

    HostedGame host(Game start, String control) {
        return HostedGame.builder(start)
                .control(TimeControl.parse(control))
                .timeSource(this)
                .build();
    }

    /** Plays moves for whichever side is to move, each after so many seconds. */
    HostedGame.State play(HostedGame game, long seconds, String moves) {
        for (String move : moves.split(" ", -1)) {
            passSeconds(seconds);
            game.play(game.state().game().position().sideToMove(), move);
        }
        return game.state();
    }
}
