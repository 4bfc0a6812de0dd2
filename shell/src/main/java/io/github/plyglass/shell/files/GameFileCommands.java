package io.github.plyglass.shell.files;

import io.github.plyglass.format.Epd;
import io.github.plyglass.format.EpdReader;
import io.github.plyglass.format.FormatException;
import io.github.plyglass.format.PgnEntry;
import io.github.plyglass.format.PgnGame;
import io.github.plyglass.shell.command.Arguments;
import io.github.plyglass.shell.command.CommandException;
import io.github.plyglass.shell.command.CommandTable;
import io.github.plyglass.shell.command.Completer;
import io.github.plyglass.shell.command.GameView;
import io.github.plyglass.shell.command.Result;
import io.github.plyglass.shell.command.Session;
import io.github.plyglass.shell.command.Text;
import io.github.plyglass.shell.core.PlayCommands;
import io.github.plyglass.shell.game.OpenGame;
import io.github.plyglass.shell.games.GameSelection;
import io.github.plyglass.shell.games.GamesCommand;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** {@code load}. */
final class GameFileCommands {
    private GameFileCommands() {}

    static void register(CommandTable table) {
        table.add(FileCommands.GROUP, "load")
                .parameters("FILE [N] [FILTER...]")
                .summary("Load a game from a PGN file, or a position from an EPD file")
                .help("""
                        Loads the first game, or the Nth, of those that match the filters of `games`, and goes to its
                        last move. Step through it with `goto`, `next` and `prev`. The file may be of any size.
                        If a variation has a move that cannot be played, it warns, and keeps the rest of it as a comment.

                        From a file named `.epd` or `.fen` it loads the Nth position.""")
                .example("load masters.pgn 12\nload masters.pgn white morphy black anderssen")
                .completer(GameSelection.completer(1, Completer.NONE))
                .runs(GameFileCommands::load);
    }

    private static Result load(Session session, Arguments arguments) throws IOException {
        Path file = arguments.path("a PGN or EPD file");
        GameSelection filter = GameSelection.of(session, file);
        long wanted = 1;
        while (arguments.hasNext()) {
            if (arguments.accept("game") || arguments.peek().matches("-?\\d.*")) {
                wanted = arguments.count("a game's number", 1, Long.MAX_VALUE);
            } else if (FileNames.isEpd(file) || !filter.read(arguments)) {
                throw arguments.unexpected(FileNames.isEpd(file) ? List.of() : GameSelection.KEYWORDS);
            }
        }
        Result loaded =
                FileNames.isEpd(file) ? loadPosition(session, file, wanted) : loadGame(session, file, wanted, filter);
        return GameView.boardIfInteractive(session)
                .and(loaded)
                .and(Result.ofFields("fen", session.position().fen()));
    }

    private static Result loadPosition(Session session, Path file, long wanted) throws IOException {
        Epd record = findRecord(session, file, wanted);
        record.notices().forEach(session.output()::warning);
        session.open(OpenGame.read(PgnGame.from(record.position()), file, true));
        return Result.of(record.toString(), "number", wanted, "operations", record.operations());
    }

    private static Result loadGame(Session session, Path file, long wanted, GameSelection filter) throws IOException {
        PgnEntry entry = GamesCommand.find(filter, wanted);
        OpenGame open = open(session, file, entry, true);
        session.open(open);
        PgnGame game = open.tree();
        int plies = game.end().ply();
        String place =
                plies == 0 ? "It has no moves." : "At its end, after " + game.end() + "; 'goto start' goes back.";
        if (PlayCommands.isAdjourned(game)) {
            place += " To play on against the engine, open it with 'resume'.";
        }
        return Result.of(
                        "Game " + entry.number() + ": " + GamesCommand.heading(game.tags()),
                        "number",
                        entry.number(),
                        "tags",
                        game.tags())
                .and(Result.of(place, "plies", plies));
    }

    /** Reads a file's game, which can then be saved back in its place. */
    static OpenGame open(Session session, Path file, PgnEntry entry, boolean forStudy) throws IOException {
        PgnGame game = entry.gameLeniently();
        game.notices().forEach(session.output()::warning);
        OpenGame open = OpenGame.read(game, file, forStudy);
        open.copies().add(file, entry);
        return open;
    }

    private static Epd findRecord(Session session, Path file, long wanted) throws IOException {
        try (EpdReader reader = EpdReader.open(file)) {
            for (long count = 0; ; count++) {
                session.interrupts().check();
                try {
                    Optional<Epd> record = reader.next();
                    if (record.isEmpty()) {
                        throw new CommandException(file + " has "
                                + (count == 0 ? "no position" : "only " + Text.count(count, "position")));
                    } else if (count + 1 == wanted) {
                        return record.get();
                    }
                } catch (FormatException e) {
                    // A bad record before the wanted one only counts.
                    if (count + 1 == wanted) {
                        throw e;
                    }
                }
            }
        }
    }
}
