package io.github.plyglass.format;

import io.github.plyglass.chess.Square;
import java.util.Objects;

/** An arrow on the board, as {@code [%cal]} holds it. Immutable. */
public final class Arrow {
    private final Square from;
    private final Square to;
    private final MarkColor color;

    private Arrow(Square from, Square to, MarkColor color) {
        this.from = Objects.requireNonNull(from, "from");
        this.to = Objects.requireNonNull(to, "to");
        this.color = Objects.requireNonNull(color, "color");
    }

    /** Returns the arrow from one square to another. */
    public static Arrow of(Square from, Square to, MarkColor color) {
        return new Arrow(from, to, color);
    }

    /** Returns the square at its tail. */
    public Square from() {
        return from;
    }

    /** Returns the square at its head. */
    public Square to() {
        return to;
    }

    /** Returns the colour. */
    public MarkColor color() {
        return color;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Arrow that && from == that.from && to == that.to && color.equals(that.color);
    }

    @Override
    public int hashCode() {
        return toString().hashCode();
    }

    /** Returns the text that PGN has, such as {@code Ge2e4}. */
    @Override
    public String toString() {
        return color.toString() + from + to;
    }
}
