package io.github.plyglass.impl.visit;

import io.github.plyglass.chess.Move;
import io.github.plyglass.tree.NodeReason;
import io.github.plyglass.tree.SearchTree;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Hears from a {@link VisitTracker} what a search does. The calls come on the search's thread, and in order. */
public interface VisitListener {
    /**
     * Tells whether the tracker is to follow each step. If not, it saves time by knowing only a visit's move, depth,
     * given window, evaluation, ending and score.
     */
    default boolean followsSteps() {
        return false;
    }

    /** An implicit iteration is a visit of the root that the algorithm made outside any iteration. */
    default void iterationBegan(int depth, boolean isImplicit) {}

    /** The algorithm has given the iteration its result. */
    default void iterationFinished(int score, List<Move> principalVariation) {}

    /** The iteration is over, finished or not, and has no open visit. */
    default void iterationEnded() {}

    /**
     * Returns whether to hear more of the visit and of those below it. If not, the tracker only counts their nodes. A
     * listener must follow the root, and every visit if it follows steps.
     */
    boolean opened(TrackedVisit visit);

    default void noted(TrackedVisit visit, NodeReason reason, int amount) {}

    /** A move was pruned; or, with no move, all remaining quiet ones. */
    default void skipped(TrackedVisit visit, @Nullable Move move, NodeReason reason, int margin) {}

    /** The visit has its score and its ending, after so many nodes below it. */
    default void closed(TrackedVisit visit, long nodesBelow) {}

    /**
     * The search is about to take its next step. By now it has shown what it made of the last one: whether it cuts off,
     * searches the move again or prunes others.
     *
     * @param returned the visit that the step returned from, or null if it entered {@code visit}
     * @param alphaBefore the visit's alpha before the returned move was counted
     */
    default void stepped(TrackedVisit visit, @Nullable TrackedVisit returned, int alphaBefore) {}

    /** The algorithm went on to the end of an iteration or a new root with this visit open, and is about to fail. */
    default void leftOpen(TrackedVisit visit) {}

    /** Returns the tree that the listener has made of a finished recording. */
    default SearchTree tree() {
        throw new IllegalStateException("the context finishes the recording, not the algorithm");
    }
}
