package io.github.plyglass.impl.visit;

import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.eval.Score;
import io.github.plyglass.tree.BoundedScore.Bound;
import io.github.plyglass.tree.NodeReason;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The latest step of a search, which entered a visit or returned to one. A {@link VisitTracker} that is given one keeps it
 * up to date, and with it each visit's best score, alpha, notes and moves tried. A tree has no need of those.
 */
public class Step {
    /** The reasons that the algorithm has named since the step. */
    public final List<NodeReason> reasons = new ArrayList<>();

    public TrackedVisit visit;

    /** The visit that the step returned from; null if it entered one. */
    public @Nullable TrackedVisit returned;

    /** The root's visit before this one, and whether that belonged to an earlier iteration. */
    public @Nullable TrackedVisit lastRoot;

    public boolean beginsIteration;

    /** The visit's alpha before the returned move was counted. */
    public int alphaBefore;

    /** Whether any window so far had an edge. Plain minimax has none, and so no alpha to raise and no bounds. */
    public boolean usesWindows;

    public long step = -1;
    public long node;
    public int iteration;

    /** A hash of the moves, windows and scores of all steps so far. */
    public long fingerprint;

    boolean isPending;
    private boolean iterationHasRoot;

    public Step(Position root, List<Move> rootMoves) {
        visit = new TrackedVisit(null, root, rootMoves);
    }

    /** Makes a copy that the search will not change. */
    protected Step(Step original) {
        visit = original.visit.copy();
        returned = original.returned == null ? null : original.returned.copyBelow(visit);
        reasons.addAll(original.reasons);
        lastRoot = original.lastRoot;
        beginsIteration = original.beginsIteration;
        alphaBefore = original.alphaBefore;
        usesWindows = original.usesWindows;
        step = original.step;
        node = original.node;
        iteration = original.iteration;
    }

    /**
     * Is called when the next step is about to be taken, and may block. By then the algorithm has shown what it made of
     * this one: whether it cuts off, searches the move again or prunes others. So nothing of that has to be guessed.
     */
    protected void completed() {}

    /** Completes the step, if that is still to do. Call it when the algorithm has ended or failed. */
    public final void complete() {
        if (isPending) {
            isPending = false;
            alphaBefore = visit.alpha;
            if (returned != null) {
                countMove(returned);
            }
            completed();
        }
    }

    /** Lets the move that has just returned improve the best score and alpha, unless it is to be searched again. */
    private void countMove(TrackedVisit child) {
        Move move = child.move;
        int score = -child.score;
        if (score <= visit.best || move == null || move.isNull() || Objects.equals(move, visit.next)) {
            return;
        }
        visit.best = score;
        visit.bestBound = TrackedVisit.opposite(child.bound());
        visit.bestMove = move;
        if (usesWindows && score > visit.alpha && score < visit.beta) {
            visit.alpha = score;
        }
    }

    void beginIteration(int depth) {
        iteration = depth;
        iterationHasRoot = false;
    }

    /** With several lines, the last visit of the root is not the one that gave the result. */
    void finishIteration(int score, List<Move> principalVariation) {
        if (lastRoot != null && !principalVariation.isEmpty()) {
            lastRoot = lastRoot.copy();
            lastRoot.open(null, iteration, -Score.INFINITY, Score.INFINITY);
            lastRoot.score = score;
            lastRoot.bestMove = principalVariation.get(0);
        }
    }

    /** Completes the step, since the algorithm goes on to a visit with this move and window. */
    void prepareEntry(@Nullable TrackedVisit parent, @Nullable Move move, int alpha, int beta) {
        usesWindows |= alpha > -Score.INFINITY || beta < Score.INFINITY;
        if (parent == null) {
            beginsIteration = !iterationHasRoot;
            iterationHasRoot = true;
            return;
        }
        parent.next = move;
        complete();
        if (move != null
                && parent.depth <= 0
                && parent.evaluation != TrackedVisit.NO_SCORE
                && !parent.tried.hasSearched()) {
            standPat(parent, -beta);
        }
    }

    /**
     * In quiescence the evaluation is the first best score. The table may have refined it, which shows only in the alpha
     * that the first capture is searched with.
     */
    private static void standPat(TrackedVisit visit, int alphaInUse) {
        boolean raisedAlpha = alphaInUse > visit.alpha && alphaInUse < visit.beta;
        if (raisedAlpha) {
            visit.alpha = alphaInUse;
        }
        if (raisedAlpha || visit.evaluation <= visit.alpha) {
            visit.best = raisedAlpha ? alphaInUse : visit.evaluation;
            visit.bestBound = Bound.EXACT;
        }
    }

    void enter(TrackedVisit entered) {
        node += entered.move == null ? 0 : 1;
        entered.startSteps(step + 1);
        long moveAndDepth = Objects.hashCode(entered.move) ^ (long) entered.depth << 16;
        take(entered, null, moveAndDepth ^ (long) entered.alpha << 28 ^ (long) entered.beta << 46);
    }

    void exit(TrackedVisit left, NodeReason ending) {
        left.next = null;
        complete();
        // Unwinding after a stop takes no steps: its scores mean nothing.
        boolean isAborted = ending.equals(NodeReason.ABORTED);
        if (left.parent == null) {
            lastRoot = isAborted ? null : left.copy();
        } else if (!isAborted) {
            if (left.move != null) {
                left.parent.tried.add(left.move, -left.score, TrackedVisit.opposite(left.bound()), ending);
            }
            left.parent.next = null;
            take(left.parent, left, ~(long) left.score);
        }
    }

    private void take(TrackedVisit to, @Nullable TrackedVisit from, long content) {
        visit = to;
        returned = from;
        to.lastStep = ++step;
        reasons.clear();
        fingerprint = Long.rotateLeft((fingerprint + content + 1) * 0x9e3779b97f4a7c15L, 29);
        isPending = true;
    }
}
