package io.github.plyglass.impl.debug;

import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.eval.Score;
import io.github.plyglass.search.Pause;
import io.github.plyglass.tree.BoundedScore.Bound;
import io.github.plyglass.tree.NodeReason;
import io.github.plyglass.tree.SearchTree;
import io.github.plyglass.tree.TreeRecorder;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Turns the calls of a search into steps, and passes them on to the recorder of a tree.
 *
 * <p>A step is announced only when the next one is about to be taken. By then the algorithm has shown what it made of
 * the step: whether it cuts off, searches the move again or prunes others. So nothing of that has to be guessed.
 */
public final class StepRecorder implements TreeRecorder {
    private final Position root;
    private final List<Move> rootMoves;
    private final TreeRecorder tree;
    private final Runnable listener;
    private final List<OpenVisit> levels = new ArrayList<>();
    private final SearchStep current;

    private int open;
    private boolean isUnannounced;
    private boolean inIteration;
    private boolean iterationHasRoot;
    private long fingerprint;

    /** The listener runs on the search's thread at each step, and may block. */
    public StepRecorder(Position root, List<Move> rootMoves, TreeRecorder tree, Runnable listener) {
        this.root = root;
        this.rootMoves = rootMoves;
        this.tree = tree;
        this.listener = listener;
        levels.add(new OpenVisit(null, root, rootMoves));
        current = new SearchStep(levels.get(0));
    }

    /** Returns the latest step, which changes as the search goes on. */
    public Pause live() {
        return current;
    }

    /** Returns the latest step as it is now. */
    public Pause copy() {
        return current.copy();
    }

    /** Returns the number of open visits. */
    public int nesting() {
        return open;
    }

    /** Returns a hash of the moves, windows and scores of all steps so far. */
    public long fingerprint() {
        return fingerprint;
    }

    /** Announces the last step, if the algorithm has ended or failed without a further call. */
    public void flush() {
        if (isUnannounced) {
            countReturnedMove();
            announce();
        }
    }

    private void announce() {
        isUnannounced = false;
        listener.run();
    }

    /** Lets the move that has just returned improve the best score and alpha, unless it is to be searched again. */
    private void countReturnedMove() {
        OpenVisit visit = current.visit;
        OpenVisit returned = current.returned;
        current.alphaBefore = visit.alpha;
        if (returned == null
                || returned.move == null
                || returned.move.isNull()
                || Objects.equals(returned.move, visit.next)) {
            return;
        }
        int score = -returned.score;
        if (score > visit.best) {
            visit.best = score;
            visit.bestBound = OpenVisit.opposite(returned.bound());
            visit.bestMove = returned.move;
        }
        if (current.usesWindows && score > visit.alpha && score < visit.beta) {
            visit.alpha = score;
        }
    }

    private void takeStep(OpenVisit visit, @Nullable OpenVisit returned, long content) {
        current.visit = visit;
        current.returned = returned;
        current.step++;
        current.reasons.clear();
        fingerprint = Long.rotateLeft((fingerprint + content + 1) * 0x9e3779b97f4a7c15L, 29);
        isUnannounced = true;
    }

    private void push(@Nullable Move move, int depth, int alpha, int beta) {
        if (open == levels.size()) {
            levels.add(new OpenVisit(levels.get(open - 1), root, rootMoves));
        }
        OpenVisit visit = levels.get(open++);
        visit.open(move, depth, within(Score.INFINITY, alpha), within(Score.INFINITY, beta));
        long moveAndDepth = (move == null ? 1 : move.hashCode()) ^ (long) depth << 16;
        takeStep(visit, null, moveAndDepth ^ (long) visit.alpha << 28 ^ (long) visit.beta << 46);
    }

    private OpenVisit top() {
        if (open == 0) {
            throw new IllegalStateException("no visit is open: call enterRoot first");
        }
        return levels.get(open - 1);
    }

    private void requireNoVisit(String refusal) {
        if (open > 0) {
            throw new IllegalStateException(refusal + ": " + open + " visits lack an exit");
        }
    }

    private static int within(int size, int value) {
        return Math.max(-size, Math.min(size, value));
    }

    @Override
    public boolean isRecording() {
        return true;
    }

    @Override
    public void beginIteration(int depth) {
        abortVisits();
        tree.beginIteration(depth);
        current.iteration = depth;
        inIteration = true;
        iterationHasRoot = false;
    }

    @Override
    public void endIteration(int score, List<Move> principalVariation) {
        requireNoVisit("the iteration cannot end");
        tree.endIteration(score, principalVariation);
        inIteration = false;
        // With several lines, the last visit of the root is not the one that gave the result.
        OpenVisit last = current.lastRoot;
        if (last != null && !principalVariation.isEmpty()) {
            last = new OpenVisit(last, null);
            last.open(null, current.iteration, -Score.INFINITY, Score.INFINITY);
            last.score = within(Score.MATE, score);
            last.bestMove = principalVariation.get(0);
            current.lastRoot = last;
        }
    }

    @Override
    public void abortIteration() {
        abortVisits();
        tree.abortIteration();
        inIteration = false;
    }

    private void abortVisits() {
        if (open > 0) {
            top().ending = NodeReason.ABORTED;
            flush();
            open = 0;
            current.lastRoot = null;
        }
    }

    @Override
    public void enterRoot(int depth, int alpha, int beta) {
        requireNoVisit("the root cannot be entered");
        tree.enterRoot(depth, alpha, beta);
        current.beginsIteration = !inIteration || !iterationHasRoot;
        current.iteration = inIteration ? current.iteration : depth;
        iterationHasRoot = true;
        noticeWindow(alpha, beta);
        push(null, depth, alpha, beta);
    }

    private void noticeWindow(int alpha, int beta) {
        current.usesWindows |= alpha > -Score.INFINITY || beta < Score.INFINITY;
    }

    @Override
    public void enter(Move move, int depth, int alpha, int beta) {
        OpenVisit visit = top();
        noticeWindow(alpha, beta);
        visit.next = move;
        flush();
        if (visit.depth <= 0 && visit.evaluation != OpenVisit.NO_SCORE && !visit.tried.hasSearched()) {
            standPat(visit, -within(Score.INFINITY, beta));
        }
        tree.enter(move, depth, alpha, beta);
        current.node++;
        push(move, depth, alpha, beta);
    }

    /**
     * In quiescence the evaluation is the first best score. The table may have refined it, which shows only in the alpha
     * that the first capture is searched with.
     */
    private static void standPat(OpenVisit visit, int alphaInUse) {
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
        top().next = null;
        flush();
        tree.revisit(depth, alpha, beta);
        push(null, depth, alpha, beta);
    }

    @Override
    public void evaluated(int staticEvaluation) {
        top().evaluation = within(Score.MATE, staticEvaluation);
        tree.evaluated(staticEvaluation);
    }

    @Override
    public void note(NodeReason reason, int amount) {
        top().note(reason, amount);
        current.reasons.add(reason);
        tree.note(reason, amount);
    }

    @Override
    public void end(NodeReason reason, int margin) {
        top().ending = reason;
        tree.end(reason, margin);
    }

    @Override
    public void skip(Move move, NodeReason reason, int margin) {
        top().tried.addPruned(move, reason);
        current.reasons.add(reason);
        tree.skip(move, reason, margin);
    }

    @Override
    public void skipRemainingQuiets(NodeReason reason, int margin) {
        top().tried.addPruned(null, reason);
        current.reasons.add(reason);
        tree.skipRemainingQuiets(reason, margin);
    }

    @Override
    public void exit(int score) {
        OpenVisit visit = top();
        visit.score = within(Score.MATE, score);
        NodeReason ending = visit.ending == null ? visit.usualEnding() : visit.ending;
        visit.ending = ending;
        visit.next = null;
        flush();
        tree.exit(score);
        open--;
        // Unwinding after a stop takes no steps: its scores mean nothing.
        boolean isAborted = ending.equals(NodeReason.ABORTED);
        OpenVisit parent = visit.parent;
        if (parent == null) {
            current.lastRoot = isAborted ? null : new OpenVisit(visit, null);
        } else if (!isAborted) {
            if (visit.move != null) {
                parent.tried.add(visit.move, -visit.score, OpenVisit.opposite(visit.bound()), ending);
            }
            parent.next = null;
            takeStep(parent, visit, ~(long) visit.score);
        }
    }

    @Override
    public SearchTree finish() {
        return tree.finish();
    }
}
