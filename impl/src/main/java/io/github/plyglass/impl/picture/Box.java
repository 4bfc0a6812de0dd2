package io.github.plyglass.impl.picture;

import java.util.ArrayList;
import java.util.List;

/** One box of a picture, with the label above it and the boxes below it. */
final class Box {
    static final int LABEL_HEIGHT = 18;
    static final int LINE_HEIGHT = 15;
    static final int PADDING = 4;
    static final int LABEL_SIZE = 14;

    enum Look {
        PLAIN("#ffffff", "#6b7480"),
        PV("#d9f2e2", "#177245"),
        CUT("#fde6d2", "#b4530a"),
        ALL("#dfeafb", "#2c62ab"),
        SPECIAL("#fff3bf", "#8a6d00"),
        CUT_OFF("#ffffff", "#b4530a"),
        ABSENT("#ffffff", "#8b949e");

        final String fill;
        final String stroke;

        Look(String fill, String stroke) {
            this.fill = fill;
            this.stroke = stroke;
        }

        boolean isDashed() {
            return this == CUT_OFF || this == ABSENT;
        }
    }

    record Line(String text, int size) {
        static Line large(String text) {
            return new Line(text, 14);
        }

        static Line small(String text) {
            return new Line(text, 12);
        }
    }

    final String label;
    final int row;
    final List<Line> lines = new ArrayList<>();
    final List<Box> children = new ArrayList<>();
    Look look;
    boolean onBestLine;
    String tooltip = "";

    /** The distance of the box's middle from its parent's, which {@link Layout} sets. */
    int offset;

    Box(String label, int row, Look look) {
        this.label = label;
        this.row = row;
        this.look = look;
    }

    int width() {
        int width = textWidth(label, LABEL_SIZE + 1);
        for (Line line : lines) {
            width = Math.max(width, textWidth(line.text(), line.size()) + PADDING + 2);
        }
        return Math.max(width, 24);
    }

    int height() {
        return Math.max(1, lines.size()) * LINE_HEIGHT + 2 * PADDING;
    }

    /** The viewer chooses the font, so this estimates the width in a wide one, DejaVu Sans. */
    static int textWidth(String text, int size) {
        int hundredths = 0;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            hundredths += " .,:;'()-fijlrt".indexOf(c) >= 0 ? 36 : "mwMW∞+−≤≥#=".indexOf(c) >= 0 ? 86 : 64;
        }
        return (hundredths * size + 99) / 100;
    }
}
