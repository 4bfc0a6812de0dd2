package io.github.plyglass.shell.command;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Piece;
import io.github.plyglass.chess.Position;
import io.github.plyglass.chess.Square;
import io.github.plyglass.format.MarkColor;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Draws a position: in colour with chess symbols where the screen can, and otherwise in ASCII. */
public final class BoardPicture {
    // Colours of the 256-colour palette.
    private static final int LIGHT = 180;
    private static final int DARK = 137;
    private static final int LIGHT_MOVED = 143;
    private static final int DARK_MOVED = 101;
    private static final int CHECK = 167;
    private static final int WHITE_PIECE = 231;
    private static final int BLACK_PIECE = 16;
    private static final Map<MarkColor, Integer> MARKS =
            Map.of(MarkColor.GREEN, 71, MarkColor.RED, 174, MarkColor.YELLOW, 178, MarkColor.BLUE, 68);
    private static final int OTHER_MARK = 245;

    private BoardPicture() {}

    /** Returns nine lines. The last move, if there is one, and a king in check stand out in colour. A REPL with no colour has the last move in brackets. */
    public static String of(Position position, Optional<Move> lastMove, boolean flipped, Screen screen) {
        return of(position, lastMove, Map.of(), flipped, screen);
    }

    /** As the other {@code of}, with some squares marked. With no colour, they have the brackets if there are any. */
    public static String of(
            Position position, Optional<Move> lastMove, Map<Square, MarkColor> marks, boolean flipped, Screen screen) {
        StringBuilder text = new StringBuilder();
        StringBuilder files = new StringBuilder("  ");
        for (int row = 0; row < 8; row++) {
            int rank = flipped ? row : 7 - row;
            text.append(rank + 1).append(' ');
            boolean inBrackets = false;
            for (int column = 0; column < 8; column++) {
                Square square = Square.of(flipped ? 7 - column : column, rank);
                if (screen.hasColor()) {
                    text.append(coloured(position, square, lastMove, marks.get(square), screen.hasUnicode()));
                } else {
                    boolean marked = screen.width() != Integer.MAX_VALUE
                            && (marks.isEmpty() ? touches(lastMove, square) : marks.containsKey(square));
                    text.append(marked == inBrackets ? ' ' : marked ? '[' : ']');
                    text.append(plain(position.pieceAt(square), screen.hasUnicode()));
                    inBrackets = marked;
                }
            }
            text.append(screen.hasColor() ? "\033[0m\n" : inBrackets ? "]\n" : "\n");
            files.append(' ').append((char) (flipped ? 'h' - row : 'a' + row)).append(screen.hasColor() ? " " : "");
        }
        return text.append(files.toString().stripTrailing()).toString();
    }

    private static boolean touches(Optional<Move> lastMove, Square square) {
        return lastMove.filter(move -> !move.isNull() && (move.from() == square || move.to() == square))
                .isPresent();
    }

    private static char plain(Optional<Piece> piece, boolean unicode) {
        if (piece.isEmpty()) {
            return unicode ? '·' : '.';
        }
        return unicode ? piece.get().figurine() : piece.get().letter();
    }

    private static String coloured(
            Position position, Square square, Optional<Move> lastMove, @Nullable MarkColor mark, boolean unicode) {
        boolean moved = touches(lastMove, square);
        int background = square.isLight() ? (moved ? LIGHT_MOVED : LIGHT) : (moved ? DARK_MOVED : DARK);
        if (mark != null) {
            background = MARKS.getOrDefault(mark, OTHER_MARK);
        } else if (position.isCheck() && position.kingSquare(position.sideToMove()) == square) {
            background = CHECK;
        }
        Piece piece = position.pieceAt(square).orElse(null);
        if (piece == null) {
            return "\033[48;5;" + background + "m   ";
        }
        // The solid symbols serve both sides, since the hollow ones would show the square's colour.
        char symbol = unicode ? Piece.of(Color.BLACK, piece.type()).figurine() : piece.letter();
        int foreground = piece.color() == Color.WHITE ? WHITE_PIECE : BLACK_PIECE;
        return "\033[48;5;" + background + ";38;5;" + foreground + "m " + symbol + " ";
    }
}
