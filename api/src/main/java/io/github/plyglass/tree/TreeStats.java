package io.github.plyglass.tree;

import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;

/** Counts over {@linkplain TreePart#stats() a part of a tree}. Immutable. Not for users to implement. */
public interface TreeStats {
    /** Returns the number of moves made. Unless a limit hid some, this is {@link TreePart#nodes()}. */
    long nodes();

    /** Returns {@link #nodes()} by distance from the root. Index 0 holds 0, since no move leads to the root. */
    List<Long> nodesByPly();

    /**
     * Returns how many of the nodes the quiescence search handled: those with a depth of 0 or less. It is 0 if the search
     * shows no quiescence, which is when it never stood pat and never made a move with no depth left.
     */
    long quiescenceNodes();

    /** Returns how many visits ended for each reason, most frequent first. Roots and revisits count too. */
    Map<NodeReason, Long> endings();

    /** Returns how often each reason pruned a move, or all remaining quiet moves at once; most frequent first. */
    Map<NodeReason, Long> skips();

    /** Returns how many visits carry each note, most frequent first. */
    Map<NodeReason, Long> notes();

    /** Returns how many visits the transposition table settled. */
    long tableHits();

    /** Returns the mean number of different moves tried by the visits before the horizon that tried any. */
    OptionalDouble branchingFactor();

    /**
     * Returns by what factor one more ply of depth multiplied an iteration's nodes: the geometric mean over the last four
     * steps between finished iterations. Present only for a whole tree with at least two.
     */
    OptionalDouble effectiveBranchingFactor();

    /** Returns the share, from 0 to 1, of the beta cutoffs before the horizon that the first move tried made. */
    OptionalDouble firstMoveCutoffRate();
}
