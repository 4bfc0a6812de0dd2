package io.github.plyglass.impl.tree;

import io.github.plyglass.eval.Score;
import io.github.plyglass.impl.io.AtomicFile;
import io.github.plyglass.impl.picture.PictureExport;
import io.github.plyglass.impl.picture.RootValues;
import io.github.plyglass.impl.platform.Backports;
import io.github.plyglass.tree.NodeMatches;
import io.github.plyglass.tree.NodeQuery;
import io.github.plyglass.tree.NodeReason;
import io.github.plyglass.tree.TreeExport;
import io.github.plyglass.tree.TreeNode;
import io.github.plyglass.tree.TreePart;
import io.github.plyglass.tree.TreeStats;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/** What a tree, an iteration and a node have in common: each is a few subtrees. */
abstract class SubtreeGroup implements TreePart {
    @Override
    public abstract RecordedTree tree();

    /** Returns the iterations that this part touches. */
    abstract List<Iteration> spanned();

    /** Returns the tops of this part's subtrees, in order. */
    abstract List<Node> tops();

    /** Returns the top that matters most. */
    abstract Optional<Node> mainTop();

    NodeCounts counts() {
        NodeCounts counts = new NodeCounts();
        for (Iteration iteration : spanned()) {
            counts.addAll(iteration.log.counts);
        }
        return counts;
    }

    @Override
    public TreeStats stats() {
        return stats(OptionalDouble.empty());
    }

    TreeStats stats(OptionalDouble growth) {
        NodeCounts counts = counts();
        boolean standsPat = counts.endings[tree().reasons.find(NodeReason.STAND_PAT)] > 0;
        return new TreeStatistics(tree().reasons, counts, growth, standsPat || movesWithNoDepthLeft());
    }

    /** Recognises the quiescence search of an algorithm that does not say when it stands pat. */
    private boolean movesWithNoDepthLeft() {
        for (Node top : tops()) {
            Records records = top.records;
            for (int at = top.at, end = records.after(at); at < end; at = records.firstChild(at)) {
                long head = records.get(at);
                if (RecordHeader.kind(head) == RecordHeader.MOVE
                        && RecordHeader.depth(head) <= 0
                        && records.nodes(at) > 1) {
                    return true;
                }
            }
        }
        return false;
    }

    @Override
    public NodeMatches find(NodeQuery query) {
        return new NodeFinder(this, query);
    }

    @Override
    public void export(TreeExport export, Appendable out) throws IOException {
        switch (export.format()) {
            case "json" -> new JsonExport(out).write(new ExportedSubtrees(this, tops(), export.maxNodes()));
            case "html" -> new HtmlExport(out).write(new ExportedSubtrees(this, tops(), export.maxNodes()));
            case "svg", "worksheet" -> PictureExport.write(export, tops(), mainTop(), SubtreeGroup::rootValues, out);
            default ->
                new DotExport(out)
                        .write(new ExportedSubtrees(
                                this, mainTop().stream().collect(Backports.toList()), export.maxNodes()));
        }
    }

    static RootValues rootValues(TreeNode visit) {
        Node node = (Node) visit;
        return node.isSkipped()
                ? new RootValues(node.ply(), -Score.INFINITY, Score.INFINITY, 0)
                : new RootValues(
                        node.ply(),
                        node.records.alpha(node.at),
                        node.records.beta(node.at),
                        node.records.score(node.at));
    }

    @Override
    public void export(TreeExport export, Path file) throws IOException {
        try (AtomicFile target = AtomicFile.create(file)) {
            export(export, target.writer());
            target.commit();
        }
    }
}
