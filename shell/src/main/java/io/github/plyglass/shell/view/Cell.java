package io.github.plyglass.shell.view;

import io.github.plyglass.chess.Square;
import io.github.plyglass.format.PgnNode;
import org.jline.utils.AttributedString;
import org.jspecify.annotations.Nullable;

/** A run of text on one row of the view, which may have colours, and what a click on it means. */
public record Cell(
        int row, int column, String text, @Nullable Target target) {
    /** Something that can be clicked. */
    public sealed interface Target {}

    public record OnSquare(Square square) implements Target {}

    public record GoTo(PgnNode node) implements Target {}

    /** A line to run as if it had been typed. */
    public record Run(String command) implements Target {}

    static int width(String text) {
        return AttributedString.fromAnsi(text).columnLength();
    }

    boolean covers(int atRow, int atColumn) {
        return atRow == row && atColumn >= column && atColumn < column + width(text);
    }
}
