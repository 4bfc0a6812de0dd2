package io.github.plyglass.shell.puzzles;

import io.github.plyglass.puzzles.Puzzle;
import io.github.plyglass.puzzles.PuzzleCoach;
import io.github.plyglass.shell.command.CommandException;
import io.github.plyglass.shell.command.FileKind;
import io.github.plyglass.shell.command.OutputFile;
import io.github.plyglass.shell.command.Progress;
import io.github.plyglass.shell.command.Session;
import io.github.plyglass.shell.command.Text;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Locale;

/** A file of puzzles that is to be written, in the format that its name asks for. */
record PuzzleOutput(OutputFile file, FileKind kind) {
    /** Fails now if the file could not be written, so that no long work is done in vain. */
    static PuzzleOutput of(OutputFile file) throws IOException {
        String ending = file.toString().toLowerCase(Locale.ROOT).replaceFirst("(?<!html?)\\.gz$", "");
        FileKind kind = switch (ending.substring(ending.lastIndexOf('.') + 1)) {
            case "csv" -> FileKind.PUZZLES;
            case "pgn" -> FileKind.PGN;
            case "epd" -> FileKind.EPD;
            case "html", "htm" -> FileKind.PAGE;
            default ->
                throw CommandException.usage(
                        "the name of the output ends in .csv, .pgn, .epd or .html, and " + file + " does not");
        };
        if (!Files.isDirectory(file.path().toAbsolutePath().resolveSibling(""))) {
            throw new CommandException(file + ": its folder does not exist");
        }
        file.requireKind(kind);
        if (kind == FileKind.PGN) {
            file.requireEach(entry -> entry.tags().containsKey("PuzzleId"));
        }
        return new PuzzleOutput(file, kind);
    }

    void write(Session session, List<Puzzle> puzzles, PuzzleCoach coach) throws IOException {
        file.write(kind, path -> {
            if (kind != FileKind.PAGE) {
                Puzzle.write(puzzles, path);
                return;
            }
            try (Progress bar = session.output().progress("Checking every move", puzzles.size())) {
                bar.update(0, "");
                coach.writeHtml(puzzles, path, share -> bar.update(Math.round(share * puzzles.size()), ""));
            } catch (InterruptedException e) {
                throw new InterruptedIOException();
            }
        });
    }

    /** Keeps what a run that was cut short has found, if that replaces nothing and takes no time. */
    void rescue(Session session, List<Puzzle> puzzles) throws IOException {
        if (!puzzles.isEmpty() && kind != FileKind.PAGE && Files.notExists(file.path())) {
            // A thread that is marked as interrupted cannot write a file.
            Thread.interrupted();
            Puzzle.write(puzzles, file.path());
            session.output().warning(file + " has the " + Text.count(puzzles.size(), "puzzle") + " found so far.");
        }
    }
}
