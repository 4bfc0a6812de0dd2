package io.github.plyglass.format;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.spi.Implementation;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * A game as PGN holds it: tags, and a tree of moves with their annotations. Mutable and not thread-safe. Not for users
 * to implement.
 *
 * <pre>{@code
 * PgnGame game = PgnGame.create().setTag("White", "Me");
 * PgnNode e4 = game.root().play("e4");
 * e4.play("e5").addComment("The open game.");
 * e4.play("c5").addNag(PgnNode.INTERESTING_MOVE);     // a variation
 * String pgn = game.toString();
 * }</pre>
 *
 * <p>A game holds only what PGN can say, so parsing {@link #toString()} gives an equal game, within the limits of
 * {@link PgnEntry}. Like two lists, two games are equal while they have the same content.
 *
 * <p>A game that was read keeps the text around it in its file, such as {@code %} lines and a comment before its first
 * tag, and is written with it. That text plays no part in equality.
 */
public interface PgnGame {
    /** Returns a game with no moves, at the starting position of standard chess. */
    static PgnGame create() {
        return from(Position.start());
    }

    /** Returns a game with no moves, at a position. */
    static PgnGame from(Position position) {
        return Implementation.get().format().pgnGame(Objects.requireNonNull(position, "position"));
    }

    /** Returns a game with these moves as its main line, and with the result of their {@link Game#outcome()}, if any. */
    static PgnGame from(Game game) {
        PgnGame pgn = from(game.initialPosition());
        pgn.root().playAll(game.moves());
        game.outcome().ifPresent(outcome -> pgn.setResult(outcome.result()));
        return pgn;
    }

    /**
     * Reads the one game of a text.
     *
     * @throws FormatException if the game is bad, or the text holds none or several
     */
    static PgnGame parse(String text) {
        return Implementation.get().format().parsePgn(Objects.requireNonNull(text, "text"));
    }

    /**
     * Returns an unmodifiable copy of the tags in export order. The first seven are always {@code Event}, {@code Site},
     * {@code Date}, {@code Round}, {@code White}, {@code Black} and {@code Result}, with question marks where unknown;
     * the rest are sorted by name.
     */
    Map<String, String> tags();

    /** Returns the value of a tag, if the game has it. */
    Optional<String> tag(String name);

    /**
     * Sets a tag and returns this game. Line breaks and other control characters become spaces.
     *
     * @throws IllegalArgumentException if the name is not a PGN symbol; if it is {@code FEN}, {@code SetUp} or
     *     {@code Variant}, which follow from the first position; or if it is {@code Result}, and the value is neither
     *     one of the four of {@link #result()} nor a {@linkplain #isForfeit() forfeit}
     */
    PgnGame setTag(String name, String value);

    /**
     * Removes a tag, or makes one of the first seven unknown, and returns this game.
     *
     * @throws IllegalArgumentException for a name that {@link #setTag} refuses
     */
    PgnGame removeTag(String name);

    /** Returns {@code 1-0}, {@code 0-1}, {@code 1/2-1/2}, or {@code *} if the game goes on or its result is unknown. */
    String result();

    /**
     * Tells whether the {@code Result} tag is a forfeit as tournaments write it, such as {@code +/-}, {@code -:+},
     * {@code 1F-0F}, {@code 0-1 ff} or {@code 0-0}. The tag keeps that spelling, and {@link #result()} says who won; it
     * is {@code *} if the two scores make less than a point.
     */
    boolean isForfeit();

    /**
     * Returns a sentence, with its place in the file, for each thing that was mended when the game was read, such as
     * impossible castling rights. They are no part of the game's content.
     */
    List<String> notices();

    /**
     * Sets the result and returns this game.
     *
     * @throws IllegalArgumentException unless it is one of the four of {@link #result()}
     */
    PgnGame setResult(String result);

    /** Returns the node before the first move. Its comments are those on the game as a whole. */
    PgnNode root();

    /** Returns the last node of the main line; the root if there are no moves. */
    PgnNode end();

    /** Returns the nodes of the main line without the root, as an unmodifiable copy. */
    List<PgnNode> mainLine();

    /** Returns the moves of the main line, as an unmodifiable copy. A null move is {@link Move#NULL}. */
    List<Move> moves();

    /** Returns the game in export format, as {@link PgnWriter#standard()} writes it, with a blank line after it. */
    @Override
    String toString();
}
