package io.github.plyglass.impl.games;

import io.github.plyglass.chess.NotationException;
import io.github.plyglass.time.TimeControl;
import java.time.Duration;
import java.util.List;
import java.util.Locale;

/** Tests a {@code TimeControl} tag for a speed, or for one of some controls as PGN writes them. */
record TimeControlTest(List<String> wanted) implements TextTest {
    private static final List<String> SPEEDS = List.of("bullet", "blitz", "rapid", "classical", "correspondence");

    /** The minutes for 40 moves at which each speed ends. */
    private static final int[] MINUTES = {3, 8, 25, 24 * 60};

    private static final int MOVES = 40;

    static TimeControlTest parse(String text) {
        String speed = text.trim().toLowerCase(Locale.ROOT).replace("daily", "correspondence");
        try {
            return new TimeControlTest(
                    SPEEDS.contains(speed)
                            ? List.of(speed)
                            : List.of(
                                    TimeControl.parsePgn(text).toPgn(),
                                    TimeControl.parse(text).toPgn()));
        } catch (NotationException e) {
            throw FilterWords.expected("a time control such as 180+2, or one of " + String.join(", ", SPEEDS), text);
        }
    }

    @Override
    public boolean test(String value) {
        if (value.isEmpty() || value.equals("?")) {
            return false;
        }
        try {
            TimeControl control = TimeControl.parsePgn(value);
            return wanted.contains(SPEEDS.contains(wanted.get(0)) ? speed(control) : control.toPgn());
        } catch (NotationException e) {
            return false;
        }
    }

    private static String speed(TimeControl control) {
        int speed = control.isUnlimited() ? MINUTES.length : 0;
        while (speed < MINUTES.length && firstMoves(control.stages().get(0)).toMinutes() >= MINUTES[speed]) {
            speed++;
        }
        return SPEEDS.get(speed);
    }

    private static Duration firstMoves(TimeControl.Stage stage) {
        Duration base = stage.time().multipliedBy(MOVES).dividedBy(stage.moves().orElse(MOVES));
        return base.plus(stage.increment().plus(stage.delay()).multipliedBy(MOVES));
    }
}
