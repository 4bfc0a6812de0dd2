package io.github.plyglass.chess;

import io.github.plyglass.spi.Implementation;
import java.util.List;
import java.util.Objects;

/**
 * What attacks, defends and pins what in one position, as a player would count it. Unlike {@link Position#attackers}
 * and {@link Position#staticExchange}, it knows that a piece may not capture if that exposes its king. Immutable and
 * thread-safe. Not for users to implement.
 *
 * <p>Each answer is the same whoever is to move, and a check that already stands is left out of account. Material is in
 * centipawns of {@link PieceType#value()}.
 */
public interface Geometry {
    /** Returns the geometry of a position. */
    static Geometry of(Position position) {
        return Implementation.get().tactics().geometry(Objects.requireNonNull(position, "position"));
    }

    /**
     * Returns the pieces that could capture the piece on a square, the least valuable first; none if it is empty. For a
     * king they are the pieces that give check. Capturing en passant does not count.
     */
    List<PlacedPiece> attackers(Square square);

    /**
     * Returns the pieces that could recapture if the piece on a square were taken, the least valuable first; none if it
     * is empty or holds a king.
     */
    List<PlacedPiece> defenders(Square square);

    /** Returns the pins on a side's pieces, both those to the king and those to a more valuable piece. */
    List<Pin> pins(Color color);

    /**
     * Returns a side's pieces and pawns that the other side could capture at a profit, because they are undefended,
     * defended too little or attacked by something cheaper. The greatest loss comes first.
     */
    List<PlacedPiece> hangingPieces(Color color);

    /**
     * Returns what a move wins if both sides then capture on its square, with their least valuable piece that may, for
     * as long as it pays. It is negative if the move loses material.
     *
     * @throws IllegalMoveException if the move is not legal
     */
    int exchange(Move move);

    /**
     * A piece that cannot leave a line without exposing its king, or losing a more valuable piece behind it. Immutable;
     * equal if all three pieces are. Not for users to implement.
     */
    interface Pin {
        /** Returns the bishop, rook or queen that pins. */
        PlacedPiece pinner();

        /** Returns the piece that is pinned. */
        PlacedPiece pinned();

        /** Returns the piece that the pinned one shields. */
        PlacedPiece behind();

        /** Tells whether the piece is pinned to its king, so that leaving the line is illegal. */
        default boolean isAbsolute() {
            return behind().piece().type() == PieceType.KING;
        }
    }
}
