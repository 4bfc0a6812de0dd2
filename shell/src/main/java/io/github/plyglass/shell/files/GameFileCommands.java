package io.github.plyglass.shell.files;

import io.github.plyglass.format.Epd;
import io.github.plyglass.format.EpdReader;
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
import io.github.plyglass.shell.command.Text;
import io.github.plyglass.shell.command.Values;
import io.github.plyglass.shell.core.GameView;
import io.github.plyglass.shell.core.PlayCommands;
import io.github.plyglass.shell.game.OpenGame;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** {@code games} and {@code load}. */
final class GameFileCommands {
    private static final int USUAL_LISTING = 20;

    private GameFileCommands() {}

    static void register(CommandTable table) {
        Completer fileThenFilter = (session, before, typed) ->
                before.isEmpty() ? Completer.files().complete(session, before, typed) : GameFilter.KEYWORDS;
        table.add(FileCommands.GROUP, "games")
                .parameters("FILE [FILTER...] [limit N]")
                .summary("List the games of a PGN file")
                .help("""
                        Counts the games that match and lists the first 20, or `limit N`. Only their tags are read.

                        A filter is `white TEXT`, `black TEXT`, `player TEXT`, `event TEXT` or `tag NAME TEXT`. It
                        matches a tag that holds the text, in any case.""")
                .example("games masters.pgn player morphy tag Date 1858")
                .completer(fileThenFilter)
                .runs(GameFileCommands::list);
        table.add(FileCommands.GROUP, "load")
                .parameters("FILE [N] [FILTER...]")
                .summary("Load a game from a PGN file, or a position from an EPD file")
                .help("""
                        Loads the first game, or the Nth, of those that match the filters of `games`, and goes to its
                        last move. Step through it with `goto`, `next` and `prev`. The file may be of any size.

                        From a file named `.epd` or `.fen` it loads the Nth position.""")
                .example("load masters.pgn 12\nload masters.pgn white morphy black anderssen")
                .completer(fileThenFilter)
                .runs(GameFileCommands::load);
    }

    private static Result list(Session session, Arguments arguments) throws IOException {
        Path file = arguments.path("a PGN file");
        GameFilter filter = new GameFilter();
        int limit = USUAL_LISTING;
        while (arguments.hasNext()) {
            if (arguments.accept("limit")) {
                limit = arguments.integer("a number of games", 0, 1_000_000);
            } else if (!filter.read(arguments)) {
                throw arguments.unexpected(GameFilter.KEYWORDS);
            }
        }
        List<Map<String, Object>> games = new ArrayList<>();
        long count = 0;
        try (PgnReader reader = PgnReader.open(file)) {
            for (PgnEntry entry : reader) {
                session.interrupts().check();
                if (filter.matches(entry, session.output()) && ++count <= limit) {
                    try {
                        session.output()
                                .line(Text.right(Long.toString(entry.number()), 6) + "  " + heading(entry.tags()));
                        games.add(Values.object("number", entry.number(), "tags", entry.tags()));
                    } catch (FormatException e) {
                        session.output().warning(String.valueOf(e.getMessage()));
                    }
                }
            }
        }
        if (games.isEmpty() && count > 0 && count <= limit) {
            throw new CommandException(file + " has no game that can be read");
        }
        String shown = count > limit ? ", of which the first " + limit + " are shown" : "";
        return Result.of(Text.count(count, "game") + shown, "count", count, "games", games);
    }

    private static String heading(Map<String, String> tags) {
        StringBuilder heading = new StringBuilder(tags.getOrDefault("White", "?")
                        .strip() + " - " + tags.getOrDefault("Black", "?").strip());
        for (String name : List.of("Event", "Date", "Result")) {
            String value = tags.getOrDefault(name, "?");
            heading.append(value.isBlank() || value.startsWith("?") ? "" : ", " + value);
        }
        return Text.printable(heading.toString());
    }

    private static Result load(Session session, Arguments arguments) throws IOException {
        Path file = arguments.path("a PGN or EPD file");
        GameFilter filter = new GameFilter();
        long wanted = 1;
        while (arguments.hasNext()) {
            if (arguments.accept("game") || arguments.peek().matches("-?\\d.*")) {
                wanted = arguments.count("a game's number", 1, Long.MAX_VALUE);
            } else if (FileNames.isEpd(file) || !filter.read(arguments)) {
                throw arguments.unexpected(FileNames.isEpd(file) ? List.of() : GameFilter.KEYWORDS);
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

    private static Result loadGame(Session session, Path file, long wanted, GameFilter filter) throws IOException {
        PgnEntry entry = findGame(session, file, wanted, filter);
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
                        "Game " + entry.number() + ": " + heading(game.tags()),
                        "number",
                        entry.number(),
                        "tags",
                        game.tags())
                .and(Result.of(place, "plies", plies));
    }

    /** Reads a file's game, which can then be saved back in its place. */
    static OpenGame open(Session session, Path file, PgnEntry entry, boolean forStudy) throws IOException {
        PgnGame game = entry.game();
        game.notices().forEach(session.output()::warning);
        OpenGame open = OpenGame.read(game, file, forStudy);
        open.copies().add(file, entry);
        return open;
    }

    static PgnEntry findGame(Session session, Path file, long wanted, GameFilter filter) throws IOException {
        long count = 0;
        try (PgnReader reader = PgnReader.open(file)) {
            for (PgnEntry entry : reader) {
                session.interrupts().check();
                if (filter.matches(entry, session.output()) && ++count == wanted) {
                    return entry;
                }
            }
        }
        throw tooFew(file, count, filter.isEmpty() ? "game" : "matching game");
    }

    private static Epd findRecord(Session session, Path file, long wanted) throws IOException {
        try (EpdReader reader = EpdReader.open(file)) {
            for (long count = 0; ; count++) {
                session.interrupts().check();
                try {
                    Optional<Epd> record = reader.next();
                    if (record.isEmpty()) {
                        throw tooFew(file, count, "position");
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

    private static CommandException tooFew(Path file, long count, String noun) {
        return new CommandException(file + " has " + (count == 0 ? "no " + noun : "only " + Text.count(count, noun)));
    }
}
