package io.github.plyglass.impl.check;

import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.eval.Score;
import io.github.plyglass.tree.NodeReason;
import io.github.plyglass.tree.SearchTree;
import io.github.plyglass.tree.TreeRecorder;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What an algorithm told its recorder. Unlike a {@link SearchTree}, it keeps illegal moves and survives an
 * exception. Its steps are numbered as the debugger numbers them.
 */
final class Trace implements TreeRecorder {
    /** The visits that have returned, in that order. */
    final List<Visit> returned = new ArrayList<>();

    /** The first visit that began with an illegal move, or that was still open when its iteration ended. */
    @Nullable
    Visit lostBoard;

    /** The first visit that was given its parent's window with no negation, or with no swap. */
    @Nullable
    Visit unturned;

    /** Whether any window was narrower than the open one. If not, the trace cannot tell a bound from a score. */
    boolean usesWindows;

    /** The visit that was open at the last call. */
    @Nullable
    Visit open;

    private final Position root;
    private long step = -1;

    /** Scores are for the side to move, and count mates from the root. */
    static final class Visit {
        final @Nullable Visit parent;
        final List<Visit> children = new ArrayList<>();
        final List<Move> path = new ArrayList<>();
        final int depth;
        final int alpha;
        final int beta;
        final long firstStep;

        /** The parent's raised alpha when this visit began. */
        final int parentAlpha;

        /** The parent's position, if the move was illegal. */
        Position position;

        boolean isLegal = true;

        /** Whether the visit is a pass or a test of the same position, or lies below one or below the horizon. */
        boolean isOutsideMinimax;

        /** Alpha, raised by the moves that have returned. */
        int raisedAlpha;

        boolean prunes;
        int score;
        long lastStep;

        Visit(@Nullable Visit parent, Position position, int depth, int alpha, int beta, long step) {
            this.parent = parent;
            this.position = position;
            this.depth = depth;
            this.alpha = within(Score.INFINITY, alpha);
            this.beta = within(Score.INFINITY, beta);
            this.raisedAlpha = this.alpha;
            this.firstStep = step;
            this.lastStep = step;
            this.parentAlpha = parent == null ? -Score.INFINITY : parent.raisedAlpha;
        }

        int ply() {
            return path.size();
        }

        Move move() {
            return path.get(path.size() - 1);
        }
    }

    Trace(Position root) {
        this.root = root;
    }

    private static int within(int size, int value) {
        return Math.max(-size, Math.min(size, value));
    }

    private Visit top() {
        if (open == null) {
            throw new IllegalStateException("no visit is open: call enterRoot first");
        }
        return open;
    }

    private Visit push(int depth, int alpha, int beta) {
        Visit parent = top();
        Visit visit = new Visit(parent, parent.position, depth, alpha, beta, ++step);
        visit.path.addAll(parent.path);
        visit.isOutsideMinimax = parent.isOutsideMinimax || parent.depth <= 0;
        parent.children.add(visit);
        open = visit;
        return visit;
    }

    private void requireNoVisit() {
        if (open != null) {
            lostBoard = lostBoard == null ? open : lostBoard;
            throw new IllegalStateException("a visit was entered and not exited");
        }
    }

    @Override
    public void enterRoot(int depth, int alpha, int beta) {
        requireNoVisit();
        open = new Visit(null, root, depth, alpha, beta, ++step);
    }

    @Override
    public void enter(Move move, int depth, int alpha, int beta) {
        Visit parent = top();
        Visit visit = push(depth, alpha, beta);
        Position before = visit.position;
        usesWindows |= visit.alpha > -Score.INFINITY || visit.beta < Score.INFINITY;
        if (unturned == null && isUnturned(parent, visit)) {
            unturned = visit;
        }
        visit.path.add(move);
        visit.isOutsideMinimax |= move.isNull();
        visit.isLegal = move.isNull() ? !before.isCheck() : before.isLegal(move);
        if (visit.isLegal) {
            visit.position = move.isNull() ? before.pass() : before.play(move);
        } else if (lostBoard == null) {
            lostBoard = visit;
        }
    }

    /** Such a window need not change a score: without the negation, beta stays infinite and nothing is ever cut off. */
    private static boolean isUnturned(Visit parent, Visit child) {
        int alpha = parent.raisedAlpha;
        int beta = parent.beta;
        boolean isUnnegated = child.alpha == alpha && child.beta == beta && alpha != -beta;
        boolean isBackwards =
                child.alpha == -alpha && child.beta == -beta || child.alpha == beta && child.beta == alpha;
        return alpha < beta && (isUnnegated || isBackwards);
    }

    @Override
    public void revisit(int depth, int alpha, int beta) {
        push(depth, alpha, beta).isOutsideMinimax = true;
    }

    @Override
    public void exit(int score) {
        Visit visit = top();
        visit.score = within(Score.MATE, score);
        visit.lastStep = step;
        returned.add(visit);
        open = visit.parent;
        if (open != null) {
            open.lastStep = ++step;
            open.raisedAlpha = Math.max(open.raisedAlpha, -visit.score);
        }
    }

    @Override
    public void skip(Move move, NodeReason reason, int margin) {
        top().prunes = true;
    }

    @Override
    public void skipRemainingQuiets(NodeReason reason, int margin) {
        top().prunes = true;
    }

    @Override
    public void end(NodeReason reason, int margin) {
        top().prunes |= reason.equals(NodeReason.REVERSE_FUTILITY) || reason.equals(NodeReason.RAZORING);
    }

    @Override
    public void endIteration(int score, List<Move> principalVariation) {
        requireNoVisit();
    }

    @Override
    public void beginIteration(int depth) {
        open = null;
    }

    @Override
    public void abortIteration() {
        open = null;
    }

    @Override
    public boolean isRecording() {
        return true;
    }

    @Override
    public void evaluated(int staticEvaluation) {}

    @Override
    public void note(NodeReason reason, int amount) {}

    @Override
    public SearchTree finish() {
        throw new IllegalStateException("the context finishes the recording, not the algorithm");
    }
}
