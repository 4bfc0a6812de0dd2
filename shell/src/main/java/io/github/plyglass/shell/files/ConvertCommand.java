package io.github.plyglass.shell.files;

import io.github.plyglass.chess.Game;
import io.github.plyglass.format.PgnConverter;
import io.github.plyglass.format.PgnGame;
import io.github.plyglass.format.PgnWriter;
import io.github.plyglass.games.BookBuilder;
import io.github.plyglass.games.GameCollection;
import io.github.plyglass.games.Repertoire;
import io.github.plyglass.shell.command.Arguments;
import io.github.plyglass.shell.command.CommandException;
import io.github.plyglass.shell.command.CommandTable;
import io.github.plyglass.shell.command.Completer;
import io.github.plyglass.shell.command.FileKind;
import io.github.plyglass.shell.command.OutputFile;
import io.github.plyglass.shell.command.Result;
import io.github.plyglass.shell.command.Session;
import io.github.plyglass.shell.command.Text;
import io.github.plyglass.shell.games.GameReading;
import io.github.plyglass.shell.games.GameSelection;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** {@code convert}, and the settings of one run of it. */
final class ConvertCommand {
    private static final int BOOK_PLIES = 40;
    private static final List<String> OPTIONS =
            List.of("--no-annotations", "--no-variations", "--final", "--merge", "plies", "min-games");

    private final PgnWriter writer;
    private final boolean onlyFinal;
    private final boolean merges;
    private final GameSelection selection;
    private final OutputFile target;
    private final boolean isBook;
    private final boolean isEpd;
    private int plies;
    private int fewestGames = 1;
    private long written;

    static void register(CommandTable table) {
        table.add(FileCommands.GROUP, "convert")
                .parameters(
                        "IN OUT [FILTER...] [--unique] [--no-annotations] [--no-variations] [--final] [--merge] [plies N] [min-games N]")
                .summary("Turn games into clean PGN, EPD, one tree or a book")
                .help("""
                        Checks every move and writes UTF-8 in export format. It reads the files and takes the filters of
                        `games`. `--unique` keeps only the best annotated copy of a game that is there twice.

                        An output named `.epd` gets every position of each main line, or with `--final` only the last.
                        One named `.gz` is gzipped; other archives are not written. `--merge` writes one tree of all the
                        games, or of their first `plies N`, with their comments and each position once.

                        An output named `.bin` is a Polyglot book of the first 40 plies, or `plies N`. With `min-games N`
                        it has only the moves that were played so often.

                        Bad games are named on standard error and left out. The good ones are written, and the command
                        then fails.""")
                .example(
                        "convert download.pgn.zst clean.pgn rating 2200+ --unique\nconvert openings.pgn openings.epd --final\nconvert masters.pgn book.bin plies 20 min-games 3")
                .completer(GameSelection.completer(2, Completer.words(OPTIONS.toArray(String[]::new))))
                .writes()
                .runs((session, arguments) -> new ConvertCommand(session, arguments).run());
    }

    private ConvertCommand(Session session, Arguments arguments) throws IOException {
        writer = PgnWriter.standard()
                .withAnnotations(!arguments.flag("--no-annotations"))
                .withVariations(!arguments.flag("--no-variations"));
        onlyFinal = arguments.flag("--final");
        merges = arguments.flag("--merge");
        selection = GameSelection.ofFile(session, arguments);
        target = selection.output(arguments);
        isBook = target.toString().toLowerCase(Locale.ROOT).endsWith(".bin");
        isEpd = FileNames.isEpd(target.path());
        plies = isBook ? BOOK_PLIES : Game.MAX_PLIES;
        while (arguments.hasNext()) {
            if (arguments.accept("plies")) {
                require(isBook || merges, "plies needs --merge, or an output named .bin");
                plies = arguments.integer("a number of plies", 1, Game.MAX_PLIES);
            } else if (arguments.accept("min-games")) {
                require(isBook, "min-games needs an output named .bin");
                fewestGames = arguments.integer("a number of games", 1, Integer.MAX_VALUE);
            } else if (!selection.read(arguments)) {
                throw arguments.unexpected(GameSelection.KEYWORDS);
            }
        }
        require(!onlyFinal || isEpd, "--final needs an output named .epd");
        require(!merges || !(isEpd || isBook), "--merge writes PGN, which " + target + " cannot hold");
    }

    private static void require(boolean holds, String problem) {
        if (!holds) {
            throw CommandException.usage(problem);
        }
    }

    private Result run() throws IOException {
        target.requireKind(isBook ? FileKind.BOOK : isEpd ? FileKind.EPD : FileKind.PGN);
        try (GameReading reading = selection.open()) {
            GameCollection games = reading.games();
            Result result = isBook ? writeBook(games) : merges ? writeTree(games) : writeGames(games);
            long copies = reading.duplicates();
            Result counts = Result.ofFields("duplicates", copies);
            if (copies > 0) {
                counts = counts.and(Result.of("Dropped " + Text.count(copies, "duplicate")));
            }
            return isBook || merges
                    ? withoutBadGames(counts.and(result), reading.badGames())
                    : written(counts, written, reading.badGames(), target.path());
        }
    }

    private Result writeGames(GameCollection games) throws IOException {
        PgnConverter converter =
                onlyFinal ? PgnConverter.toFinalEpd() : isEpd ? PgnConverter.toEpd() : PgnConverter.toPgn(writer);
        target.write(isEpd ? FileKind.EPD : FileKind.PGN, to -> written = games.convert(converter, to));
        return Result.none();
    }

    private Result writeBook(GameCollection games) throws IOException {
        try (BookBuilder book = BookBuilder.create()) {
            book.add(games, plies);
            target.write(FileKind.BOOK, to -> written = book.write(to, fewestGames));
            if (written == 0) {
                String often = fewestGames == 1 ? "" : " in " + Text.count(fewestGames, "game");
                throw new CommandException(
                        "no move was played" + often + " and scored, so " + target + " was not written");
            }
            String line =
                    "Wrote a book of " + Text.count(written, "move") + " from " + Text.count(book.games(), "game");
            return Result.of(line + " to " + target, "games", book.games(), "moves", written);
        }
    }

    private Result writeTree(GameCollection games) throws IOException {
        Repertoire merged = Repertoire.of(games, plies);
        if (merged.positions() == 0) {
            throw new CommandException("there is no game to merge, so " + target + " was not written");
        }
        List<PgnGame> trees = merged.toPgn();
        target.write(FileKind.PGN, to -> writer.write(trees, to));
        String line = "Wrote " + Text.count(trees.size(), "tree") + " of " + Text.count(merged.positions(), "position");
        return Result.of(line + " to " + target, "games", trees.size(), "positions", merged.positions());
    }

    static Result withoutBadGames(Result done, long bad) {
        Result result = done.and(Result.ofFields("bad", bad));
        if (bad > 0) {
            throw new CommandException("left out " + Text.count(bad, "bad game")).after(result);
        }
        return result;
    }

    /** Adds to a result how many games were written, and fails if games were left out. */
    static Result written(Result before, long good, long bad, Path output) {
        Result counts = before.and(Result.ofFields("games", good, "bad", bad));
        if (good == 0 && bad > 0) {
            throw new CommandException("there is no good game, so " + output + " was not written").after(counts);
        }
        return withoutBadGames(counts.and(Result.of("Wrote " + Text.count(good, "game") + " to " + output)), bad);
    }
}
