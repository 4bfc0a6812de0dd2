package io.github.plyglass.impl.format;

import io.github.plyglass.chess.CastlingSide;
import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Piece;
import io.github.plyglass.chess.Position;
import io.github.plyglass.chess.Square;
import io.github.plyglass.impl.platform.Resources;
import java.util.List;
import java.util.StringJoiner;

/** The board of the web pages, in three parts. A page puts the style and the script before its own. */
public final class PageBoard {
    private PageBoard() {}

    public static String style() {
        return Resources.text("format/board.css");
    }

    /** Returns the script that defines {@code Position} and {@code Board}. */
    public static String script() {
        return Resources.text("format/board.js") + Resources.text("format/move-input.js");
    }

    /** Returns an empty board with the id {@code board}, for the script to draw on. */
    public static String markup() {
        return """
                <svg id="board" class="board" viewBox="0 0 800 800" role="img"><defs>
                <pattern id="squares" width="200" height="200" patternUnits="userSpaceOnUse">
                <path fill="@LIGHT@" d="M0 0h200v200H0z"/><path fill="@DARK@" d="M100 0h100v100H0v100h100z"/></pattern>
                @PIECES@</defs><rect width="800" height="800" fill="url(#squares)"/><g class="drawing"></g></svg>""".replace("@LIGHT@", SvgPieces.LIGHT_SQUARE)
                .replace("@DARK@", SvgPieces.DARK_SQUARE)
                .replace("@PIECES@", SvgPieces.definitions());
    }

    /** Returns the legal moves in their order, for the script's {@code Position.legalMoves}. It needs no escaping. */
    public static String legalMoves(Position position) {
        StringJoiner moves = new StringJoiner(" ");
        position.legalMoves().forEach(move -> moves.add(describe(position, move)));
        return moves.toString();
    }

    /** Returns a line of legal moves, for the script's {@code Position.line}. It needs no escaping. */
    public static String line(Position start, List<Move> line) {
        StringJoiner moves = new StringJoiner(" ");
        Position position = start;
        for (Move move : line) {
            moves.add(describe(position, move));
            position = position.play(move);
        }
        return moves.toString();
    }

    /**
     * Returns up to five fields, as in {@code e1g1,O-O+,e1.f1Rg1Kh1.,f8,h1}: the move's UCI, its SAN, the new content of each
     * square that changes, the king that it checks, and another square on which a person may drop the king to castle.
     */
    private static String describe(Position position, Move move) {
        Position after = position.play(move);
        StringBuilder fields = new StringBuilder(move + "," + position.san(move) + ",");
        for (Square square : Square.values()) {
            if (!after.pieceAt(square).equals(position.pieceAt(square))) {
                fields.append(square)
                        .append(after.pieceAt(square).map(Piece::letter).orElse('.'));
            }
        }
        fields.append(',').append(after.isCheck() ? after.kingSquare(after.sideToMove()) : "");
        if (position.isCastling(move)) {
            fields.append(',').append(otherCastlingTarget(position, move));
        }
        return fields.toString();
    }

    /** A move that castles names either the rook's square or the one where the king ends. Returns the other. */
    private static Square otherCastlingTarget(Position position, Move move) {
        Color side = position.sideToMove();
        CastlingSide wing = move.to().file() > move.from().file() ? CastlingSide.KINGSIDE : CastlingSide.QUEENSIDE;
        Square rook = position.castlingRook(side, wing).orElseThrow();
        return move.to() == rook ? position.play(move).kingSquare(side) : rook;
    }
}
