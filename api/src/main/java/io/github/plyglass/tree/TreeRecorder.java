package io.github.plyglass.tree;

import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.eval.Score;
import io.github.plyglass.spi.Implementation;
import java.util.List;
import java.util.Objects;

/**
 * Builds a {@link SearchTree} from the calls of a search. Not thread-safe; not for users to implement.
 *
 * <p>A negamax search needs only {@link #enterRoot}, {@link #enter} and {@link #exit}:
 *
 * <pre>{@code
 * recorder.enter(move, depth - 1, -beta, -alpha);
 * int score = -search(depth - 1, -beta, -alpha);
 * recorder.exit(-score);
 * }</pre>
 *
 * <p>Scores and windows are the ints of {@link Score#value()}, always for the side to move <em>at that visit</em>, with
 * mates counted from the root. Larger values, such as {@code Integer.MAX_VALUE} for an open window, are cut to the
 * range of a score. Depths are cut to ±127, margins to ±32,767 and the amounts of notes to ±4,095. Moves must be legal; they are
 * checked when the tree is read, not here.
 *
 * <p>The calls describe a depth-first walk: a visit is opened, noted and closed once, and cannot be reopened. A search that
 * returns to its nodes, such as a Monte Carlo search, keeps a tree of its own and walks it into the recorder at the end.
 *
 * <p>Apart from a new block of storage every few thousand nodes, no call about a visit allocates. A call out of order,
 * such as {@code exit} with no open visit or any call after {@link #finish}, throws {@link IllegalStateException}, as
 * does the 201st reason of the caller's own.
 */
public interface TreeRecorder {
    /** Returns a recorder for one search of a position. */
    static TreeRecorder create(Position root, TreeLimits limits) {
        return Implementation.get()
                .tree()
                .recorder(Objects.requireNonNull(root, "root"), Objects.requireNonNull(limits, "limits"));
    }

    /** Returns the recorder that ignores every call but {@link #finish}, which it refuses. */
    static TreeRecorder off() {
        return IdleRecorder.INSTANCE;
    }

    /** Tells whether the calls are kept; false for {@link #off()}. */
    boolean isRecording();

    /** Begins an iteration, of one or more root visits. An iteration that is still open is aborted. */
    void beginIteration(int depth);

    /** Ends an iteration that finished, with its score and its line of best play. No visit may be open. */
    void endIteration(int score, List<Move> principalVariation);

    /** Ends an iteration that was stopped, if one is open. Visits still open end as {@link NodeReason#ABORTED}. */
    void abortIteration();

    /**
     * Opens a visit of the root. Each aspiration re-search and each MultiPV pass is one. Outside an iteration, the visit
     * is an iteration by itself, whose score and line are read from the tree.
     */
    void enterRoot(int depth, int alpha, int beta);

    /**
     * Opens a visit of the position after a move, or after a pass for {@link Move#NULL}. This counts as one node. A
     * depth of 0 or less is the horizon or quiescence.
     */
    void enter(Move move, int depth, int alpha, int beta);

    /** Opens a nested visit of the same position, such as a singular test. No move is made and no node counted. */
    void revisit(int depth, int alpha, int beta);

    /** Gives the static evaluation of the open visit. */
    void evaluated(int staticEvaluation);

    /** Says how the open visit came about, such as {@link NodeReason#REDUCED}. A visit keeps its first three reasons, and adds up the amounts of each. */
    void note(NodeReason reason, int amount);

    /**
     * Says why the open visit ends; {@link #exit} follows. Without this call the reason is {@link NodeReason#HORIZON}
     * for a visit of no depth that tried no move, and otherwise follows from the score and the window.
     */
    void end(NodeReason reason, int margin);

    /** Says why the open visit ends, for a reason without a margin. */
    default void end(NodeReason reason) {
        end(reason, 0);
    }

    /** Records a move of the open visit that was pruned without being made. */
    void skip(Move move, NodeReason reason, int margin);

    /** Records that all quiet moves of the open visit which were not yet tried or skipped are pruned. */
    void skipRemainingQuiets(NodeReason reason, int margin);

    /** Closes the open visit with the score that it returns. */
    void exit(int score);

    /** Ends the recording, aborting whatever is open, and returns the tree. Later calls return the same tree. */
    SearchTree finish();
}
