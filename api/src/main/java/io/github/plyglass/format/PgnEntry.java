package io.github.plyglass.format;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.PieceLetters;
import io.github.plyglass.chess.Position;
import java.io.Serializable;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * The text of one game in a PGN file, parsed only as far as it is asked. Immutable and thread-safe, so that one thread
 * can read a file while others parse it. Not for users to implement.
 *
 * <p>Each method that parses does so anew, and throws a {@link FormatException} that names the file, the game, the line
 * and the column. A game is limited to 8 MiB, to 200,000 moves with its variations, to 20,000 plies in a line and to
 * variations nested 1,000 deep.
 *
 * <p>An entry is serializable so that it can be sent to another machine with the same version of the library; that is
 * no format to store.
 */
public interface PgnEntry extends Serializable {
    /** Returns the place of the game in its file, counted from 1. Bad games count too. */
    long number();

    /** Returns the line on which the game begins, counted from 1. */
    long line();

    /**
     * Returns the number of bytes before the game, from which {@link PgnReader#open(java.nio.file.Path, long)} reads it
     * again. They are counted after unpacking, and text in UTF-16 or a named charset is counted as UTF-8.
     */
    long offset();

    /** Returns the game as it stands in the file; empty if it was too long or damaged to be read. */
    String text();

    /**
     * Reads only the tags, and returns them in the file's order, with none added.
     *
     * @throws FormatException if a tag is malformed
     */
    Map<String, String> tags();

    /**
     * Returns the result as {@link PgnGame#result()} does. The moves are read only if the tag leaves it open.
     *
     * @throws FormatException if what is read is wrong
     */
    String result();

    /**
     * Returns a player's rating; empty if its tag is missing, is 0 or holds no number.
     *
     * @throws FormatException if a tag is malformed
     */
    OptionalInt rating(Color color);

    /**
     * Returns the date in the {@code Date} tag, or else in {@code UTCDate}; empty if neither has a year.
     *
     * @throws FormatException if a tag is malformed
     */
    Optional<PgnDate> date();

    /**
     * Reads the position that the game starts from, as {@link Position#readFen(String)} does. If the castling rights may
     * be stale or Chess960's and no tag says which, the moves are read too: it is Chess960 if they are legal only there.
     *
     * @throws FormatException if a tag is malformed, the FEN is bad, or the variant is not chess or Chess960
     */
    Position initialPosition();

    /**
     * Reads and checks only the main line. A null move is {@link Move#NULL}.
     *
     * @throws FormatException if anything outside the variations is wrong
     */
    List<Move> moves();

    /**
     * Reads and checks the whole game, and returns a new tree.
     *
     * @throws FormatException if anything is wrong
     */
    PgnGame game();

    /**
     * As {@link #game()}, but a move in a variation that is illegal, ambiguous or malformed is no error. The rest of that
     * variation becomes a comment, and {@link PgnGame#notices()} names the place and the cause.
     *
     * @throws FormatException if anything else is wrong
     */
    PgnGame gameLeniently();

    /**
     * As {@link #game()}, for moves that are written with another language's piece letters.
     *
     * @throws FormatException if anything is wrong
     */
    PgnGame gameWith(PieceLetters letters);
}
