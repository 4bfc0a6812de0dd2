package io.github.plyglass.impl.picture;

import io.github.plyglass.chess.Color;
import io.github.plyglass.impl.chess.English;
import io.github.plyglass.impl.format.XmlText;
import io.github.plyglass.impl.picture.Box.Line;
import io.github.plyglass.tree.NodeReason;
import io.github.plyglass.tree.TreeExport.View;
import io.github.plyglass.tree.TreeNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Writes boxes as SVG, between a heading and a key. It uses no style sheet, which programs for slides often ignore. */
final class Drawing {
    private static final int MARGIN = 14;
    private static final int HEADING_HEIGHT = 66;
    private static final int ROW_NAME_WIDTH = 58;
    private static final int KEY_SIZE = 12;
    private static final int KEY_LINE = 16;
    private static final int KEY_GAP = 28;
    private static final String SOFT = " fill='#525b66'";

    private final List<TreeNode> tops;
    private final Boxes boxes;
    private final View view;
    private final boolean worksheet;
    private final boolean inPage;
    private final Layout layout;
    private final StringBuilder svg = new StringBuilder();

    /** In a web page the picture has no heading, and marks its parts for the playback. */
    Drawing(List<TreeNode> tops, Boxes boxes, View view, boolean worksheet, boolean inPage) {
        this.inPage = inPage;
        this.tops = tops;
        this.boxes = boxes;
        this.view = view;
        this.worksheet = worksheet;
        this.layout = new Layout(boxes.tops);
    }

    int width() {
        int heading = Math.max(Box.textWidth(title(), 19), Box.textWidth(instruction(), 14));
        heading = Math.max(heading, Box.textWidth(fen(), KEY_SIZE));
        return 2 * MARGIN + Math.max(Math.max(inPage ? 0 : heading, keyWidth()), ROW_NAME_WIDTH + layout.width());
    }

    int height() {
        return keyTop() + keyRows() * KEY_LINE + MARGIN;
    }

    void write(Appendable out) throws IOException {
        add(
                "<svg%3$s width='%1$d' height='%2$d' viewBox='0 0 %1$d %2$d' role='img'"
                        + " font-family='Arial, Helvetica, sans-serif' fill='#1c2128'>",
                width(), height(), inPage ? "" : " xmlns='http://www.w3.org/2000/svg'");
        if (!inPage) {
            add("<title>%s</title>", XmlText.escape(title()));
        }
        add("<rect width='%d' height='%d' fill='#ffffff'/>", width(), height());
        if (!inPage) {
            text(title(), MARGIN, MARGIN + 14, 17, " font-weight='bold'");
            text(instruction(), MARGIN, MARGIN + 34, 14, "");
            text(fen(), MARGIN, MARGIN + 51, KEY_SIZE, SOFT);
        }
        for (int row = 0; row < layout.rows(); row++) {
            drawRow(row);
        }
        int spare = width() - 2 * MARGIN - ROW_NAME_WIDTH - layout.width();
        for (Box top : boxes.tops) {
            drawBox(top, MARGIN + ROW_NAME_WIDTH + spare / 2 + layout.origin() + top.offset, marks(top, top));
        }
        drawKey();
        out.append(svg).append("</svg>\n");
    }

    private String title() {
        if (tops.isEmpty()) {
            return "Nothing was searched";
        }
        TreeNode first = tops.get(0);
        long nodes = tops.stream().mapToLong(TreeNode::nodes).sum();
        String subject = first.ply() > 0
                ? "The search after " + first.tree().position().sanLine(first.path())
                : tops.size() > 1
                        ? tops.size() + " visits of the root"
                        : "A search to depth " + first.iteration().depth();
        return subject + ": " + English.count(nodes, "node")
                + (boxes.drawn < nodes ? ", " + boxes.drawn + " drawn" : "");
    }

    private String instruction() {
        if (tops.isEmpty()) {
            return "";
        } else if (!boxes.hasScores()) {
            return "The moves were searched from left to right.";
        }
        String side = view == View.WHITE ? "White" : "the side to move in that row";
        String task = boxes.hasWindows()
                ? "Fill in each window on the way down and each score on the way up."
                : "Fill in the scores from the bottom up.";
        return (worksheet ? task : "The search went from left to right.") + " Numbers are pawns, for " + side + ".";
    }

    private String fen() {
        return tops.isEmpty() ? "" : tops.get(0).position().fen();
    }

    private int top(int row) {
        return MARGIN + (inPage ? 0 : HEADING_HEIGHT) + layout.top(row);
    }

    private void drawRow(int row) {
        Color first = tops.get(0).position().sideToMove();
        Color side = row % 2 == 0 ? first : first.opposite();
        int y = top(row) + Box.LABEL_HEIGHT + 12;
        text(side.displayName(), MARGIN, y, 13, " font-weight='bold'" + SOFT);
        text("to move", MARGIN, y + 14, KEY_SIZE, SOFT);
        // An algorithm that ends its visits for reasons of its own may not be minimax at all.
        if (view == View.WHITE
                && row < layout.rows() - 1
                && NodeReason.all().contains(tops.get(0).reason())) {
            text(side == Color.WHITE ? "(max)" : "(min)", MARGIN, y + 28, KEY_SIZE, SOFT);
        }
    }

    private void drawBox(Box box, int x, String marks) {
        int y = top(box.row) + Box.LABEL_HEIGHT;
        for (Box child : box.children) {
            drawEdge(x, y + box.height(), top(box.row + 1), child, marks(box, child));
        }
        add("<g text-anchor='middle'%s>", marks);
        if (!box.tooltip.isEmpty()) {
            add("<title>%s</title>", XmlText.escape(box.tooltip));
        }
        String color = box.look.isDashed() ? " fill='" + box.look.stroke + "'" : " font-weight='bold'";
        text(box.label, x, y - 4, Box.LABEL_SIZE, color);
        add(
                "<rect x='%d' y='%d' width='%d' height='%d' rx='4' fill='%s' stroke='%s'%s/>",
                x - box.width() / 2, y, box.width(), box.height(), box.look.fill, box.look.stroke, dashes(box));
        int baseline = y + Box.PADDING - 3;
        for (Line line : box.lines) {
            baseline += Box.LINE_HEIGHT;
            String role = line.role().name().toLowerCase(Locale.ROOT);
            text(line.text(), x, baseline, line.size(), inPage ? " class='" + role + "'" : "");
        }
        add("</g>");
        for (Box child : box.children) {
            drawBox(child, x + child.offset, marks(box, child));
        }
    }

    /** A box with no node of its own, such as the moves that were cut off, appears when its parent's visit ends. */
    private String marks(Box parent, Box box) {
        if (!inPage) {
            return "";
        }
        return box.number < 0 ? " data-after='" + parent.number + "'" : " data-node='" + box.number + "'";
    }

    /** An edge goes straight down past the taller boxes of its row, and only then spreads out. */
    private void drawEdge(int x, int y, int nextRow, Box child, String marks) {
        add(
                "<path d='M%d %dV%dL%d %dV%d' fill='none' stroke='%s' stroke-width='%d'%s/>",
                x,
                y,
                nextRow - Layout.GAP_BETWEEN_ROWS,
                x + child.offset,
                nextRow,
                top(child.row) + (child.label.isEmpty() ? Box.LABEL_HEIGHT : 2),
                child.onBestLine ? Box.Look.PV.stroke : child.look.isDashed() ? child.look.stroke : "#6b7480",
                child.onBestLine ? 3 : 1,
                dashes(child) + marks);
    }

    private static String dashes(Box box) {
        return box.look.isDashed() ? " stroke-dasharray='4 3'" : "";
    }

    private int keyTop() {
        return top(0) + layout.height() + MARGIN;
    }

    private int keyWidth() {
        int width = 0;
        for (Map.Entry<String, String> entry : boxes.key.entrySet()) {
            width = Math.max(width, Box.textWidth(entry.getKey() + ": " + entry.getValue(), KEY_SIZE));
        }
        return width;
    }

    private int keyRows() {
        int columns = Math.max(1, (width() - 2 * MARGIN + KEY_GAP) / (keyWidth() + KEY_GAP));
        return (boxes.key.size() + columns - 1) / columns;
    }

    private void drawKey() {
        List<Map.Entry<String, String>> entries = new ArrayList<>(boxes.key.entrySet());
        for (int i = 0; i < entries.size(); i++) {
            add(
                    "<text x='%d' y='%d' font-size='%d'%s><tspan font-weight='bold'>%s</tspan>: %s</text>",
                    MARGIN + i / keyRows() * (keyWidth() + KEY_GAP),
                    keyTop() + (i % keyRows() + 1) * KEY_LINE - 3,
                    KEY_SIZE,
                    SOFT,
                    XmlText.isolate(entries.get(i).getKey()),
                    XmlText.isolate(entries.get(i).getValue()));
        }
    }

    private void text(String text, int x, int y, int size, String style) {
        if (!text.isEmpty()) {
            add("<text x='%d' y='%d' font-size='%d'%s>%s</text>", x, y, size, style, XmlText.escape(text));
        }
    }

    private void add(String markup, Object... values) {
        svg.append(String.format(Locale.ROOT, markup, values)).append('\n');
    }
}
