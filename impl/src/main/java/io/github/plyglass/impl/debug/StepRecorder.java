package io.github.plyglass.impl.debug;

import io.github.plyglass.chess.Move;
import io.github.plyglass.impl.tree.TreeWriter;
import io.github.plyglass.impl.visit.TrackedVisit;
import io.github.plyglass.impl.visit.VisitListener;
import io.github.plyglass.impl.visit.VisitTracker;
import io.github.plyglass.search.Pause;
import io.github.plyglass.search.SearchContext;
import io.github.plyglass.tree.NodeReason;
import io.github.plyglass.tree.SearchTree;
import io.github.plyglass.tree.TreeLimits;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Keeps the latest step of a search as a {@link Pause}, and passes the visits on to the writer of a tree. */
final class StepRecorder implements VisitListener {
    private final VisitTracker tracker;
    private final VisitListener tree;
    private final Runnable onStep;
    private final SearchStep current;
    private boolean iterationHasRoot;
    private long fingerprint;

    /** The action runs on the search's thread at each step, and may block. */
    StepRecorder(SearchContext search, Runnable onStep) {
        Optional<TreeLimits> limits = search.limits().tree();
        this.tree = limits.isPresent() ? new TreeWriter(search.position(), limits.get()) : visit -> false;
        this.tracker = new VisitTracker(search.position(), search.rootMoves(), this);
        this.onStep = onStep;
        current = new SearchStep(tracker.root());
    }

    /** Returns the recorder to give to the search. */
    VisitTracker tracker() {
        return tracker;
    }

    /** Returns the latest step, which changes as the search goes on. */
    Pause live() {
        return current;
    }

    /** Returns the latest step as it is now. */
    Pause copy() {
        return current.copy();
    }

    /** Returns the number of open visits. */
    int nesting() {
        return current.visit.level + 1;
    }

    /** Returns a hash of the moves, windows and scores of all steps so far. */
    long fingerprint() {
        return fingerprint;
    }

    @Override
    public boolean followsSteps() {
        return true;
    }

    @Override
    public void stepped(TrackedVisit visit, @Nullable TrackedVisit returned, int alphaBefore) {
        current.visit = visit;
        current.returned = returned;
        current.alphaBefore = alphaBefore;
        current.usesWindows = tracker.usesWindows();
        current.step = visit.lastStep;
        current.node = tracker.nodes();
        long content = returned != null
                ? ~(long) returned.score
                : Objects.hashCode(visit.move)
                        ^ (long) visit.depth << 16
                        ^ (long) visit.givenAlpha << 28
                        ^ (long) visit.beta << 46;
        fingerprint = Long.rotateLeft((fingerprint + content + 1) * 0x9e3779b97f4a7c15L, 29);
        onStep.run();
        current.reasons.clear();
    }

    @Override
    public void iterationBegan(int depth, boolean isImplicit) {
        current.iteration = depth;
        iterationHasRoot = false;
        tree.iterationBegan(depth, isImplicit);
    }

    @Override
    public void iterationFinished(int score, List<Move> principalVariation) {
        tree.iterationFinished(score, principalVariation);
        // With several lines, the last visit of the root is not the one that gave the result.
        if (current.lastRoot != null && !principalVariation.isEmpty()) {
            current.lastRoot = current.lastRoot.asResult(current.iteration, score, principalVariation.get(0));
        }
    }

    @Override
    public void iterationEnded() {
        tree.iterationEnded();
    }

    @Override
    public boolean opened(TrackedVisit visit) {
        if (visit.parent == null) {
            current.beginsIteration = !iterationHasRoot;
            iterationHasRoot = true;
        }
        tree.opened(visit);
        return true;
    }

    @Override
    public void noted(TrackedVisit visit, NodeReason reason, int amount) {
        current.reasons.add(reason);
        tree.noted(visit, reason, amount);
    }

    @Override
    public void skipped(TrackedVisit visit, @Nullable Move move, NodeReason reason, int margin) {
        current.reasons.add(reason);
        tree.skipped(visit, move, reason, margin);
    }

    @Override
    public void closed(TrackedVisit visit, long nodesBelow) {
        tree.closed(visit, nodesBelow);
        if (visit.parent == null) {
            current.lastRoot = visit.endedBy(NodeReason.ABORTED) ? null : visit.copyBelow(null);
        }
    }

    @Override
    public SearchTree tree() {
        return tree.tree();
    }
}
