package io.github.plyglass.puzzles;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.spi.Implementation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * A position with a solution. The side to move is the solver. Immutable and thread-safe; equal if all that it was made or
 * read with is. Not for users to implement.
 *
 * <p>A <em>ply</em> here is an index into the {@link #solution()}, so the solver's turns are 0, 2, 4 and so on.
 */
public interface Puzzle {
    /**
     * Returns a puzzle in a game's current position. The game's last move, if it has one, is the error that allows it.
     *
     * @throws IllegalArgumentException unless the solution is legal, and begins and ends with a move of the solver's
     */
    static Puzzle of(Game game, List<Move> solution) {
        return Implementation.get().puzzles().puzzle(Objects.requireNonNull(game, "game"), List.copyOf(solution));
    }

    /**
     * Replaces a file, whatever it holds, with some puzzles. Its name chooses the format, as for {@link PuzzleReader}.
     * A puzzle that was neither found nor read with a rating is written without one.
     *
     * @throws IllegalArgumentException if the name is of no such format, or if a puzzle for CSV lacks its error
     */
    static void write(Iterable<Puzzle> puzzles, Path file) throws IOException {
        Implementation.get()
                .puzzles()
                .write(Objects.requireNonNull(puzzles, "puzzles"), Objects.requireNonNull(file, "file"));
    }

    /** Returns the name that a file gave it, or else one that follows from its position. */
    String id();

    /** Returns a game whose one move is the error, and which has no move if that is not known. */
    Game game();

    /** Returns the position that the solver sees. */
    default Position position() {
        return game().position();
    }

    /** Returns the solver's moves, with the best defence between them. */
    List<Move> solution();

    /**
     * Returns the themes, spelt as Lichess spells them: the {@linkplain io.github.plyglass.chess.Motif motifs}, the phase,
     * the length, and any mate. They are a file's, or else are found from the solution.
     */
    List<String> themes();

    /**
     * Returns how hard it is, on the scale of Lichess's puzzles. It is a file's, or else is estimated from how many people
     * of several ratings would find each move, which takes some tens of milliseconds.
     */
    int rating();

    /** Returns words that name its game, and end in the game's web address if that is known. They may be empty. */
    String source();

    /** Returns what else is known: the tags that name its game, and Lichess's other columns. */
    Map<String, String> tags();

    /** Returns the move that was played in the position, if that is known. */
    Optional<Move> playedInGame();

    /**
     * Returns three English sentences that give a move away in steps: the idea, the piece, and the move.
     *
     * @throws IllegalArgumentException unless the ply is a turn of the solver's
     */
    List<String> hints(int ply);
}
