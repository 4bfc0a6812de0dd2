package io.github.plyglass.impl.tree;

import io.github.plyglass.chess.Move;
import io.github.plyglass.impl.visit.TrackedVisit;
import io.github.plyglass.impl.visit.VisitListener;
import io.github.plyglass.tree.NodeReason;
import io.github.plyglass.tree.SearchTree;
import io.github.plyglass.tree.TreeLimits;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Follows the replay of a recorded search, and writes only one node's subtree, or one iteration. It checks on the way
 * that the replay has the recorded nodes and scores.
 */
final class ZoomWriter implements VisitListener {
    private static final TreeLimits LIMITS = TreeLimits.standard().withMaxNodes(500_000);

    private final RecordedTree original;
    private final Iteration wanted;

    /** The visits from the root to the wanted node; none if the whole iteration is wanted. */
    private final List<Node> line;

    private final int wantedRoot;
    private final Runnable stopSearch;
    private int iteration = -1;
    private int roots;
    private long nodes;

    /** How many of the open visits look like those of the line. */
    private int matched;

    private @Nullable TreeWriter target;
    private boolean isOver;
    private @Nullable RecordedTree found;

    ZoomWriter(Iteration wanted, List<Node> line, Runnable stopSearch) {
        this.original = wanted.tree();
        this.wanted = wanted;
        this.line = line;
        this.wantedRoot = line.isEmpty() ? -1 : wanted.tops().indexOf(line.get(0));
        this.stopSearch = stopSearch;
    }

    /** Returns a tree of one iteration with the wanted part in it, unless the replay never came to that part. */
    Optional<RecordedTree> found() {
        return Optional.ofNullable(found);
    }

    private TreeWriter startWriting() {
        target = new TreeWriter(original.position(), LIMITS, original.reasons);
        target.iterationBegan(wanted.depth(), false);
        return target;
    }

    private RecordedTree endWriting(TreeWriter writer) {
        target = null;
        writer.iterationEnded();
        return (RecordedTree) writer.tree();
    }

    private void giveUpOrFinish() {
        isOver = true;
        target = null;
        stopSearch.run();
    }

    @Override
    public void iterationBegan(int depth, boolean isImplicit) {
        iteration++;
        roots = 0;
        nodes = 0;
        if (!isOver && iteration == wanted.index && line.isEmpty()) {
            startWriting();
        }
    }

    @Override
    public void iterationEnded() {
        if (isOver) {
            return;
        }
        boolean repeats = nodes == original.spanned().get(iteration).nodes();
        if (repeats && target != null) {
            found = endWriting(target);
        }
        if (!repeats || iteration == wanted.index) {
            giveUpOrFinish();
        }
    }

    @Override
    public boolean opened(TrackedVisit visit) {
        if (target != null) {
            return target.opened(visit);
        }
        boolean isOnLine =
                visit.level == 0 ? iteration == wanted.index && roots++ == wantedRoot : visit.level == matched;
        if (isOnLine && !isOver && startsAlike(line.get(matched), visit) && ++matched == line.size()) {
            openFromRoot(startWriting(), visit);
        }
        return visit.level == 0 || visit.level < matched;
    }

    private static boolean startsAlike(Node node, TrackedVisit visit) {
        return RecordHeader.haveSameStart(node.head, TreeWriter.header(visit))
                && node.records.alpha(node.at) == visit.givenAlpha
                && node.records.beta(node.at) == visit.beta;
    }

    private static void openFromRoot(TreeWriter writer, TrackedVisit visit) {
        if (visit.parent != null) {
            openFromRoot(writer, visit.parent);
        }
        writer.opened(visit);
    }

    @Override
    public void noted(TrackedVisit visit, NodeReason reason, int amount) {
        if (target != null) {
            target.noted(visit, reason, amount);
        }
    }

    @Override
    public void skipped(TrackedVisit visit, @Nullable Move move, NodeReason reason, int margin) {
        if (target != null) {
            target.skipped(visit, move, reason, margin);
        }
    }

    @Override
    public void closed(TrackedVisit visit, long nodesBelow) {
        nodes += visit.level == 0 ? nodesBelow : 0;
        if (target != null) {
            target.closed(visit, nodesBelow);
        }
        if (visit.level == matched - 1) {
            matched--;
            if (target != null) {
                checkCandidate(target, visit, nodesBelow + 1);
            }
            if (matched == 0 && !isOver) {
                giveUpOrFinish();
            }
        }
    }

    /** A move may be searched twice with the same depth and window, so only its end tells whether it was the wanted one. */
    private void checkCandidate(TreeWriter writer, TrackedVisit visit, long size) {
        for (TrackedVisit above = visit.parent; above != null; above = above.parent) {
            writer.closed(above, size);
        }
        RecordedTree tree = endWriting(writer);
        Node expected = line.get(visit.level);
        Node candidate = tree.tops().get(0).descendantAt(visit.level * Records.VISIT_WORDS);
        if (candidate.nodes() == expected.nodes()
                && candidate.score().equals(expected.score())
                && candidate.reason().equals(expected.reason())
                && candidate.notes().equals(expected.notes())) {
            found = tree;
            giveUpOrFinish();
        }
    }

    /** The replay's own result is thrown away, so any tree will do. */
    @Override
    public SearchTree tree() {
        return original;
    }
}
