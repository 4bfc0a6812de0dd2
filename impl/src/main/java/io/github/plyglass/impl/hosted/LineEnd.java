package io.github.plyglass.impl.hosted;

import io.github.plyglass.format.PgnNode;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** Ends a game's main line at a move, and loses nothing that was written after it. */
final class LineEnd {
    private LineEnd() {}

    /** What follows moves into a variation that repeats the last move. With no move to repeat, notes become comments. */
    static void makeLast(PgnNode last) {
        if (last.next().isEmpty()) {
            return;
        } else if (last.parent().isPresent()) {
            copyChildren(last, last.parent().get().addVariation(last.move().orElseThrow()));
        } else {
            keepAsComments(last);
        }
        // From the back, so that no variation becomes the first child and hands over its leading comment.
        List<PgnNode> children = last.children();
        for (int i = children.size() - 1; i >= 0; i--) {
            children.get(i).remove();
        }
    }

    private static void copyChildren(PgnNode from, PgnNode to) {
        Deque<List<PgnNode>> pairs = new ArrayDeque<>(List.of(List.of(from, to)));
        while (!pairs.isEmpty()) {
            List<PgnNode> pair = pairs.pop();
            for (PgnNode child : pair.get(0).children()) {
                PgnNode copy = pair.get(1).addVariation(child.move().orElseThrow());
                child.leadingComments().forEach(copy::addLeadingComment);
                child.comments().forEach(copy::addComment);
                child.nags().forEach(copy::addNag);
                child.clock().ifPresent(copy::setClock);
                child.evaluation().ifPresent(copy::setEvaluation);
                child.evaluationDepth()
                        .ifPresent(
                                depth -> copy.setEvaluation(child.evaluation().orElseThrow(), depth));
                pairs.push(List.of(child, copy));
            }
        }
    }

    /** Writes out each line that ends in a note, or in a variation's last move. */
    private static void keepAsComments(PgnNode root) {
        Deque<PgnNode> nodes = new ArrayDeque<>(root.children());
        while (!nodes.isEmpty()) {
            PgnNode node = nodes.poll();
            nodes.addAll(node.children());
            List<String> notes = new ArrayList<>(node.leadingComments());
            node.nags().forEach(nag -> notes.add("$" + nag));
            notes.addAll(node.plainComments());
            node.arrows().forEach(arrow -> notes.add(arrow.from() + "-" + arrow.to()));
            node.markedSquares().forEach(mark -> notes.add(mark.square().toString()));
            if (!notes.isEmpty() || (node.next().isEmpty() && !node.isMainLine())) {
                root.addComment("Taken back: " + node.game() + " " + String.join(" ", notes));
            }
        }
    }
}
