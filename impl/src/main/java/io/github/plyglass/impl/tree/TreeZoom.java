package io.github.plyglass.impl.tree;

import io.github.plyglass.impl.visit.VisitTracker;
import io.github.plyglass.tree.SearchTree;
import io.github.plyglass.tree.TreeLimits;
import io.github.plyglass.tree.TreeNode;
import io.github.plyglass.tree.TreePart;
import io.github.plyglass.tree.TreeRecorder;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Fills in one node or one iteration of a tree from a replay of its search. The result is a new tree. */
public final class TreeZoom {
    private final RecordedTree tree;
    private final Iteration iteration;
    private final @Nullable Node node;
    private final List<Node> line = new ArrayList<>();
    private @Nullable ZoomWriter writer;

    /** Zooms on a node, on an iteration, or on a tree's root. */
    public TreeZoom(TreePart part) {
        if (part instanceof Iteration whole) {
            node = null;
            iteration = whole;
        } else {
            node = ((SubtreeGroup) part)
                    .mainTop()
                    .orElseThrow(() -> new IllegalArgumentException("the tree is empty: nothing was searched"));
            iteration = node.iteration();
        }
        tree = iteration.tree();
        for (Node above = node; above != null; above = above.parent) {
            line.add(0, above);
        }
    }

    /** Returns what a recording shares with all trees that were zoomed from it, and with no other. */
    public static Object searchOf(SearchTree tree) {
        return ((RecordedTree) tree).search;
    }

    /** Returns the part's node as it is, if nothing below it was left out. */
    public Optional<TreeNode> ifComplete() {
        if (node == null) {
            return iteration.log.thinned || iteration.log.cutByPly ? Optional.empty() : Optional.of(root(iteration));
        }
        return isTrimmed(node.records, node.at, node.records.after(node.at)) ? Optional.empty() : Optional.of(node);
    }

    private static TreeNode root(Iteration iteration) {
        return iteration.root().orElseThrow(() -> new IllegalArgumentException("the iteration searched nothing"));
    }

    private static boolean isTrimmed(Records records, int from, int end) {
        for (int at = from; at < end; at = records.firstChild(at)) {
            if (RecordHeader.has(records.get(at), RecordHeader.TRIMMED)) {
                return true;
            }
        }
        return false;
    }

    /** Returns the recorder for the replay. It stops the search once it has seen enough. */
    public TreeRecorder recorder(Runnable stopSearch) {
        writer = new ZoomWriter(iteration, line, stopSearch);
        return new VisitTracker(tree.position(), writer);
    }

    /** Returns the part's node in the new tree; empty if the replay differed from the recording or ended too early. */
    public Optional<TreeNode> result() {
        return writer == null ? Optional.empty() : writer.found().map(this::graft);
    }

    private TreeNode graft(RecordedTree found) {
        IterationLog filling = found.spanned().get(0).log;
        SubtreeTrimmer trimmer = new SubtreeTrimmer(false);
        if (node != null) {
            trimmer.replace(node.records, node.at, filling.records, (line.size() - 1) * Records.VISIT_WORDS);
        }
        for (Node top : tree.tops()) {
            if (node != null || !top.iteration().equals(iteration)) {
                trimmer.survey(top.records, top.at);
            }
        }
        // The first tree, the last zoomed one and the new one may be in memory together, so a zoomed one gets half.
        long most = Math.max(tree.limits().maxNodes(), TreeLimits.standard().maxNodes());
        trimmer.choose(most / 2 - filling.records.count());

        List<IterationLog> logs = new ArrayList<>();
        for (Iteration each : tree.spanned()) {
            boolean isReplaced = node == null && each.equals(iteration);
            logs.add(isReplaced ? withRecords(each.log, filling.records, true) : copy(each, trimmer));
        }
        Iteration zoomed = new RecordedTree(tree, found.reasons, logs).spanned().get(iteration.index);
        return node == null ? root(zoomed) : nodeAt(zoomed, trimmer.replacedAt());
    }

    private static IterationLog copy(Iteration iteration, SubtreeTrimmer trimmer) {
        Records copy = new Records();
        long dropped = trimmer.dropped();
        for (Node top : iteration.tops()) {
            trimmer.copy(top.records, top.at, copy);
        }
        copy.seal();
        return withRecords(iteration.log, copy, trimmer.dropped() > dropped);
    }

    private static IterationLog withRecords(IterationLog log, Records records, boolean mayBeThinned) {
        IterationLog copy = new IterationLog(log.depth);
        copy.counts.addAll(log.counts);
        copy.finished = log.finished;
        copy.score = log.score;
        copy.line = log.line;
        copy.nodes = log.nodes;
        copy.records = records;
        boolean lacksNodes = records.end() == 0 || isTrimmed(records, 0, records.end());
        copy.thinned = lacksNodes && (log.thinned || mayBeThinned);
        copy.cutByPly = lacksNodes && log.cutByPly;
        return copy;
    }

    private static Node nodeAt(Iteration iteration, int index) {
        for (Node top : iteration.tops()) {
            if (index < top.records.after(top.at)) {
                return top.descendantAt(index);
            }
        }
        throw new AssertionError("the zoomed node is not in its tree");
    }
}
