package io.github.plyglass.format;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.chess.Square;
import io.github.plyglass.spi.Implementation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;

/**
 * A picture of a position, as self-contained SVG. A king in check is marked. Immutable and thread-safe. Not for users
 * to implement.
 *
 * <pre>{@code
 * BoardSvg.of(game).withBottom(Color.BLACK).withArrow(Square.G8, Square.F6).write(Path.of("board.svg"));
 * }</pre>
 */
public interface BoardSvg {
    /** Returns a picture 400 pixels wide, with coordinates and with White at the bottom. */
    static BoardSvg of(Position position) {
        return Implementation.get().format().boardSvg(Objects.requireNonNull(position, "position"));
    }

    /** Returns a picture of a game's current position, with its last move marked. */
    static BoardSvg of(Game game) {
        return of(game.position()).withLastMove(game.lastMove().orElse(Move.NULL));
    }

    /** Returns a picture of a node's position, with its move, its arrows and its marked squares. */
    static BoardSvg of(PgnNode node) {
        BoardSvg picture = of(node.position()).withLastMove(node.move().orElse(Move.NULL));
        for (MarkedSquare mark : node.markedSquares()) {
            picture = picture.withMarkedSquare(mark);
        }
        for (Arrow arrow : node.arrows()) {
            picture = picture.withArrow(arrow);
        }
        return picture;
    }

    /** Returns this picture with one more arrow, in its colour. */
    default BoardSvg withArrow(Arrow arrow) {
        return withArrow(arrow.from(), arrow.to(), arrow.color().rgb());
    }

    /** Returns this picture with a ring on a square. */
    default BoardSvg withMarkedSquare(MarkedSquare mark) {
        return withArrow(mark.square(), mark.square(), mark.color().rgb());
    }

    /** Returns this picture with the two squares of a move marked, or none for {@link Move#NULL}. */
    BoardSvg withLastMove(Move move);

    /** Returns this picture with a green arrow for a move, or as it is for {@link Move#NULL}. */
    default BoardSvg withArrow(Move move) {
        return move.isNull() ? this : withArrow(move.from(), move.to());
    }

    /** Returns this picture with one more arrow, a green one. From a square to itself it is a ring. */
    default BoardSvg withArrow(Square from, Square to) {
        return withArrow(from, to, MarkColor.GREEN.rgb());
    }

    /**
     * Returns this picture with one more arrow, in a colour given as {@code 0xRRGGBB}.
     *
     * @throws IllegalArgumentException if the colour has more than 24 bits
     */
    BoardSvg withArrow(Square from, Square to, int rgb);

    /** Returns this picture as a side sees it. */
    BoardSvg withBottom(Color side);

    /** Returns this picture with or without the names of files and ranks. */
    BoardSvg withCoordinates(boolean coordinates);

    /**
     * Returns this picture with a width and height in pixels.
     *
     * @throws IllegalArgumentException unless the size is positive
     */
    BoardSvg withSize(int pixels);

    /** Returns this picture with a title, for tooltips and screen readers, in place of the FEN. Any text is safe. */
    BoardSvg withTitle(String title);

    /** Replaces a file, whatever it holds, with the picture. */
    void write(Path file) throws IOException;

    /** Returns the {@code svg} element, which is a whole file and may also stand inside HTML. */
    @Override
    String toString();
}
