package io.github.plyglass.shell.games;

import io.github.plyglass.format.PgnEntry;
import io.github.plyglass.format.PgnReader;
import io.github.plyglass.games.GameIndex;
import io.github.plyglass.games.GameList;
import io.github.plyglass.shell.command.Arguments;
import io.github.plyglass.shell.command.CommandException;
import io.github.plyglass.shell.command.CommandTable;
import io.github.plyglass.shell.command.Completer;
import io.github.plyglass.shell.command.Result;
import io.github.plyglass.shell.command.Session;
import io.github.plyglass.shell.command.Text;
import io.github.plyglass.shell.command.Values;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** {@code games} and {@code index}, and how any command finds and names one game of a file. */
public final class GamesCommand {
    private static final int USUAL_LISTING = 20;

    private GamesCommand() {}

    public static void register(Explorer explorer, CommandTable table, String group) {
        table.add(group, "games")
                .parameters("FILE [FILTER...] [limit N]")
                .summary("List the games of a PGN file")
                .help("""
                        Counts the games that match and lists the first 20, or `limit N`. Bad games are named and left
                        out. The file may be packed as .gz, .zip, .zst, .bz2 or .xz, and `-` is standard input.

                        A game must match every FILTER. In texts, case and accents do not matter and a part is enough.

                          player NAME         also white NAME, black NAME; the starts of its words, in any order
                          rating 2000-2200    both players; also 2000+, '<1500'
                          date 2024           also 2020-2024, 2024.05, 2024.05.31+
                          result 1-0          also 0-1, draw; after a player, win or loss
                          timecontrol blitz   also bullet, rapid, classical, correspondence, 180+2
                          eco B20-B99         also B90, B2
                          opening NAME        in the tags, or as `opening` names the moves
                          event TEXT
                          tag NAME TEXT       any tag; also a comparison, as tag WhiteElo '>2000'
                          position            the one on the board, by any move order; also position e4 c5, fen FEN
                          material KRPvKR     at any point of the game, for either colour
                          --unique            keep only the best annotated copy of each game""")
                .example("games masters.pgn player morphy date 1858\ngames twic.zip material KRPvKR rating 2500+")
                .completer(GameSelection.completer(1, Completer.words("limit")))
                .runs(GamesCommand::list);
        table.add(group, "index")
                .parameters("FILE")
                .summary("Make later questions about a PGN file fast")
                .help("""
                        Writes FILE.plyx, which `games`, `explore`, `load` and the other commands then use by
                        themselves. It changes no answer, and can be deleted at any time. The PGN file must not be
                        packed, and is never changed. After games were appended, `index` reads only the new ones.""")
                .example("index masters.pgn")
                .completer(Completer.files())
                .runs(GamesCommand::index);
        ExploreCommand.register(explorer, table, group);
        RepertoireCommand.register(table, group);
    }

    private static Result list(Session session, Arguments arguments) throws IOException {
        GameSelection selection = GameSelection.ofFile(session, arguments);
        int limit = selection.readAllAndLimit(arguments, USUAL_LISTING);
        GameList found;
        try (GameReading reading = selection.open()) {
            found = reading.games().list(limit);
            reading.requireAGoodGame();
        }
        List<Map<String, Object>> games = new ArrayList<>();
        for (PgnEntry entry : found.games()) {
            Map<String, String> tags = entry.tags();
            session.output().line(Text.right(Long.toString(entry.number()), 6) + "  " + heading(entry, tags));
            games.add(Values.object("number", entry.number(), "tags", tags));
        }
        String shown = found.count() > limit && limit > 0
                ? ", of which the first " + (limit == 1 ? "is" : limit + " are") + " shown"
                : "";
        return Result.of(Text.count(found.count(), "game") + shown, "count", found.count(), "games", games);
    }

    private static Result index(Session session, Arguments arguments) throws IOException {
        Path file = arguments.path("a PGN file");
        arguments.end();
        GameIndex index;
        try (GameReading reading = GameSelection.of(session, file).open()) {
            index = GameIndex.update(file, reading);
        }
        String news = index.addedGames() == index.games()
                ? ""
                : index.addedGames() == 0
                        ? ", and is up to date"
                        : ", " + Text.count(index.addedGames()) + " of them new";
        String bad = index.badGames() == 0 ? "" : "; it leaves out " + Text.count(index.badGames(), "bad game");
        return Result.of(index.file() + " has " + Text.count(index.games(), "game") + news + bad)
                .and(Result.ofFields(
                        "games",
                        index.games(),
                        "added",
                        index.addedGames(),
                        "bad",
                        index.badGames(),
                        "file",
                        index.file()));
    }

    /** Returns the heading of a game whose result may stand only after its moves. */
    static String heading(PgnEntry game, Map<String, String> tags) {
        Map<String, String> shown = new HashMap<>(tags);
        if (!game.result().equals("*")) {
            shown.put("Result", game.result());
        }
        return heading(shown);
    }

    /** Returns a game's players, event, date and result, on one line that is safe to print. */
    public static String heading(Map<String, String> tags) {
        StringBuilder heading = new StringBuilder(tags.getOrDefault("White", "?")
                        .strip() + " - " + tags.getOrDefault("Black", "?").strip());
        for (String name : List.of("Event", "Date", "Result")) {
            String value = tags.getOrDefault(name, "?");
            heading.append(value.isBlank() || value.startsWith("?") ? "" : ", " + value);
        }
        return Text.printable(heading.toString());
    }

    /** Returns the Nth game that matches. With no filter, that is its number in the file, where bad games count too. */
    public static PgnEntry find(GameSelection selection, long wanted) throws IOException {
        long count = 0;
        try (GameReading reading = selection.open()) {
            if (selection.isWholeFile()) {
                Optional<PgnEntry> game = reading.games().game(wanted);
                if (game.isPresent()) {
                    return game.get();
                }
                count = reading.passedGames();
            } else {
                try (PgnReader reader = reading.games().reader()) {
                    for (PgnEntry entry : reader) {
                        if (++count == wanted) {
                            return entry;
                        }
                    }
                }
            }
        }
        String noun = selection.isWholeFile() ? "game" : "matching game";
        throw new CommandException(
                selection + " has " + (count == 0 ? "no " + noun : "only " + Text.count(count, noun)));
    }
}
