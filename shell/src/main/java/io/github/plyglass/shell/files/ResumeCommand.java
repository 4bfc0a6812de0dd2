package io.github.plyglass.shell.files;

import io.github.plyglass.format.FormatException;
import io.github.plyglass.format.PgnEntry;
import io.github.plyglass.format.PgnGame;
import io.github.plyglass.format.PgnReader;
import io.github.plyglass.shell.command.Arguments;
import io.github.plyglass.shell.command.CommandException;
import io.github.plyglass.shell.command.CommandTable;
import io.github.plyglass.shell.command.Completer;
import io.github.plyglass.shell.command.Result;
import io.github.plyglass.shell.command.Session;
import io.github.plyglass.shell.core.PlayCommands;
import java.io.IOException;
import java.nio.file.Path;

/** {@code resume}. */
final class ResumeCommand {
    private ResumeCommand() {}

    static void register(CommandTable table) {
        table.add(PlayCommands.GROUP, "resume")
                .parameters("[FILE [game N] [OPTION...]]")
                .summary("Go on with a game that was left or saved")
                .help("""
                        With no file, this goes back to the game that you left with `play off` or by changing the board.

                        A game that `save` wrote goes on with its clocks, your side and the engine's strength. In any \
                        other unfinished PGN game you take the side to move. The options of `play` change all that, \
                        except that times in the file still count. You can `save` to the same file again, unless it \
                        holds other games.""")
                .example("play white 5+3 rating 1200; e4; save adjourned.pgn\nresume adjourned.pgn")
                .completer((session, before, typed) -> (before.isEmpty() ? Completer.files() : PlayCommands.options())
                        .complete(session, before, typed))
                .runs(ResumeCommand::resume);
    }

    private static Result resume(Session session, Arguments arguments) throws IOException {
        if (!arguments.hasNext()) {
            return PlayCommands.resume(session);
        }
        Path file = arguments.path("a PGN file");
        long number = arguments.accept("game") ? arguments.count("a game's number", 1, Long.MAX_VALUE) : 1;
        PgnEntry entry = GameFileCommands.findGame(session, file, number, new GameFilter());
        PgnGame saved = entry.game();
        saved.notices().forEach(session.output()::warning);
        boolean alone = number == 1 && hasOneGame(file);
        try {
            return PlayCommands.resume(session, saved, arguments, state -> {
                OpenGame.of(session).resume(state, file, alone);
                String place = saved.end().ply() == 0 ? "at its start" : "after " + saved.end();
                String players = saved.tag("White").orElse("?") + " - "
                        + saved.tag("Black").orElse("?");
                session.output().line("Resuming " + players + " " + place);
            });
        } catch (FormatException e) {
            throw new CommandException(file + ", game " + number + ": " + e.getMessage());
        }
    }

    private static boolean hasOneGame(Path file) throws IOException {
        try (PgnReader reader = PgnReader.open(file)) {
            return reader.stream().limit(2).count() == 1;
        }
    }
}
