package io.github.plyglass.shell.debug;

import io.github.plyglass.search.Debugger;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.shell.command.Arguments;
import io.github.plyglass.shell.command.Command;
import io.github.plyglass.shell.command.CommandTable;
import io.github.plyglass.shell.command.Completer;
import io.github.plyglass.shell.command.LimitsReader;
import io.github.plyglass.shell.command.Result;
import io.github.plyglass.shell.command.Session;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The commands under the heading "Debugging". */
public final class DebugCommands {
    private static final String GROUP = "Debugging";

    private DebugCommands() {}

    public static void register(DebugSession debugging, CommandTable table) {
        table.add(GROUP, "debug")
                .parameters("[LIMIT...]")
                .summary("Start a search as 'go' does, paused at the root")
                .help("""
                        Move through the search with `step`, `back`, `over`, `out` and `continue`. It has the nodes and \
                        the result of `go`, and time spent paused is charged to no clock. Ctrl-C pauses it while it \
                        runs. `stop`, or Ctrl-C at the prompt, ends it. Another `debug` drops it and starts afresh.

                        Fields of a pause: `node` (the nodes so far), `step`, `event` (`enter` or `return`), \
                        `iteration`, `path`, `fen`, `depth`, `alpha`, `beta`, `best`, `eval`, `tried`, `untried`, \
                        `ending`, `line` (each open visit), `breakpoints` (those hit), `repeatable` and `text`. Scores \
                        are for the side to move. Once the search has ended, the fields are those of `go`.""")
                .example("debug depth 3; step 2; continue")
                .completer(Completer.limits().or(Completer.first("view")))
                .runs(debugging, DebugCommands::debug);
        registerMoves(debugging, table);
        table.add(GROUP, "debug view")
                .parameters("[mover | white]")
                .summary("Choose whose side a pause shows scores and windows from")
                .help("""
                        With `mover`, each ply's numbers are for the side to move there, as negamax has them. With \
                        `white`, all are for White, as in a textbook's minimax: White raises alpha and Black lowers beta.

                        Fields: `view`.""")
                .example("debug view white")
                .completer(Completer.first("mover", "white"))
                .runs(debugging, DebugCommands::view);
        BreakCommand.register(debugging, table, GROUP);
    }

    private static void registerMoves(DebugSession debugging, CommandTable table) {
        table.add(GROUP, "step")
                .parameters("[N]")
                .summary("Enter the next move, or return from the current one")
                .help("With a number it takes that many steps, unless a breakpoint comes first.")
                .example("debug depth 3; step; step 10; stop")
                .runs((session, arguments) -> {
                    long steps = steps(arguments);
                    return debugging.move(debugger -> debugger.step(steps), true);
                });
        table.add(GROUP, "back")
                .parameters("[N]")
                .summary("Take steps back, in the search or else in the game")
                .help("""
                        The search is replayed from the state in which it began, so this takes about as long as it took \
                        to get there. It works after the search has ended too, and passes breakpoints.

                        Outside the debugger, it steps back in the game as `prev` does.""")
                .example("debug depth 3; step 10; back 2; stop")
                .runs((session, arguments) -> {
                    if (!debugging.isInUse()) {
                        return session.runner()
                                .evaluate(Stream.concat(Stream.of("prev"), arguments.rest().stream())
                                        .toList());
                    }
                    long steps = steps(arguments);
                    return debugging.move(debugger -> debugger.back(steps), false);
                });
        table.add(GROUP, "over")
                .summary("Search the next move with all below it")
                .example("debug depth 3; over; stop")
                .runs(moving(debugging, Debugger::over, true));
        table.add(GROUP, "out")
                .summary("Finish the current position, and return to the one before")
                .help("From the root it runs to the root's next visit, which is usually the next iteration.")
                .example("debug depth 3; out; stop")
                .runs(moving(debugging, Debugger::out, true));
        table.add(GROUP, "continue")
                .summary("Run to a breakpoint, or to the end")
                .example("debug depth 3; continue")
                .runs(moving(debugging, Debugger::resume, true));
        table.add(GROUP, "where")
                .summary("Show the current pause again")
                .example("debug depth 3; where; stop")
                .runs(moving(debugging, debugger -> {}, false));
    }

    private static Command.Action moving(DebugSession debugging, Consumer<Debugger> move, boolean heedsBreakpoints) {
        return (session, arguments) -> {
            arguments.end();
            return debugging.move(move, heedsBreakpoints);
        };
    }

    private static long steps(Arguments arguments) {
        long steps = arguments.hasNext() ? arguments.count("a number of steps", 1, Long.MAX_VALUE) : 1;
        arguments.end();
        return steps;
    }

    private static Result debug(DebugSession debugging, Session session, Arguments arguments) {
        SearchLimits limits = LimitsReader.readAll(session, arguments);
        return debugging.start(limits);
    }

    private static Result view(DebugSession debugging, Session session, Arguments arguments) {
        if (arguments.hasNext()) {
            String side = arguments.choice("a side", List.of("mover", "white"));
            arguments.end();
            debugging.setShowsWhitesView(side.equals("white"));
        }
        boolean white = debugging.showsWhitesView();
        return Result.of(PauseReport.viewNote(white), "view", white ? "white" : "mover");
    }
}
