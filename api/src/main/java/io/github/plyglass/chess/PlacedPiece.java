package io.github.plyglass.chess;

import java.util.Locale;
import java.util.Objects;

/** A piece and the square on which it stands. Immutable. */
public final class PlacedPiece {
    private final Piece piece;
    private final Square square;

    private PlacedPiece(Piece piece, Square square) {
        this.piece = Objects.requireNonNull(piece, "piece");
        this.square = Objects.requireNonNull(square, "square");
    }

    /** Returns that piece on that square. */
    public static PlacedPiece of(Piece piece, Square square) {
        return new PlacedPiece(piece, square);
    }

    /** Returns the piece. */
    public Piece piece() {
        return piece;
    }

    /** Returns the square. */
    public Square square() {
        return square;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof PlacedPiece placed && piece == placed.piece && square == placed.square;
    }

    @Override
    public int hashCode() {
        return piece.ordinal() * 64 + square.index();
    }

    /** Returns English words such as {@code knight on f6}. */
    @Override
    public String toString() {
        return piece.type().name().toLowerCase(Locale.ROOT) + " on " + square;
    }
}
