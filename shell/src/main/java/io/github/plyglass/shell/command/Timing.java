package io.github.plyglass.shell.command;

import io.github.plyglass.chess.Color;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.time.Clock;
import io.github.plyglass.time.TimeControl;
import io.github.plyglass.time.TimeLeft;
import java.time.Duration;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;

/** A session's clock and time control, and what each side has left. */
public final class Timing {
    private final Map<Color, TimeLeft> left = new EnumMap<>(Color.class);
    private Clock clock = Clock.wall();
    private TimeControl control = TimeControl.unlimited();
    private Optional<Duration> overhead = Optional.empty();
    private boolean narrated;

    public Clock clock() {
        return clock;
    }

    public void setClock(Clock value) {
        clock = value;
    }

    public TimeControl control() {
        return control;
    }

    /** Sets the control, and gives both sides their full time. */
    public void setControl(TimeControl value) {
        control = value;
        restart();
    }

    /** Tells whether a bare {@code go} has a time to budget from. */
    public boolean hasControl() {
        return !timeLeft(Color.WHITE).isUnlimited() || !timeLeft(Color.BLACK).isUnlimited();
    }

    /** Gives both sides their full time, as for a new game. */
    public void restart() {
        left.clear();
    }

    public TimeLeft timeLeft(Color side) {
        return left.getOrDefault(side, control.start());
    }

    public void setTimeLeft(Color side, TimeLeft time) {
        left.put(side, time);
    }

    /** Charges a side for one move. */
    public void charge(Color side, Duration used) {
        left.put(side, timeLeft(side).charge(used));
    }

    /** Returns the move overhead, if the user has set one. */
    public Optional<Duration> overhead() {
        return overhead;
    }

    public void setOverhead(Duration value) {
        overhead = Optional.of(value);
    }

    public boolean isNarrated() {
        return narrated;
    }

    public void setNarrated(boolean value) {
        narrated = value;
    }

    /** Adds what a side has left to some limits. Whoever searches with them charges that side. */
    public SearchLimits budget(SearchLimits limits, Color side) {
        return withOverhead(limits.withTimeLeft(timeLeft(side)).withOpponentTimeLeft(timeLeft(side.opposite())));
    }

    /** Adds the move overhead, if the user has set one, to limits that have a time. */
    SearchLimits withOverhead(SearchLimits timed) {
        return overhead.map(timed::withMoveOverhead).orElse(timed);
    }

    /** Adds the settings that hold for every search by {@code go} and {@code play}. */
    public SearchLimits apply(SearchLimits limits) {
        return limits.withClock(clock).withNarration(narrated);
    }
}
