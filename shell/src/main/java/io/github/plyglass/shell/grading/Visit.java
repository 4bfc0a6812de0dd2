package io.github.plyglass.shell.grading;

import io.github.plyglass.chess.Move;
import io.github.plyglass.eval.Score;
import io.github.plyglass.tree.NodeReason;
import io.github.plyglass.tree.TreeNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A recorded visit at one step of an {@link Audit}. Its numbers are for the side to move, and count mates from here. */
public final class Visit {
    private static final Set<NodeReason> ENDS_OF_THE_GAME = Set.of(
            NodeReason.CHECKMATE,
            NodeReason.STALEMATE,
            NodeReason.REPETITION,
            NodeReason.FIFTY_MOVES,
            NodeReason.INSUFFICIENT_MATERIAL);

    final TreeNode node;
    final @Nullable Visit parent;

    /** The children that have returned. */
    final List<TreeNode> tried = new ArrayList<>();

    /** The beta that the visit should have been given, or the one that it was given if that is lower. */
    final int beta;

    /** The best score of the moves that are done with. A pass is no move, and a second search replaces the first. */
    int best = -Score.INFINITY;

    /** The evaluation, where the side to move may stand pat on it. */
    int standPat = -Score.INFINITY;

    private final int firstAlpha;
    private final Audit audit;

    Visit(Audit audit, TreeNode root) {
        this(audit, root, null, root.alpha(), root.beta());
    }

    private Visit(Audit audit, TreeNode node, @Nullable Visit parent, int alpha, int beta) {
        this.audit = audit;
        this.node = node;
        this.parent = parent;
        this.firstAlpha = alpha;
        this.beta = beta;
    }

    Visit enter(TreeNode child) {
        return child.isRevisit()
                ? new Visit(audit, child, this, child.alpha(), child.beta())
                : new Visit(
                        audit,
                        child,
                        this,
                        Math.max(child.alpha(), forOpponent(beta)),
                        Math.min(child.beta(), forOpponent(alpha())));
    }

    /** Moves on to the next child, or to the end of the visit. */
    void comeTo(@Nullable TreeNode next) {
        last().filter(done -> !isPass(done) && done.move().isPresent())
                .filter(done -> next == null || !repeatsLast(next))
                .ifPresent(done -> best = Math.max(best, scoreOf(done)));
    }

    /** Returns what alpha should be by now. */
    int alpha() {
        return Math.max(firstAlpha, Math.max(best, standPat));
    }

    int score() {
        return node.score().orElseThrow().value().value();
    }

    Optional<TreeNode> last() {
        return tried.isEmpty() ? Optional.empty() : Optional.of(tried.get(tried.size() - 1));
    }

    boolean repeatsLast(TreeNode next) {
        return last().filter(last -> last.move().equals(next.move())).isPresent();
    }

    boolean hasTriedAMove() {
        return !tried.stream().allMatch(Visit::isPass);
    }

    boolean isGameOver() {
        return ENDS_OF_THE_GAME.contains(node.reason());
    }

    String side() {
        return node.position().sideToMove().displayName();
    }

    String place() {
        return node.ply() == 0 ? "at the root" : "after " + line(node);
    }

    /** Reports a fault at this step. The sentence goes on from "After 1. e4, ". */
    void fail(String cause, String sentence) {
        audit.fail(this, cause, sentence);
    }

    /** Counts a chance to do what a right version leaves undone in at most a share of all cases, the tolerance. */
    void tally(String cause, double tolerance, boolean isDone, Supplier<String> sentence) {
        audit.tally(this, cause, tolerance, isDone, sentence);
    }

    static String line(TreeNode node) {
        return node.iteration().tree().position().sanLine(node.path());
    }

    static int scoreOf(TreeNode child) {
        return child.moveScore().orElseThrow().value().value();
    }

    static boolean isPass(TreeNode child) {
        return child.move().filter(Move::isNull).isPresent();
    }

    static boolean hasNullWindow(TreeNode node) {
        return node.beta() - node.alpha() <= 1;
    }

    static boolean isMate(int value) {
        return Math.abs(value) > Score.MAX_CENTIPAWNS && Math.abs(value) < Score.INFINITY;
    }

    /** Returns a value as the opponent sees it after a move, when any mate is one ply nearer. */
    static int forOpponent(int value) {
        return isMate(value) ? -Integer.signum(value) * Math.min(Score.MATE, Math.abs(value) + 1) : -value;
    }

    static String shown(int value) {
        if (Math.abs(value) >= Score.MATE) {
            return value < 0 ? "-inf" : "+inf";
        }
        return Score.of(value).toString();
    }
}
