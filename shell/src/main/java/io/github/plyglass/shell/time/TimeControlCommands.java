package io.github.plyglass.shell.time;

import io.github.plyglass.chess.Color;
import io.github.plyglass.shell.command.Arguments;
import io.github.plyglass.shell.command.CommandException;
import io.github.plyglass.shell.command.Reply;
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

    static void time(Session session, Arguments arguments, Reply reply) {
        Optional<TimeControl> control = readControl(arguments, session.timing().control());
        Optional<Duration> overhead =
                arguments.accept("overhead") ? Optional.of(arguments.duration("an overhead")) : Optional.empty();
        arguments.end();
        control.ifPresent(value -> setControl(session, value));
        overhead.ifPresent(session.timing()::setOverhead);
        describe(session.timing(), reply);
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

    static void timeSettings(Session session, Arguments arguments, Reply reply) {
        Duration main = arguments.duration("a main time", ChronoUnit.SECONDS);
        Duration period = arguments.duration("a period", ChronoUnit.SECONDS);
        int stones = readStones(arguments);
        arguments.end();
        setControl(session, TimeControl.byoYomi(main, period, stones));
        describe(session.timing(), reply);
    }

    private static void setControl(Session session, TimeControl control) {
        // What the manager has learnt holds only for the control under which it was learnt.
        session.idleSearcher().timeManager().newGame();
        session.timing().setControl(control);
    }

    static void timeLeft(Session session, Arguments arguments, Reply reply) {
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
        describe(timing, reply);
    }

    private static int readStones(Arguments arguments) {
        return arguments.integer("a number of moves", 0, 999_999_999);
    }

    static void describe(Timing timing, Reply reply) {
        reply.field("control", timing.control()).field("overhead", timing.overhead());
        reply.line(StatusCommand.row("Control", timing.control()));
        timing.overhead().ifPresent(time -> reply.line(StatusCommand.row("Overhead", Text.time(time))));
        if (timing.hasControl()) {
            for (Color side : Color.values()) {
                TimeLeft left = timing.timeLeft(side);
                reply.line(StatusCommand.row(side.displayName(), left));
                reply.field(
                        side.name().toLowerCase(Locale.ROOT),
                        Values.object(
                                "remaining", left.remaining(),
                                "movesToGo", left.movesToGo(),
                                "movesPlayed", left.movesPlayed(),
                                "flagFell", left.flagFell()));
            }
        }
    }
}
