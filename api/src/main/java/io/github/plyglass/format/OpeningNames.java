package io.github.plyglass.format;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Position;
import io.github.plyglass.spi.Implementation;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * Names openings by position, so that the order of the moves does not matter. Immutable and thread-safe. Not for users
 * to implement.
 *
 * <pre>{@code
 * Game game = Game.start().playAll("e4", "c5", "Nf3", "d6", "d4", "cxd4", "Nxd4", "Nf6", "Nc3", "a6");
 * Optional<Opening> opening = OpeningNames.builtIn().find(game);   // B90 Sicilian Defence: Najdorf Variation
 * }</pre>
 */
public interface OpeningNames {
    /** Returns the built-in list of the openings and main lines that club players know. Later versions may revise it. */
    static OpeningNames builtIn() {
        return Implementation.get().format().builtInOpeningNames();
    }

    /**
     * Reads a list from a file, or from all the {@code .tsv} and {@code .pgn} files of a folder in the order of their
     * names. If a position is named twice, the first name counts. There are two formats:
     *
     * <ul>
     *   <li>A table with tabs between its columns, as Lichess's chess-openings are. The header names the columns
     *       {@code eco}, {@code name} and {@code pgn}; others are ignored.
     *   <li>PGN, as pgn-extract's {@code eco.pgn} is, with one game for each opening. Its tags are {@code ECO},
     *       {@code Opening} and perhaps {@code Variation} and {@code SubVariation}.
     * </ul>
     *
     * @throws FormatException if a line is not legal, or a file names no opening
     */
    static OpeningNames read(Path fileOrFolder) throws IOException {
        if (!Files.isDirectory(fileOrFolder)) {
            Sources.check(fileOrFolder);
        }
        try {
            return Implementation.get().format().readOpeningNames(fileOrFolder);
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    /** Returns the openings in the order of the list, one for each position that has a name. */
    List<Opening> openings();

    /** Returns the name of exactly this position, if it has one. The move counters do not matter. */
    Optional<Opening> find(Position position);

    /**
     * Returns a game's opening, which is that of its last position that lies on a listed line. A position with no name of
     * its own has the last name before it on that line, in whatever order the game's moves came.
     */
    Optional<Opening> find(Game game);
}
