package io.github.plyglass.shell.time;

import io.github.plyglass.chess.Color;
import io.github.plyglass.shell.command.Arguments;
import io.github.plyglass.shell.command.CommandException;
import io.github.plyglass.shell.command.Result;
import io.github.plyglass.shell.command.Session;
import io.github.plyglass.shell.command.Text;
import io.github.plyglass.shell.command.Timing;
import io.github.plyglass.shell.command.Values;
import io.github.plyglass.time.TimeControl;
import io.github.plyglass.time.TimeLeft;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.StringJoiner;

/** The commands that set the time control and the time left. */
final class TimeControlCommands {
    private TimeControlCommands() {}

    static Result time(Session session, Arguments arguments) {
        Optional<TimeControl> control = readControl(arguments, session.timing().control());
        Optional<Duration> overhead =
                arguments.accept("overhead") ? Optional.of(arguments.duration("an overhead")) : Optional.empty();
        arguments.end();
        control.ifPresent(value -> setControl(session, value));
        overhead.ifPresent(session.timing()::setOverhead);
        return describe(session.timing());
    }

    private static Optional<TimeControl> readControl(Arguments arguments, TimeControl current) {
        if (arguments.accept("off")) {
            return Optional.of(TimeControl.unlimited());
        } else if (arguments.accept("reset")) {
            return Optional.of(current);
        }
        StringJoiner text = new StringJoiner(" ");
        while (arguments.hasNext() && !List.of("overhead", "--overhead").contains(arguments.peek())) {
            text.add(arguments.next("a control"));
        }
        return text.length() == 0 ? Optional.empty() : Optional.of(TimeControl.parse(text.toString()));
    }

    static Result timeSettings(Session session, Arguments arguments) {
        Duration main = arguments.duration("a main time", ChronoUnit.SECONDS);
        Duration period = arguments.duration("a period", ChronoUnit.SECONDS);
        int stones = readStones(arguments);
        arguments.end();
        setControl(session, TimeControl.byoYomi(main, period, stones));
        return describe(session.timing());
    }

    private static void setControl(Session session, TimeControl control) {
        // What the manager has learnt holds only for the control under which it was learnt.
        session.idleSearcher().timeManager().newGame();
        session.timing().setControl(control);
    }

    static Result timeLeft(Session session, Arguments arguments) {
        boolean white = arguments
                .choice("a colour", List.of("white", "black", "w", "b"))
                .startsWith("w");
        Duration time = arguments.duration("a time", ChronoUnit.SECONDS);
        int stones = arguments.hasNext() ? readStones(arguments) : 0;
        arguments.end();
        Timing timing = session.timing();
        if (!timing.hasControl()) {
            throw new CommandException("there is no time limit; set one with 'time' or 'time_settings' first");
        }
        session.idleSearcher(); // A running search would be charged to the corrected clock.
        Color side = white ? Color.WHITE : Color.BLACK;
        timing.setTimeLeft(side, timing.timeLeft(side).withRemaining(time, stones));
        return describe(timing);
    }

    private static int readStones(Arguments arguments) {
        return arguments.integer("a number of moves", 0, 999_999_999);
    }

    static Result describe(Timing timing) {
        Result rows = StatusRow.of(
                        "Control", timing.control(), "control", timing.control(), "overhead", timing.overhead())
                .and(timing.overhead()
                        .map(time -> StatusRow.of("Overhead", Text.time(time)))
                        .orElse(Result.none()));
        return timing.hasControl() ? rows.and(describe(timing, Color.WHITE)).and(describe(timing, Color.BLACK)) : rows;
    }

    private static Result describe(Timing timing, Color side) {
        TimeLeft left = timing.timeLeft(side);
        return StatusRow.of(
                side.displayName(),
                left,
                side.name().toLowerCase(Locale.ROOT),
                Values.object(
                        "remaining", left.remaining(),
                        "movesToGo", left.movesToGo(),
                        "movesPlayed", left.movesPlayed(),
                        "flagFell", left.flagFell()));
    }
}
