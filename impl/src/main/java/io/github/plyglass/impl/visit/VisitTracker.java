package io.github.plyglass.impl.visit;

import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.eval.Score;
import io.github.plyglass.tree.BoundedScore.Bound;
import io.github.plyglass.tree.NodeReason;
import io.github.plyglass.tree.SearchTree;
import io.github.plyglass.tree.TreeRecorder;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Turns the calls of a search into visits, and refuses calls that are out of order. The tree, zoom, the debugger and the
 * checker are its listeners.
 */
public final class VisitTracker implements TreeRecorder {
    private final VisitListener listener;
    private final @Nullable Step step;
    private TrackedVisit root;
    private @Nullable TrackedVisit open;

    /** The open visits below {@link #open} that the listener does not want to hear of. */
    private int ignored;

    private boolean inIteration;
    private boolean isImplicit;
    private long nodes;
    private @Nullable SearchTree tree;

    /** Makes a tracker that knows only each visit's move, depth, given window, evaluation, ending and score. */
    public VisitTracker(Position position, VisitListener listener) {
        this.listener = listener;
        this.step = null;
        root = new TrackedVisit(null, position, List.of());
    }

    /** Makes a tracker that follows each step too. It ignores no visit, whatever the listener says. */
    public VisitTracker(Step step, VisitListener listener) {
        this.listener = listener;
        this.step = step;
        root = step.visit;
    }

    public Optional<TrackedVisit> openVisit() {
        return Optional.ofNullable(open);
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
        if (step != null) {
            step.beginIteration(depth);
        }
        listener.iterationBegan(depth, implicit);
    }

    @Override
    public void endIteration(int score, List<Move> principalVariation) {
        requireNoVisit("the iteration cannot end");
        if (!inIteration) {
            throw new IllegalStateException("no iteration is open: call beginIteration first");
        } else if (step != null) {
            step.finishIteration(within(Score.MATE, score), principalVariation);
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
        push(null, null, depth, alpha, beta);
    }

    @Override
    public void enter(Move move, int depth, int alpha, int beta) {
        if (ignored > 0) {
            ignored++;
            nodes++;
        } else {
            push(top(), move, depth, alpha, beta);
        }
    }

    @Override
    public void revisit(int depth, int alpha, int beta) {
        if (ignored > 0) {
            ignored++;
        } else {
            push(top(), null, depth, alpha, beta);
        }
    }

    private void push(@Nullable TrackedVisit parent, @Nullable Move move, int depth, int alpha, int beta) {
        if (step != null) {
            step.prepareEntry(parent, move, alpha, within(Score.INFINITY, beta));
        }
        if (parent == null && root.isKept) {
            root = root.newAt(null);
        }
        TrackedVisit visit = parent == null ? root : parent.below();
        visit.open(move, depth, within(Score.INFINITY, alpha), within(Score.INFINITY, beta));
        nodes += move == null ? 0 : 1;
        visit.nodesAtEntry = nodes;
        if (step != null) {
            step.enter(visit);
        }
        if (listener.opened(visit) || step != null) {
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
            if (step != null) {
                step.reasons.add(reason);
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
            if (step != null) {
                step.reasons.add(reason);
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
        if (step != null) {
            step.exit(visit, ending);
        }
        listener.closed(visit, nodes - visit.nodesAtEntry);
        open = visit.parent;
        if (open == null && isImplicit) {
            closeIteration();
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

    @Override
    public SearchTree finish() {
        if (tree == null) {
            if (step != null) {
                // The search is over, so there is no step to pause at.
                step.isPending = false;
            }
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
