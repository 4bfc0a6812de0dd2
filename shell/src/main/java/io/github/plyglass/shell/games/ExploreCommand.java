package io.github.plyglass.shell.games;

import io.github.plyglass.games.CollectionListener;
import io.github.plyglass.games.Exploration;
import io.github.plyglass.shell.command.Arguments;
import io.github.plyglass.shell.command.CommandTable;
import io.github.plyglass.shell.command.Completer;
import io.github.plyglass.shell.command.Result;
import io.github.plyglass.shell.command.Session;
import java.io.IOException;
import java.nio.file.Files;

/** {@code explore}. */
final class ExploreCommand {
    private ExploreCommand() {}

    static void register(Explorer explorer, CommandTable table, String group) {
        table.add(group, "explore")
                .parameters("[FILE [FILTER...]]")
                .summary("Show the moves that games played in this position")
                .help("""
                        For each move: its games, how they ended, the mean rating of those who played it, and the last
                        year. Then the best rated games, to `load` by their numbers. The position may have been reached
                        by any move order. It takes the filters of `games`, so `white NAME` shows what one player plays.

                        Alone, `explore` asks the same games again. `live` and `view` then show them as you step.
                        `index` makes all that instant for a large file.""")
                .example("explore masters.pgn\nexplore masters.pgn black morphy")
                .completer(GameSelection.completer(1, Completer.NONE))
                .runs(explorer, ExploreCommand::explore);
    }

    private static Result explore(Explorer explorer, Session session, Arguments arguments) throws IOException {
        GameSelection selection = arguments.hasNext()
                ? GameSelection.ofFile(session, arguments).readAll(arguments)
                : explorer.selection().orElseThrow(() -> arguments.error("expected a PGN file"));
        try (GameReading reading = selection.open()) {
            Exploration found = reading.games().explore(session.position());
            reading.requireAGoodGame();
            if (selection.file().filter(Files::isRegularFile).isPresent()) {
                explorer.use(selection, reading.games().withListener(new CollectionListener() {}));
            }
            return new ExplorerReport(found, selection);
        }
    }
}
