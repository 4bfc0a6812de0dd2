package io.github.plyglass.format;

import io.github.plyglass.chess.Square;
import java.util.Objects;

/** A square that is marked on the board, as {@code [%csl]} holds it. Immutable. */
public final class MarkedSquare {
    private final Square square;
    private final MarkColor color;

    private MarkedSquare(Square square, MarkColor color) {
        this.square = Objects.requireNonNull(square, "square");
        this.color = Objects.requireNonNull(color, "color");
    }

    /** Returns the mark on a square. */
    public static MarkedSquare of(Square square, MarkColor color) {
        return new MarkedSquare(square, color);
    }

    /** Returns the square. */
    public Square square() {
        return square;
    }

    /** Returns the colour. */
    public MarkColor color() {
        return color;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof MarkedSquare that && square == that.square && color.equals(that.color);
    }

    @Override
    public int hashCode() {
        return toString().hashCode();
    }

    /** Returns the text that PGN has, such as {@code Rf7}. */
    @Override
    public String toString() {
        return color.toString() + square;
    }
}
