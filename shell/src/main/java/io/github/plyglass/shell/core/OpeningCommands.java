package io.github.plyglass.shell.core;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Position;
import io.github.plyglass.format.Opening;
import io.github.plyglass.format.OpeningNames;
import io.github.plyglass.shell.command.Arguments;
import io.github.plyglass.shell.command.CommandTable;
import io.github.plyglass.shell.command.Completer;
import io.github.plyglass.shell.command.Result;
import io.github.plyglass.shell.command.Session;
import io.github.plyglass.shell.command.Text;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** {@code opening} and {@code opening load}. */
final class OpeningCommands {
    private OpeningCommands() {}

    static void register(CommandTable table, String group) {
        table.add(group, "opening")
                .summary("Name the game's opening")
                .help("""
                        Gives the name of the game's last position that lies on a listed line, in whatever order the \
                        moves came. The built-in list has the openings that club players know; `opening load` reads a \
                        longer one.

                        Fields: `eco` and `name`, which are null if no position of the game has a name.""")
                .example("move d4 e6 e4 d5 e5; opening")
                .runs(OpeningCommands::opening);
        table.add(group, "opening load")
                .parameters("PATH")
                .summary("Use a list of opening names from a file or a folder")
                .help("""
                        The list replaces the one in use. It may be a table with the tab-separated columns `eco`, \
                        `name` and `pgn`, as in Lichess's chess-openings, or a `.pgn` file with `ECO` and `Opening` \
                        tags, such as pgn-extract's `eco.pgn`. From a folder, all `.tsv` and `.pgn` files are read.

                        Fields: those of `opening`, and `count`.""")
                .example("opening load /usr/share/pgn-extract/eco.pgn")
                .completer(Completer.files())
                .runs(OpeningCommands::load);
    }

    private static Result opening(Session session, Arguments arguments) {
        if (arguments.hasNext()) {
            throw arguments.unexpected(List.of("load"));
        }
        Game game = session.game();
        Optional<Opening> opening = session.openings().find(game);
        String line = opening.map(found -> found + " (" + Position.start().sanLine(found.moves()) + ")")
                .orElse("No position of this game has a name");
        return Result.of(line).and(fields(opening));
    }

    private static Result load(Session session, Arguments arguments) throws IOException {
        Path path = arguments.path("a file or a folder");
        arguments.end();
        OpeningNames names = OpeningNames.read(path);
        session.setOpenings(names);
        int count = names.openings().size();
        return Result.of("Loaded " + Text.count(count, "opening") + " from " + path, "count", count)
                .and(fields(names.find(session.game())));
    }

    /** Returns the name as {@code board} shows it: a line if there is one, and the fields eco and opening. */
    static Result caption(Session session) {
        Optional<Opening> opening = session.openings().find(session.game());
        return opening.map(found -> Result.of(found.toString()))
                .orElse(Result.none())
                .and(Result.ofFields("eco", opening.map(Opening::eco), "opening", opening.map(Opening::name)));
    }

    private static Result fields(Optional<Opening> opening) {
        return Result.ofFields("eco", opening.map(Opening::eco), "name", opening.map(Opening::name));
    }
}
