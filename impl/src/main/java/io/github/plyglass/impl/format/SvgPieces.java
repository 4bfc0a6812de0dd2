package io.github.plyglass.impl.format;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Piece;
import io.github.plyglass.chess.PieceType;

/** The drawings of the pieces, each in a square of {@link #SIZE} units with its origin at the top left. */
final class SvgPieces {
    /** The width and height of a square. */
    static final int SIZE = 100;

    /** The colour of the light squares. */
    static final String LIGHT_SQUARE = "#ece3cd";

    /** The colour of the dark squares. */
    static final String DARK_SQUARE = "#8ba3a6";

    private static final String FOOT = "M25 88v-5q0-6 6-6h38q6 0 6 6v5z";

    private SvgPieces() {}

    /** Returns the id of a piece's drawing, such as {@code plyglass-wK}, for {@code <use href="#...">}. */
    static String id(Piece piece) {
        return "plyglass-" + (piece.color() == Color.WHITE ? 'w' : 'b')
                + piece.type().letter();
    }

    /** Returns the drawings of all twelve pieces, to stand inside {@code <defs>}. */
    static String definitions() {
        StringBuilder all = new StringBuilder();
        for (Piece piece : Piece.values()) {
            all.append(definition(piece));
        }
        return all.toString();
    }

    /** Returns the drawing of one piece: a {@code <g>} with its {@link #id}. */
    static String definition(Piece piece) {
        boolean white = piece.color() == Color.WHITE;
        StringBuilder svg = new StringBuilder("<g id=\"" + id(piece) + "\" fill=\"" + (white ? "#fffdf7" : "#33373d")
                + "\" stroke=\"#16181b\" stroke-width=\"3\" stroke-linejoin=\"round\" stroke-linecap=\"round\">");
        for (String shape : shapes(piece.type())) {
            svg.append("<path d=\"").append(shape).append("\"/>");
        }
        return svg.append("<path fill=\"none\" stroke=\"" + (white ? "#16181b" : "#d9dce0") + "\" d=\"")
                .append(details(piece.type(), white))
                .append("\"/></g>\n")
                .toString();
    }

    /** Returns the filled outlines, from back to front. */
    private static String[] shapes(PieceType type) {
        return switch (type) {
            case PAWN ->
                new String[] {
                    "M35 78q9-11 9-27h12q0 16 9 27z",
                    ball(50, 33, 12),
                    "M40 44h20a4 4 0 0 1 0 8h-20a4 4 0 0 1 0-8z",
                    "M29 88v-5q0-6 6-6h30q6 0 6 6v5z"
                };
            case KNIGHT ->
                new String[] {
                    "M32 78c0-13 13-18 16-30q-6 4-13 5l-7 7q-4 2-8-1l-3-4q-2-3 0-6l13-19q3-5 9-8l2-11l10 8"
                            + "c20 2 28 26 19 59z",
                    FOOT
                };
            case BISHOP ->
                new String[] {
                    "M36 78q6-6 6-14h16q0 8 6 14z",
                    "M50 20c11 9 18 17 18 26q0 9-8 13h-20q-8-4-8-13c0-9 7-17 18-26z",
                    ball(50, 16, 5),
                    "M38 58h24a4 4 0 0 1 0 8h-24a4 4 0 0 1 0-8z",
                    FOOT
                };
            case ROOK -> new String[] {"M32 78l4-38h28l4 38z", "M28 17h10v9h7v-9h10v9h7v-9h10v17l-7 7h-30l-7-7z", FOOT};
            case QUEEN ->
                new String[] {
                    "M32 78l-15-45l16 19l0-30l11 27l6-32l6 32l11-27l0 30l16-19l-15 45z",
                    ball(16, 30, 5) + ball(32, 20, 5) + ball(50, 15, 5) + ball(68, 20, 5) + ball(84, 30, 5),
                    FOOT
                };
            case KING ->
                new String[] {
                    "M46 8h8v7h8v8h-8v17h-8v-17h-8v-8h8z",
                    "M32 78c-2-11-15-17-15-29c0-16 22-19 33-5c11-14 33-11 33 5c0 12-13 18-15 29z",
                    "M50 31q9 3 9 11q0 7-9 19q-9-12-9-19q0-8 9-11z",
                    FOOT
                };
        };
    }

    /** Returns the lines that give a piece its features. A black one needs them where a white one has its outlines. */
    private static String details(PieceType type, boolean white) {
        String features = switch (type) {
            case PAWN -> "";
            case KNIGHT -> "M36 34l2-2M23 52v.1M57 28q11 13 7 39";
            case BISHOP -> "M57 35l-8 12" + (white ? "" : "M41 62h18");
            case ROOK -> white ? "" : "M38 40h24";
            case QUEEN -> "M34 68q16-6 32 0";
            case KING -> "M35 69q15-5 30 0" + (white ? "" : "M42 45q2 7 8 14q6-7 8-14");
        };
        return white ? features : features + "M37 78h26";
    }

    private static String ball(int x, int y, int radius) {
        String arc = "a" + radius + " " + radius + " 0 1 0 ";
        return "M" + (x - radius) + " " + y + arc + 2 * radius + " 0" + arc + -2 * radius + " 0z";
    }
}
