package io.github.plyglass.shell.files;

import io.github.plyglass.format.FormatException;
import io.github.plyglass.format.PgnEntry;
import io.github.plyglass.shell.command.Arguments;
import io.github.plyglass.shell.command.CommandException;
import io.github.plyglass.shell.command.CommandTable;
import io.github.plyglass.shell.command.Completer;
import io.github.plyglass.shell.command.Result;
import io.github.plyglass.shell.command.Session;
import io.github.plyglass.shell.core.Opponent;
import io.github.plyglass.shell.core.PlayCommands;
import io.github.plyglass.shell.game.OpenGame;
import io.github.plyglass.shell.games.GameSelection;
import io.github.plyglass.shell.games.GamesCommand;
import java.io.IOException;
import java.nio.file.Path;

/** {@code resume}. */
final class ResumeCommand {
    private ResumeCommand() {}

    static void register(Opponent opponent, CommandTable table) {
        table.add(PlayCommands.GROUP, "resume")
                .parameters("[FILE [game N] [OPTION...]]")
                .summary("Go on with a game that was left or saved")
                .help("""
                        With no file, this goes back to the game that you left with `play off` or by changing the board.

                        A game that `save` wrote goes on with its clocks, your side and the engine's strength. In any \
                        other unfinished PGN game you take the side to move. The options of `play` change all that, \
                        except that times in the file still count. You can `save` it to the same file again.""")
                .example("play white 5+3 rating 1200; e4; save adjourned.pgn\nresume adjourned.pgn")
                .completer((session, before, typed) -> (before.isEmpty() ? Completer.files() : PlayCommands.options())
                        .complete(session, before, typed))
                .runs(opponent, ResumeCommand::resume);
    }

    private static Result resume(Opponent opponent, Session session, Arguments arguments) throws IOException {
        if (!arguments.hasNext()) {
            return opponent.resume();
        }
        Path file = arguments.path("a PGN file");
        long number = arguments.accept("game") ? arguments.count("a game's number", 1, Long.MAX_VALUE) : 1;
        PgnEntry entry = GamesCommand.find(GameSelection.of(session, file), number);
        OpenGame saved = GameFileCommands.open(session, file, entry, false);
        try {
            return opponent.resume(saved, arguments);
        } catch (FormatException e) {
            throw new CommandException(file + ", game " + number + ": " + e.getMessage());
        }
    }
}
