package io.github.plyglass.shell.core;

import io.github.plyglass.chess.Color;
import io.github.plyglass.play.HostedGame;
import io.github.plyglass.shell.command.Timing;
import io.github.plyglass.time.TimeLeft;
import java.util.EnumMap;
import java.util.Map;

/** Keeps the session's clocks, which {@code time}, {@code time_left} and {@code go} use, in step with a hosted game's. */
final class SessionClocks {
    private final Timing timing;
    private final Map<Color, TimeLeft> shown = new EnumMap<>(Color.class);

    SessionClocks(Timing timing) {
        this.timing = timing;
    }

    void show(HostedGame.State state) {
        timing.setControl(state.timeLeft(Color.WHITE).control());
        for (Color side : Color.values()) {
            timing.setTimeLeft(side, state.timeLeft(side));
            shown.put(side, state.timeLeft(side));
        }
    }

    /** Passes on what the user has set. What a {@code go} has charged is left out, since the game counts that time too. */
    void copyChangesTo(HostedGame game) {
        for (Color side : Color.values()) {
            TimeLeft now = timing.timeLeft(side);
            TimeLeft before = shown.getOrDefault(side, now);
            if (now.movesPlayed() > before.movesPlayed()) {
                timing.setTimeLeft(side, before);
            } else if (!now.equals(before) && game.state().outcome().isEmpty()) {
                game.setTimeLeft(side, now);
                shown.put(side, now);
            }
        }
    }
}
