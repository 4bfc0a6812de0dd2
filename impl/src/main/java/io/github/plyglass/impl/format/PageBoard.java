package io.github.plyglass.impl.format;

import io.github.plyglass.impl.platform.Resources;

/** The board of the web pages, in three parts. A page puts the style and the script before its own. */
public final class PageBoard {
    private PageBoard() {}

    public static String style() {
        return Resources.text("format/board.css");
    }

    /** Returns the script that defines {@code Position} and {@code Board}. */
    public static String script() {
        return Resources.text("format/board.js");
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
}
