package io.github.plyglass.impl.picture;

import io.github.plyglass.tree.TreeExport;
import io.github.plyglass.tree.TreeNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.function.Function;

/** Chooses the nodes of a picture, and has them drawn. */
public final class PictureExport {
    private static final int SLIDE_WIDTH = 1440;
    private static final int SLIDE_HEIGHT = 810;

    /** Each try lays the picture out again, and a slide is as good as full once so many nodes have not fitted. */
    private static final int MOST_MISFITS = 60;

    /** A page's picture is the whole of an iteration, and may take a little scrolling. */
    private static final int MOST_NODES_IN_PAGE = 120;

    private static final int GREATEST_WIDTH_IN_PAGE = 2_400;

    private final TreeExport export;
    private final Function<TreeNode, RootValues> values;
    private final List<TreeNode> tops = new ArrayList<>();
    private final Set<TreeNode> shown = new HashSet<>();
    private final PriorityQueue<Candidate> candidates =
            new PriorityQueue<>(Comparator.comparingInt(Candidate::cost).thenComparingLong(Candidate::order));
    private long offered;

    /** A node that may be drawn. The lower its cost, the sooner; ties go by the order of offering. */
    private record Candidate(TreeNode node, int cost, long order) {}

    private PictureExport(TreeExport export, Function<TreeNode, RootValues> values) {
        this.values = values;
        this.export = export;
    }

    /** Draws a part of a tree, given as all its topmost nodes and the one among them that matters most. */
    public static void write(
            TreeExport export,
            List<? extends TreeNode> allTops,
            Optional<? extends TreeNode> mainTop,
            Function<TreeNode, RootValues> values,
            Appendable out)
            throws IOException {
        PictureExport picture = new PictureExport(export, values);
        if (export.only().isEmpty()) {
            mainTop.ifPresent(picture::chooseBelow);
        } else {
            picture.chooseWaysFrom(allTops);
        }
        picture.drawing(export.format().equals("worksheet"), false).write(out);
    }

    /** Returns the picture of some whole subtrees, to stand inside a web page; empty if they are too large for one. */
    public static Optional<String> forPage(List<? extends TreeNode> tops, Function<TreeNode, RootValues> values)
            throws IOException {
        if (tops.isEmpty() || tops.stream().mapToLong(TreeNode::nodes).sum() > MOST_NODES_IN_PAGE) {
            return Optional.empty();
        }
        PictureExport picture = new PictureExport(TreeExport.svg(), values);
        picture.tops.addAll(tops);
        tops.forEach(picture::chooseAll);
        Drawing drawing = picture.drawing(false, true);
        if (drawing.width() > GREATEST_WIDTH_IN_PAGE) {
            return Optional.empty();
        }
        StringBuilder svg = new StringBuilder();
        drawing.write(svg);
        return Optional.of(svg.toString());
    }

    private void chooseAll(TreeNode node) {
        shown.add(node);
        node.children().forEach(this::chooseAll);
    }

    private Drawing drawing(boolean worksheet, boolean inPage) {
        return new Drawing(tops, new Boxes(tops, shown, export, worksheet, values), export.view(), worksheet, inPage);
    }

    private void chooseWaysFrom(List<? extends TreeNode> allTops) {
        for (TreeNode wanted : export.only()) {
            TreeNode node = wanted;
            shown.add(node);
            while (!allTops.contains(node)) {
                node = node.parent()
                        .orElseThrow(() ->
                                new IllegalArgumentException(wanted + " is not in the part of the tree that is drawn"));
                shown.add(node);
            }
        }
        allTops.stream().filter(shown::contains).forEach(tops::add);
    }

    private void chooseBelow(TreeNode top) {
        tops.add(top);
        // A small tree may fit as a whole though some part of it does not, since a box counts the moves left out.
        if (export.fitsSlide() && top.nodes() <= export.maxNodes()) {
            grow(top, false);
            if (fits()) {
                return;
            }
        }
        grow(top, export.fitsSlide());
    }

    private void grow(TreeNode top, boolean withinSlide) {
        shown.clear();
        shown.add(top);
        candidates.clear();
        offerChildren(top, 0);
        int misfits = 0;
        while (!candidates.isEmpty() && shown.size() <= export.maxNodes() && misfits < MOST_MISFITS) {
            Candidate next = candidates.remove();
            shown.add(next.node());
            if (!withinSlide || fits()) {
                offerChildren(next.node(), next.cost());
            } else {
                shown.remove(next.node());
                misfits++;
                // The move that decided a visit comes first. Without it the others would mislead.
                candidates.removeIf(
                        other -> other.node().parent().equals(next.node().parent()));
            }
        }
    }

    /** A worksheet is measured by its answers, so that both have the same nodes. */
    private boolean fits() {
        Drawing drawing = drawing(false, false);
        return drawing.width() <= SLIDE_WIDTH && drawing.height() <= SLIDE_HEIGHT;
    }

    private void offerChildren(TreeNode node, int cost) {
        if (node.ply() - tops.get(0).ply() >= export.maxPlies().orElse(Integer.MAX_VALUE)) {
            return;
        }
        Optional<TreeNode> best = Boxes.nextOnBestLine(node).or(node::bestChild);
        int next = cost + 2;
        for (TreeNode child : node.children()) {
            candidates.add(new Candidate(child, best.equals(Optional.of(child)) ? cost + 1 : next++, offered++));
        }
    }
}
