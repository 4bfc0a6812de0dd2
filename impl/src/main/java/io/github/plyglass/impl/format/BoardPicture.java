package io.github.plyglass.impl.format;

import static io.github.plyglass.impl.format.SvgPieces.SIZE;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Piece;
import io.github.plyglass.chess.Position;
import io.github.plyglass.chess.Square;
import io.github.plyglass.format.BoardSvg;
import io.github.plyglass.impl.io.AtomicFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/** Draws a board, layer by layer. */
record BoardPicture(
        Position position,
        Move lastMove,
        List<Arrow> arrows,
        Color bottom,
        boolean coordinates,
        int pixels,
        String title)
        implements BoardSvg {
    private static final int MARGIN = 36;

    record Arrow(Square from, Square to, int rgb) {}

    static BoardPicture of(Position position) {
        return new BoardPicture(position, Move.NULL, List.of(), Color.WHITE, true, 400, position.fen());
    }

    @Override
    public BoardSvg withLastMove(Move move) {
        Objects.requireNonNull(move, "move");
        return new BoardPicture(position, move, arrows, bottom, coordinates, pixels, title);
    }

    @Override
    public BoardSvg withArrow(Square from, Square to, int rgb) {
        if (rgb >>> 24 != 0) {
            throw new IllegalArgumentException("a colour is 0xRRGGBB, not 0x" + Integer.toHexString(rgb));
        }
        List<Arrow> more = new ArrayList<>(arrows);
        more.add(new Arrow(Objects.requireNonNull(from, "from"), Objects.requireNonNull(to, "to"), rgb));
        return new BoardPicture(position, lastMove, more, bottom, coordinates, pixels, title);
    }

    @Override
    public BoardSvg withBottom(Color side) {
        Objects.requireNonNull(side, "side");
        return new BoardPicture(position, lastMove, arrows, side, coordinates, pixels, title);
    }

    @Override
    public BoardSvg withCoordinates(boolean shown) {
        return new BoardPicture(position, lastMove, arrows, bottom, shown, pixels, title);
    }

    @Override
    public BoardSvg withSize(int size) {
        if (size <= 0) {
            throw new IllegalArgumentException("a board's size is a positive number of pixels, not " + size);
        }
        return new BoardPicture(position, lastMove, arrows, bottom, coordinates, size, title);
    }

    @Override
    public BoardSvg withTitle(String text) {
        Objects.requireNonNull(text, "title");
        return new BoardPicture(position, lastMove, arrows, bottom, coordinates, pixels, text);
    }

    @Override
    public void write(Path file) throws IOException {
        AtomicFile.write(file, toString());
    }

    @Override
    public String toString() {
        int margin = coordinates ? MARGIN : 0;
        int side = 8 * SIZE + 2 * margin;
        StringBuilder svg = new StringBuilder();
        add(svg, "<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' role='img'");
        add(svg, " width='%d' height='%1$d' viewBox='%d %2$d %d %3$d'>", pixels, -margin, side);
        svg.append("<title>").append(XmlText.isolate(title)).append("</title>\n");
        if (coordinates) {
            add(svg, "<rect x='%d' y='%1$d' width='%d' height='%2$d' rx='10' fill='#2d363a'/>", -margin, side);
            drawCoordinates(svg);
        }
        drawSquares(svg);
        drawPieces(svg);
        arrows.forEach(arrow -> drawArrow(svg, arrow));
        return svg.append("</svg>\n").toString();
    }

    private void drawCoordinates(StringBuilder svg) {
        add(svg, "<g fill='#dfe5e6' font-family='sans-serif' font-size='24' text-anchor='middle'>");
        for (int i = 0; i < 8; i++) {
            Square diagonal = Square.of(i, i);
            add(svg, "<text x='%d' y='%d'>%c</text>", x(diagonal) + SIZE / 2, 8 * SIZE + 26, (char) ('a' + i));
            add(svg, "<text x='%d' y='%d'>%d</text>", -MARGIN / 2, y(diagonal) + SIZE / 2 + 8, i + 1);
        }
        add(svg, "</g>");
    }

    private void drawSquares(StringBuilder svg) {
        add(svg, "<rect width='%d' height='%1$d' fill='%s'/>", 8 * SIZE, SvgPieces.LIGHT_SQUARE);
        StringBuilder dark = new StringBuilder();
        for (Square square : Square.values()) {
            dark.append(square.isLight() ? "" : outline(square));
        }
        add(svg, "<path fill='%s' d='%s'/>", SvgPieces.DARK_SQUARE, dark);
        if (!lastMove.isNull()) {
            String squares = outline(lastMove.from()) + outline(lastMove.to());
            add(svg, "<path class='last-move' fill='#f2c230' opacity='.55' d='%s'/>", squares);
        }
        if (position.isCheck()) {
            add(svg, "<radialGradient id='plyglass-check'><stop offset='.45' stop-color='#e5261c'/>");
            add(svg, "<stop offset='1' stop-color='#e5261c' stop-opacity='.2'/></radialGradient>");
            String king = outline(position.kingSquare(position.sideToMove()));
            add(svg, "<path class='check' fill='url(#plyglass-check)' d='%s'/>", king);
        }
    }

    private String outline(Square square) {
        return "M" + x(square) + " " + y(square) + "h" + SIZE + "v" + SIZE + "h-" + SIZE + "z";
    }

    private void drawPieces(StringBuilder svg) {
        for (Piece piece : Piece.values()) {
            if (!position.squares(piece).isEmpty()) {
                svg.append("<defs>").append(SvgPieces.definition(piece)).append("</defs>\n");
            }
            for (Square square : position.squares(piece)) {
                add(svg, "<use xlink:href='#%s' x='%d' y='%d'/>", SvgPieces.id(piece), x(square), y(square));
            }
        }
    }

    private void drawArrow(StringBuilder svg, Arrow arrow) {
        int x = x(arrow.from()) + SIZE / 2;
        int y = y(arrow.from()) + SIZE / 2;
        if (arrow.from() == arrow.to()) {
            String ring = "<circle class='arrow' cx='%d' cy='%d' r='45' fill='none' stroke='#%06x' stroke-width='8'";
            add(svg, ring + " opacity='.8'/>", x, y, arrow.rgb());
            return;
        }
        int dx = x(arrow.to()) - x(arrow.from());
        int dy = y(arrow.to()) - y(arrow.from());
        // It is drawn along the x axis and then turned. Both ends stop short of the centres, to leave the pieces seen.
        long neck = Math.round(StrictMath.hypot(dx, dy)) - 46;
        double degrees = Math.toDegrees(StrictMath.atan2(dy, dx));
        add(
                svg,
                "<path class='arrow' fill='#%06x' opacity='.8' d='M22-8H%dv-15l38 23l-38 23v-15H22z'",
                arrow.rgb(),
                neck);
        add(svg, " transform='translate(%d %d) rotate(%.2f)'/>", x, y, degrees);
    }

    private int x(Square square) {
        return SIZE * (bottom == Color.WHITE ? square.file() : 7 - square.file());
    }

    private int y(Square square) {
        return SIZE * (bottom == Color.WHITE ? 7 - square.rank() : square.rank());
    }

    /** Appends markup, which is written here with single quotes to spare the backslashes. */
    private static void add(StringBuilder svg, String markup, Object... values) {
        svg.append(String.format(Locale.ROOT, markup.replace('\'', '"'), values));
        svg.append(markup.endsWith(">") ? "\n" : "");
    }
}
