package io.github.plyglass.impl.picture;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Places boxes in rows, each parent above the middle of its children, and neighbours as close as their outlines allow. */
final class Layout {
    private static final int GAP = 4;
    private static final int GAP_BETWEEN_SUBTREES = 10;
    static final int GAP_BETWEEN_ROWS = 20;

    private final TreeMap<Integer, Integer> rowHeights = new TreeMap<>();
    private final int left;
    private final int right;

    private record Span(int left, int right) {
        Span shifted(int by) {
            return new Span(left + by, right + by);
        }

        Span joined(Span other) {
            return new Span(Math.min(left, other.left), Math.max(right, other.right));
        }
    }

    Layout(List<Box> tops) {
        Span whole = sideBySide(tops).values().stream().reduce(new Span(0, 0), Span::joined);
        left = whole.left();
        right = whole.right();
    }

    int width() {
        return right - left;
    }

    int height() {
        return rowHeights.isEmpty() ? 0 : top(rows()) - GAP_BETWEEN_ROWS;
    }

    int rows() {
        return rowHeights.isEmpty() ? 0 : rowHeights.lastKey() + 1;
    }

    /** Returns the distance from the left edge to the point that the offsets of the topmost boxes count from. */
    int origin() {
        return -left;
    }

    /** Returns where the labels of a row begin. */
    int top(int row) {
        int top = 0;
        for (int above = 0; above < row; above++) {
            top += Box.LABEL_HEIGHT + rowHeights.getOrDefault(above, 0) + GAP_BETWEEN_ROWS;
        }
        return top;
    }

    /** Returns what the subtree takes up in each row, measured from the box's middle. */
    private Map<Integer, Span> outline(Box box) {
        rowHeights.merge(box.row, box.height(), Math::max);
        Map<Integer, Span> outline = sideBySide(box.children);
        int half = (box.width() + 1) / 2;
        outline.put(box.row, new Span(-half, half));
        for (Box child : box.children) {
            if (child.row > box.row + 1) {
                outline.merge(box.row + 1, new Span(child.offset, child.offset), Span::joined);
            }
        }
        return outline;
    }

    private Map<Integer, Span> sideBySide(List<Box> boxes) {
        Map<Integer, Span> taken = new TreeMap<>();
        int last = 0;
        for (Box box : boxes) {
            Map<Integer, Span> outline = outline(box);
            // An edge that skips a row needs room in it.
            outline.putIfAbsent(
                    box.row - (boxes.stream().anyMatch(other -> other.row < box.row) ? 1 : 0), new Span(0, 0));
            box.offset = last;
            for (Map.Entry<Integer, Span> row : outline.entrySet()) {
                Span before = taken.get(row.getKey());
                if (before != null) {
                    int gap = outline.size() == 1 ? GAP : GAP_BETWEEN_SUBTREES;
                    box.offset = Math.max(
                            box.offset, before.right() + gap - row.getValue().left());
                }
            }
            outline.forEach((row, span) -> taken.merge(row, span.shifted(box.offset), Span::joined));
            last = box.offset;
        }
        int middle = last / 2;
        boxes.forEach(box -> box.offset -= middle);
        taken.replaceAll((row, span) -> span.shifted(-middle));
        return taken;
    }
}
