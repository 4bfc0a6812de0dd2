package io.github.plyglass.shell.view;

import io.github.plyglass.shell.command.Arguments;
import io.github.plyglass.shell.command.CommandException;
import io.github.plyglass.shell.command.CommandTable;
import io.github.plyglass.shell.command.Completer;
import io.github.plyglass.shell.command.Result;
import io.github.plyglass.shell.command.Session;

/** The command {@code view}. The REPL does the drawing. */
public final class ViewCommand {
    private ViewCommand() {}

    public static void register(CommandTable table) {
        table.add("Positions", "view")
                .parameters("[on | off]")
                .summary("Show the board and the game on the whole screen")
                .help("""
                        The board, the players' clocks and the moves stay above the prompt, and every command works as \
                        before. `live` adds the engine's lines, and `explore FILE` the explorer. After `tree record` or \
                        `cd` the board shows the tree's node, and in the debugger its pause.

                        Click or drag a piece to move it; a promotion asks for the piece beside the board. The right \
                        button marks a square, or drags an arrow. Click a move of the game to go there, and one of the \
                        engine or the explorer to play it. The wheel and the left and right arrow keys step. Page Up \
                        and Page Down bring back earlier output. Most terminals select text while Shift is held.

                        Fields: `on`.""")
                .example("view")
                .completer(Completer.first("on", "off"))
                .runs(ViewCommand::run);
    }

    private static Result run(Session session, Arguments arguments) {
        boolean on = !arguments.hasNext() || arguments.onOff();
        arguments.end();
        if (on && !(session.isInteractive() && session.screen().hasStatus())) {
            throw new CommandException(
                    "the view needs the prompt of a terminal that can redraw; 'board' draws the board");
        }
        session.view().setFullScreen(on);
        return Result.ofFields("on", on);
    }
}
