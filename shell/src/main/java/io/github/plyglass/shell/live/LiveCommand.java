package io.github.plyglass.shell.live;

import io.github.plyglass.shell.command.Arguments;
import io.github.plyglass.shell.command.CommandException;
import io.github.plyglass.shell.command.CommandTable;
import io.github.plyglass.shell.command.Completer;
import io.github.plyglass.shell.command.Result;
import io.github.plyglass.shell.command.Session;

/** The command {@code live}. */
public final class LiveCommand {
    private static final int MOST_LINES = 7;

    private LiveCommand() {}

    public static void register(LiveAnalysis live, CommandTable table) {
        table.add("Searching", "live")
                .parameters("[on | off] [lines N]")
                .summary("Analyse the position on the board, and follow it as it changes")
                .help("""
                        Keeps the board, an evaluation bar and the best three lines, or N, above the prompt. Play \
                        moves, or step through a game with Alt and the arrow keys, and the analysis follows. Its \
                        scores are for White. `live off` or Ctrl-C ends it.

                        It searches at full strength on a copy of the searcher, and rests while any other command or \
                        search runs. It needs a terminal; in a script, use `go infinite multipv 3`.

                        Fields: `on`, `lines`.""")
                .example("live lines 4")
                .completer(Completer.words("on", "off", "lines"))
                .runs(live, LiveCommand::run);
    }

    private static Result run(LiveAnalysis live, Session session, Arguments arguments) {
        boolean on = !arguments.hasNext() || arguments.peek().endsWith("lines") || arguments.onOff();
        int lines = arguments.accept("lines") ? arguments.integer("a number of lines", 1, MOST_LINES) : live.lines();
        arguments.end();
        if (on && !(session.isInteractive() && session.screen().hasStatus())) {
            throw new CommandException(
                    "live analysis needs the prompt of a terminal that can redraw; try 'go infinite multipv 3'");
        }
        live.setLines(lines);
        if (on) {
            live.turnOn();
        } else {
            live.turnOff();
        }
        String line = on
                ? "Live analysis is on. Alt and the arrow keys step; 'live off' or Ctrl-C ends it."
                : "Live analysis is off.";
        return Result.of(line, "on", on, "lines", lines);
    }
}
