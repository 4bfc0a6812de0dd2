package io.github.plyglass.puzzles;

import io.github.plyglass.format.FormatException;
import io.github.plyglass.spi.Implementation;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * Streams the puzzles of a file of any size, in the encodings that {@link io.github.plyglass.format.PgnReader} takes. Not
 * thread-safe, and not for users to implement. The ending of the file's name, before any {@code .gz}, gives its format:
 *
 * <ul>
 *   <li>{@code .csv} is Lichess's table, in which the first move is the error. A header may name the columns, of which
 *       only {@code FEN} and {@code Moves} are needed. With no header they are in Lichess's order.
 *   <li>{@code .pgn} has a game for each puzzle, with a {@code FEN} tag. The main line is the solution, after the error if
 *       that comes first and is marked {@code ?} or {@code ??}.
 *   <li>{@code .epd} has the solution in {@code pv}, or its one move in {@code bm}.
 * </ul>
 */
public interface PuzzleReader extends Closeable {
    /**
     * Opens a file.
     *
     * @throws IllegalArgumentException if its name is of none of the formats
     */
    static PuzzleReader open(Path file) throws IOException {
        return from(Files.newInputStream(file), file.toString());
    }

    /**
     * Reads bytes, and closes them when it is closed. The name gives the format, and error messages begin with it.
     *
     * @throws IllegalArgumentException if the name is of none of the formats; the bytes are then closed
     */
    static PuzzleReader from(InputStream bytes, String name) throws IOException {
        return Implementation.get()
                .puzzles()
                .reader(Objects.requireNonNull(bytes, "bytes"), Objects.requireNonNull(name, "name"));
    }

    /**
     * Returns every puzzle of a file.
     *
     * @throws FormatException at the first bad one
     */
    static List<Puzzle> readAll(Path file) throws IOException {
        List<Puzzle> puzzles = new ArrayList<>();
        try (PuzzleReader reader = open(file)) {
            for (Optional<Puzzle> puzzle = reader.next(); puzzle.isPresent(); puzzle = reader.next()) {
                puzzles.add(puzzle.get());
            }
        }
        return List.copyOf(puzzles);
    }

    /**
     * Returns the next puzzle; empty at the end.
     *
     * @throws FormatException if it is bad; the next call goes on with the one after it
     */
    Optional<Puzzle> next() throws IOException;
}
