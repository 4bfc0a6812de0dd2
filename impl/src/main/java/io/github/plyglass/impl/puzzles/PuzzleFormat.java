package io.github.plyglass.impl.puzzles;

import io.github.plyglass.format.FormatException;
import io.github.plyglass.puzzles.Puzzle;
import io.github.plyglass.puzzles.PuzzleReader;
import java.io.IOException;
import java.io.InputStream;
import java.util.Locale;

/** A kind of file that holds puzzles. */
interface PuzzleFormat {
    /** Returns the format that a file's name asks for. A second ending says how the file is packed. */
    static PuzzleFormat of(String name) {
        String ending = name.toLowerCase(Locale.ROOT).replaceFirst("(?s).*\\.(csv|tsv|pgn|epd)(\\.\\w+)?$", "$1");
        return switch (ending) {
            case "csv", "tsv" -> new CsvPuzzles();
            case "pgn" -> new PgnPuzzles();
            case "epd" -> new EpdPuzzles();
            default ->
                throw new IllegalArgumentException(
                        "the name of a file of puzzles ends in .csv, .pgn or .epd, and " + name + " does not");
        };
    }

    /** Returns the error for a record that makes no puzzle. */
    static FormatException fault(String name, long line, RuntimeException cause) {
        FormatException fault = new FormatException(name + ", line " + line + ": " + cause.getMessage(), line, 0, "");
        fault.initCause(cause);
        return fault;
    }

    PuzzleReader reader(InputStream bytes, String name);

    void write(Iterable<Puzzle> puzzles, Appendable out) throws IOException;
}
