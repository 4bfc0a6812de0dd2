package io.github.plyglass.impl.visit;

import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.eval.Score;
import io.github.plyglass.tree.BoundedScore.Bound;
import io.github.plyglass.tree.NodeReason;
import io.github.plyglass.tree.SearchTree;
import io.github.plyglass.tree.TreeRecorder;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Turns the calls of a search into visits, and refuses calls that are out of order. The tree, zoom, the debugger and the
 * checker are its listeners. A <em>step</em> enters a visit or returns from one.
 */
public final class VisitTracker implements TreeRecorder {
    private final Position position;
    private final List<Move> rootMoves;
    private final VisitListener listener;
    private final boolean followsSteps;
    private TrackedVisit root;
    private @Nullable TrackedVisit open;

    /** The open visits below {@link #open} that the listener does not want to hear of. */
    private int ignored;

    private boolean inIteration;
    private boolean isImplicit;
    private boolean usesWindows;
    private long nodes;
    private long step = -1;
    private @Nullable SearchTree tree;

    /** Where the last step ended, until the listener is told of it. */
    private @Nullable TrackedVisit stepEnd;

    private boolean stepReturned;

    public VisitTracker(Position position, List<Move> rootMoves, VisitListener listener) {
        this.position = position;
        this.rootMoves = rootMoves;
        this.listener = listener;
        this.followsSteps = listener.followsSteps();
        root = new TrackedVisit(null, position, rootMoves);
    }

    /** Returns the latest visit of the root. */
    public TrackedVisit root() {
        return root;
    }

    public Optional<TrackedVisit> openVisit() {
        return Optional.ofNullable(open);
    }

    /** Returns the moves made so far, in all iterations. */
    public long nodes() {
        return nodes;
    }

    /** Tells whether any window so far had an edge. Plain minimax has none, and so no alpha to raise and no bounds. */
    public boolean usesWindows() {
        return usesWindows;
    }

    @Override
    public boolean isRecording() {
        return true;
    }

    @Override
    public void beginIteration(int depth) {
        begin(depth, false);
    }

    private void begin(int depth, boolean implicit) {
        abortIteration();
        inIteration = true;
        isImplicit = implicit;
        listener.iterationBegan(depth, implicit);
    }

    @Override
    public void endIteration(int score, List<Move> principalVariation) {
        requireNoVisit("the iteration cannot end");
        if (!inIteration) {
            throw new IllegalStateException("no iteration is open: call beginIteration first");
        }
        listener.iterationFinished(within(Score.MATE, score), principalVariation);
        closeIteration();
    }

    @Override
    public void abortIteration() {
        if (tree != null) {
            throw new IllegalStateException("the recording is finished");
        }
        ignored = 0;
        while (open != null) {
            end(NodeReason.ABORTED);
            exit(0);
        }
        closeIteration();
    }

    private void closeIteration() {
        if (inIteration) {
            inIteration = false;
            listener.iterationEnded();
        }
    }

    @Override
    public void enterRoot(int depth, int alpha, int beta) {
        requireNoVisit("the root cannot be entered");
        if (!inIteration) {
            begin(depth, true);
        }
        noticeWindow(alpha, beta);
        root = root.isKept ? new TrackedVisit(null, position, rootMoves) : root;
        push(root, null, depth, alpha, beta);
    }

    private void noticeWindow(int alpha, int beta) {
        usesWindows |= alpha > -Score.INFINITY || beta < Score.INFINITY;
    }

    @Override
    public void enter(Move move, int depth, int alpha, int beta) {
        if (ignored > 0) {
            ignored++;
            nodes++;
            return;
        }
        TrackedVisit visit = top();
        if (followsSteps) {
            noticeWindow(alpha, beta);
            completeStepBefore(visit, move);
            if (visit.depth <= 0 && visit.evaluation != TrackedVisit.NO_SCORE && !visit.tried.hasSearched()) {
                standPat(visit, -within(Score.INFINITY, beta));
            }
        }
        nodes++;
        push(below(visit), move, depth, alpha, beta);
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

    @Override
    public void revisit(int depth, int alpha, int beta) {
        if (ignored > 0) {
            ignored++;
            return;
        }
        TrackedVisit visit = top();
        completeStepBefore(visit, null);
        push(below(visit), null, depth, alpha, beta);
    }

    private TrackedVisit below(TrackedVisit visit) {
        TrackedVisit below = visit.below;
        if (below == null || below.isKept) {
            below = new TrackedVisit(visit, position, rootMoves);
            visit.below = below;
        }
        return below;
    }

    private void push(TrackedVisit visit, @Nullable Move move, int depth, int alpha, int beta) {
        visit.open(move, depth, within(Score.INFINITY, alpha), within(Score.INFINITY, beta));
        visit.nodesAtEntry = nodes;
        if (followsSteps) {
            visit.startSteps(step + 1);
            takeStep(visit, false);
        }
        if (listener.opened(visit)) {
            open = visit;
        } else {
            ignored = 1;
        }
    }

    @Override
    public void evaluated(int staticEvaluation) {
        if (ignored == 0) {
            top().evaluation = within(Score.MATE, staticEvaluation);
        }
    }

    @Override
    public void note(NodeReason reason, int amount) {
        if (ignored == 0) {
            if (followsSteps) {
                top().note(reason, amount);
            }
            listener.noted(top(), reason, amount);
        }
    }

    @Override
    public void end(NodeReason reason, int margin) {
        if (ignored == 0) {
            top().ending = reason;
            top().margin = margin;
        }
    }

    @Override
    public void skip(Move move, NodeReason reason, int margin) {
        prune(move, reason, margin);
    }

    @Override
    public void skipRemainingQuiets(NodeReason reason, int margin) {
        prune(null, reason, margin);
    }

    private void prune(@Nullable Move move, NodeReason reason, int margin) {
        if (ignored == 0) {
            if (followsSteps) {
                top().tried.add(move, TrackedVisit.NO_SCORE, Bound.EXACT, reason);
            }
            listener.skipped(top(), move, reason, margin);
        }
    }

    @Override
    public void exit(int score) {
        if (ignored > 0) {
            ignored--;
            return;
        }
        TrackedVisit visit = top();
        visit.score = within(Score.MATE, score);
        NodeReason ending = visit.ending == null ? usualEnding(visit) : visit.ending;
        visit.ending = ending;
        completeStepBefore(visit, null);
        listener.closed(visit, nodes - visit.nodesAtEntry);
        TrackedVisit parent = visit.parent;
        open = parent;
        if (parent == null) {
            if (isImplicit) {
                closeIteration();
            }
        } else if (followsSteps && !visit.endedBy(NodeReason.ABORTED)) {
            // Unwinding after a stop takes no steps: its scores mean nothing.
            if (visit.move != null) {
                parent.tried.add(visit.move, -visit.score, TrackedVisit.opposite(visit.bound()), ending);
            }
            parent.next = null;
            takeStep(parent, true);
        }
    }

    /** Returns the ending of a visit for which the algorithm names none. */
    private NodeReason usualEnding(TrackedVisit visit) {
        if (visit.depth <= 0 && nodes == visit.nodesAtEntry) {
            return NodeReason.HORIZON;
        } else if (visit.score >= visit.beta) {
            return NodeReason.BETA_CUTOFF;
        }
        return visit.score <= visit.givenAlpha ? NodeReason.ALL_FAILED_LOW : NodeReason.EXACT;
    }

    private void takeStep(TrackedVisit visit, boolean returns) {
        visit.lastStep = ++step;
        stepEnd = visit;
        stepReturned = returns;
    }

    private void completeStepBefore(TrackedVisit visit, @Nullable Move next) {
        if (followsSteps) {
            visit.next = next;
            completeStep();
        }
    }

    /** Tells the listener of the last step. Call it if the algorithm has ended or failed with a visit open. */
    public void completeStep() {
        TrackedVisit visit = stepEnd;
        if (visit != null) {
            stepEnd = null;
            int alphaBefore = visit.alpha;
            TrackedVisit returned = stepReturned ? visit.below : null;
            if (returned != null) {
                countMove(visit, returned);
            }
            listener.stepped(visit, returned, alphaBefore);
        }
    }

    /** Lets the move that has just returned improve the best score and alpha, unless it is to be searched again. */
    private void countMove(TrackedVisit visit, TrackedVisit returned) {
        Move move = returned.move;
        int score = -returned.score;
        if (score <= visit.best || move == null || move.isNull() || Objects.equals(move, visit.next)) {
            return;
        }
        visit.best = score;
        visit.bestBound = TrackedVisit.opposite(returned.bound());
        visit.bestMove = move;
        if (usesWindows && score > visit.alpha && score < visit.beta) {
            visit.alpha = score;
        }
    }

    @Override
    public SearchTree finish() {
        if (tree == null) {
            // The search is over, so there is no step to pause at.
            stepEnd = null;
            abortIteration();
            tree = listener.tree();
        }
        return tree;
    }

    private TrackedVisit top() {
        if (open == null) {
            throw new IllegalStateException(
                    tree == null ? "no visit is open: call enterRoot first" : "the recording is finished");
        }
        return open;
    }

    private void requireNoVisit(String refusal) {
        if (open != null) {
            listener.leftOpen(open);
            throw new IllegalStateException(refusal + ": " + (open.level + 1 + ignored) + " visits lack an exit");
        }
    }

    private static int within(int size, int value) {
        return Math.max(-size, Math.min(size, value));
    }
}
