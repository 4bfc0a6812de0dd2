package io.github.plyglass.shell.files;

import io.github.plyglass.format.Epd;
import io.github.plyglass.format.EpdWriter;
import io.github.plyglass.format.PgnEntry;
import io.github.plyglass.format.PgnGame;
import io.github.plyglass.format.PgnWriter;
import io.github.plyglass.shell.command.Arguments;
import io.github.plyglass.shell.command.CommandTable;
import io.github.plyglass.shell.command.Completer;
import io.github.plyglass.shell.command.FileKind;
import io.github.plyglass.shell.command.OutputFile;
import io.github.plyglass.shell.command.Result;
import io.github.plyglass.shell.command.Session;
import io.github.plyglass.shell.game.SavedCopies;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** {@code save}. */
final class SaveCommand {
    private static final String APPEND = "--append";

    private SaveCommand() {}

    static void register(CommandTable table) {
        table.add(FileCommands.GROUP, "save")
                .parameters("FILE [--append]")
                .summary("Save the game as PGN, or the position as EPD")
                .help("""
                        The game keeps its tags, comments and variations. In a file that it came from, or was saved to \
                        before, it takes the place of its old copy, and the other games stay as they are. `--append` \
                        adds it to the end of a file.

                        A game against the engine gets the players, the date, the result and the clocks, and `resume` \
                        goes on with it. A game that does not name its opening gets `ECO` and `Opening` tags.

                        A file named `.epd` gets the current position; one named `.gz` is gzipped.""")
                .example("save game.pgn\nsave my-games.pgn --append")
                .completer(Completer.files().or(Completer.words(APPEND)))
                .writes()
                .runs(SaveCommand::save);
    }

    private static Result save(Session session, Arguments arguments) throws IOException {
        boolean append = arguments.flag(APPEND);
        OutputFile output = arguments.output("a file to write").advising("add " + APPEND + " to keep both");
        arguments.end();
        if (append && output.replaces()) {
            throw arguments.error("give --append or --replace, not both");
        }
        String done = FileNames.isEpd(output.path())
                ? savePosition(Epd.of(session.position()), output, append)
                : saveGame(
                        session.openGame().toPgn(session.openings()),
                        session.openGame().copies(),
                        output,
                        append);
        if (!FileNames.isEpd(output.path())) {
            session.openGame().setUnsavedNotes(false);
        }
        return Result.of(done, "file", output.path());
    }

    private static String savePosition(Epd record, OutputFile output, boolean append) throws IOException {
        if (append) {
            output.edit(FileKind.EPD, file -> EpdWriter.standard().append(record, file));
            return "Added the position to " + output;
        }
        output.write(FileKind.EPD, file -> EpdWriter.standard().write(List.of(record), file));
        return "Saved the position to " + output;
    }

    private static String saveGame(PgnGame game, SavedCopies copies, OutputFile output, boolean append)
            throws IOException {
        PgnWriter writer = PgnWriter.standard();
        Path path = output.path();
        Optional<PgnEntry> old = append ? Optional.empty() : copies.findIn(path);
        if (append) {
            output.edit(FileKind.PGN, file -> writer.append(game, file));
        } else if (old.isPresent()) {
            output.edit(FileKind.PGN, file -> writer.replace(old.get(), game, file));
        } else {
            if (copies.wasIn(path)) {
                output.advising(
                        "the file's copy of this game has changed meanwhile, so add " + APPEND + " to keep both");
            }
            output.write(FileKind.PGN, file -> writer.write(List.of(game), file));
        }
        long number = old.map(PgnEntry::number).orElse(Long.MAX_VALUE);
        copies.add(path, number);
        String place = old.isPresent() && number > 1 ? ", as game " + number : "";
        return (append ? "Added" : "Saved") + " the game to " + output + place;
    }
}
