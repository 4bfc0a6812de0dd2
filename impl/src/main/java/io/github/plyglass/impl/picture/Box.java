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

    /** The page's playback shows a line from the start of a visit, unless it is the score or another result. */
    enum Role {
        ENTRY,
        SCORE,
        RESULT
    }

    record Line(String text, int size, Role role) {
        static Line score(String text) {
            return new Line(text, 14, Role.SCORE);
        }

        static Line entry(String text) {
            return new Line(text, 12, Role.ENTRY);
        }

        static Line small(String text) {
            return new Line(text, 12, Role.RESULT);
        }
    }

    final String label;
    final int row;
    final List<Line> lines = new ArrayList<>();
    final List<Box> children = new ArrayList<>();
    Look look;
    boolean onBestLine;
    String tooltip = "";

    /** The place of the box's node among those drawn, in the order of the search; -1 if the box stands for no node. */
    int number = -1;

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
