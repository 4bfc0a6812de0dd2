package io.github.plyglass.impl.tree;

import io.github.plyglass.impl.chess.English;
import io.github.plyglass.impl.platform.Backports;
import java.util.ArrayList;
import java.util.List;

/** What an export writes: some subtrees, as thinned copies if they hold too many nodes. */
final class ExportedSubtrees {
    final RecordedTree tree;
    final List<Iteration> iterations;
    final List<String> omissions;
    private final List<Node> originals;
    private final List<Node> tops = new ArrayList<>();

    ExportedSubtrees(SubtreeGroup part, List<Node> originals, long maxNodes) {
        this.tree = part.tree();
        this.iterations = part.spanned();
        this.omissions = new ArrayList<>(tree.omissions());
        this.originals = originals;
        SubtreeTrimmer thinning = new SubtreeTrimmer(true);
        for (Node top : originals) {
            thinning.survey(top.records, top.at);
        }
        long all = thinning.choose(Long.MAX_VALUE);
        long kept = thinning.choose(maxNodes);
        if (kept == all) {
            tops.addAll(originals);
            return;
        }
        omissions.add("This export shows " + English.number(kept) + " of " + English.number(all)
                + " visits and pruned moves" + "; smaller subtrees are cut down.");
        for (Node top : originals) {
            Records copy = new Records();
            thinning.copy(top.records, top.at, copy);
            copy.seal();
            tops.add(new Node(top.iteration(), top.parent, copy, 0));
        }
    }

    List<Node> tops() {
        return tops;
    }

    List<Node> tops(Iteration iteration) {
        return tops.stream()
                .filter(top -> top.iteration().index == iteration.index)
                .collect(Backports.toList());
    }

    /** Returns the tree's own node for one of the tops. */
    Node original(Node top) {
        return originals.get(tops.indexOf(top));
    }
}
