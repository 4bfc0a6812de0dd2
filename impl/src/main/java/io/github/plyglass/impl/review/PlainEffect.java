package io.github.plyglass.impl.review;

import static io.github.plyglass.impl.chess.MaterialChange.name;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Piece;
import io.github.plyglass.chess.PieceType;
import io.github.plyglass.chess.Position;
import io.github.plyglass.chess.Square;
import java.util.Optional;

/** Says what a move does that anyone can see on the board, for a move that wins, threatens and prevents nothing. */
final class PlainEffect {
    private static final int LAST_OPENING_MOVE = 20;
    private static final int MOST_ENDGAME_MATERIAL = 3_000;

    private PlainEffect() {}

    /** Returns words such as "develops the knight" for the first move of a line. */
    static Optional<String> of(Line line) {
        Position position = line.position(0);
        Move move = line.first();
        PieceType type = position.pieceAt(move.from()).orElseThrow().type();
        if (position.isCapture(move)) {
            return capture(line, type);
        } else if (position.isCheck()) {
            return Optional.of(type == PieceType.KING ? "steps out of check" : "blocks the check");
        } else if (position.isCastling(move)) {
            return Optional.of("castles the king away from the centre").filter(words -> !position.isChess960());
        }
        return Optional.ofNullable(
                switch (type) {
                    case KNIGHT, BISHOP -> develops(position, move) ? "develops the " + name(type) : null;
                    case ROOK -> takesOpenFile(position, move) ? "puts the rook on the open " + file(move) : null;
                    case PAWN -> isPassed(position, move) ? "advances the passed pawn" : null;
                    case KING -> centralises(position, move) ? "brings the king towards the centre" : null;
                    case QUEEN -> null;
                });
    }

    private static Optional<String> capture(Line line, PieceType type) {
        PieceType taken =
                line.position(0).capturedPiece(line.first()).orElseThrow().type();
        if (new Purpose(line).isRecapture()) {
            return Optional.of(new Purpose(line).recapture());
        } else if (line.moves().size() < 2
                || line.moves().get(1).to() != line.first().to()
                || type.value() != taken.value()) {
            return Optional.of("takes the " + name(taken));
        }
        return Optional.of(
                "trades " + (type == taken ? name(type) + "s" : "the " + name(type) + " for a " + name(taken)));
    }

    private static boolean develops(Position position, Move move) {
        return position.fullmoveNumber() <= LAST_OPENING_MOVE
                && !isEndgame(position)
                && move.from().rank() == (position.sideToMove() == Color.WHITE ? 0 : 7);
    }

    private static boolean takesOpenFile(Position position, Move move) {
        for (int rank = 0; rank < 8; rank++) {
            Optional<Piece> piece = position.pieceAt(Square.of(move.to().file(), rank));
            if (piece.isPresent() && piece.get().type() == PieceType.PAWN) {
                return false;
            }
        }
        return move.from().file() != move.to().file() && !isEndgame(position);
    }

    private static String file(Move move) {
        return move.to().toString().charAt(0) + "-file";
    }

    private static boolean isPassed(Position position, Move move) {
        Color side = position.sideToMove();
        int forward = side == Color.WHITE ? 1 : -1;
        for (Square pawn : position.squares(Piece.of(side.opposite(), PieceType.PAWN))) {
            if (Math.abs(pawn.file() - move.from().file()) <= 1
                    && (pawn.rank() - move.from().rank()) * forward > 0) {
                return false;
            }
        }
        return move.promotion().isEmpty();
    }

    private static boolean centralises(Position position, Move move) {
        return isEndgame(position) && distanceFromCentre(move.to()) < distanceFromCentre(move.from());
    }

    private static int distanceFromCentre(Square square) {
        return Math.abs(2 * square.file() - 7) + Math.abs(2 * square.rank() - 7);
    }

    private static boolean isEndgame(Position position) {
        return position.material(Color.WHITE) + position.material(Color.BLACK) <= MOST_ENDGAME_MATERIAL;
    }
}
