package io.github.plyglass.impl.check;

import io.github.plyglass.chess.Position;
import io.github.plyglass.impl.visit.Step;
import io.github.plyglass.impl.visit.TrackedVisit;
import io.github.plyglass.impl.visit.VisitListener;
import io.github.plyglass.impl.visit.VisitTracker;
import io.github.plyglass.tree.NodeReason;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All visits of one search. Unlike a {@link SearchTree}, it keeps illegal moves and survives an exception. */
final class Trace implements VisitListener {
    /** The recorder to give to the search. */
    final VisitTracker tracker;

    final Step step;

    /** The visits that have returned, in that order. */
    final List<TrackedVisit> returned = new ArrayList<>();

    /** The first visit that began with an illegal move, or that was still open when its iteration ended. */
    @Nullable
    TrackedVisit lostBoard;

    /** The first visit that was given its parent's window with no negation, or with no swap. */
    @Nullable
    TrackedVisit unturned;

    Trace(Position root) {
        step = new Step(root, root.legalMoves());
        tracker = new VisitTracker(step, this);
    }

    @Override
    public boolean opened(TrackedVisit visit) {
        visit.keep();
        if (lostBoard == null && visit.isIllegal()) {
            lostBoard = visit;
        }
        if (unturned == null && visit.parent != null && visit.move != null && isUnturned(visit.parent, visit)) {
            unturned = visit;
        }
        return true;
    }

    @Override
    public void closed(TrackedVisit visit, long nodesBelow) {
        if (!visit.endedBy(NodeReason.ABORTED)) {
            returned.add(visit);
        }
    }

    @Override
    public void leftOpen(TrackedVisit visit) {
        lostBoard = lostBoard == null ? visit : lostBoard;
    }

    /** Such a window need not change a score: without the negation, beta stays infinite and nothing is ever cut off. */
    private static boolean isUnturned(TrackedVisit parent, TrackedVisit child) {
        int alpha = alphaBefore(parent, child);
        int beta = parent.beta;
        boolean isUnnegated = child.givenAlpha == alpha && child.beta == beta && alpha != -beta;
        boolean isBackwards =
                child.givenAlpha == -alpha && child.beta == -beta || child.givenAlpha == beta && child.beta == alpha;
        return alpha < beta && (isUnnegated || isBackwards);
    }

    /** Returns the parent's alpha, raised by all that returned before the child, even past beta. */
    static int alphaBefore(TrackedVisit parent, TrackedVisit child) {
        int alpha = parent.givenAlpha;
        for (TrackedVisit earlier : parent.children.subList(0, parent.children.indexOf(child))) {
            alpha = Math.max(alpha, -earlier.score);
        }
        return alpha;
    }

    /** Tells whether a visit is a pass or a test of the same position, or lies below one or below the horizon. */
    static boolean isOutsideMinimax(TrackedVisit visit) {
        TrackedVisit parent = visit.parent;
        return parent != null
                && (visit.move == null || visit.move.isNull() || parent.depth <= 0 || isOutsideMinimax(parent));
    }
}
