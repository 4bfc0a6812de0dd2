package io.github.plyglass.impl.visit;

import io.github.plyglass.chess.Move;
import io.github.plyglass.tree.NodeReason;
import io.github.plyglass.tree.SearchTree;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Hears from a {@link VisitTracker} what a search does. The calls come on the search's thread, and in order. */
public interface VisitListener {
    /** An implicit iteration is a visit of the root that the algorithm made outside any iteration. */
    default void iterationBegan(int depth, boolean isImplicit) {}

    /** The algorithm has given the iteration its result. */
    default void iterationFinished(int score, List<Move> principalVariation) {}

    /** The iteration is over, finished or not, and has no open visit. */
    default void iterationEnded() {}

    /** Returns whether to hear more of the visit and of those below it. The root must be followed. */
    boolean opened(TrackedVisit visit);

    default void noted(TrackedVisit visit, NodeReason reason, int amount) {}

    /** A move was pruned; or, with no move, all remaining quiet ones. */
    default void skipped(TrackedVisit visit, @Nullable Move move, NodeReason reason, int margin) {}

    /** The visit has its score and its ending, after so many nodes below it. */
    default void closed(TrackedVisit visit, long nodesBelow) {}

    /** The algorithm went on to the end of an iteration or a new root with this visit open, and is about to fail. */
    default void leftOpen(TrackedVisit visit) {}

    /** Returns the tree that the listener has made of a finished recording. */
    default SearchTree tree() {
        throw new IllegalStateException("the context finishes the recording, not the algorithm");
    }
}
