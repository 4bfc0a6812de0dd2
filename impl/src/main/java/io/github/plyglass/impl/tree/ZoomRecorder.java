package io.github.plyglass.impl.tree;

import io.github.plyglass.chess.Move;
import io.github.plyglass.eval.Score;
import io.github.plyglass.tree.NodeReason;
import io.github.plyglass.tree.SearchTree;
import io.github.plyglass.tree.TreeLimits;
import io.github.plyglass.tree.TreeRecorder;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Follows the replay of a recorded search, and records only one node's subtree, or one iteration. It checks on the way
 * that the replay has the recorded nodes and scores.
 */
final class ZoomRecorder implements TreeRecorder {
    private static final TreeLimits LIMITS = TreeLimits.standard().withMaxNodes(500_000);

    private final RecordedTree original;
    private final Iteration wanted;

    /** The visits from the root to the wanted node; none if the whole iteration is wanted. */
    private final List<Node> line;

    private final int wantedRoot;
    private final Runnable stopSearch;

    private int iteration = -1;
    private boolean inIteration;
    private boolean isImplicit;
    private int roots;
    private long nodes;
    private int open;

    /** How many of the open visits look like those of the line. */
    private int matched;

    private TreeRecorder target = TreeRecorder.off();
    private boolean isOver;
    private @Nullable RecordedTree found;

    ZoomRecorder(Iteration wanted, List<Node> line, Runnable stopSearch) {
        this.original = wanted.tree();
        this.wanted = wanted;
        this.line = line;
        this.wantedRoot = line.isEmpty() ? -1 : wanted.tops().indexOf(line.get(0));
        this.stopSearch = stopSearch;
    }

    /** Returns a tree of one iteration with the wanted part in it, unless the replay never came to that part. */
    Optional<RecordedTree> found() {
        abortIteration();
        return Optional.ofNullable(found);
    }

    private void giveUpOrFinish() {
        isOver = true;
        target = TreeRecorder.off();
        stopSearch.run();
    }

    private void startRecording(int depth) {
        target = new Recorder(original.position(), LIMITS, original.reasons);
        target.beginIteration(depth);
    }

    @Override
    public boolean isRecording() {
        return true;
    }

    @Override
    public void beginIteration(int depth) {
        abortIteration();
        iteration++;
        inIteration = true;
        isImplicit = false;
        roots = 0;
        nodes = 0;
        if (!isOver && iteration == wanted.index && line.isEmpty()) {
            startRecording(depth);
        }
    }

    @Override
    public void endIteration(int score, List<Move> principalVariation) {
        closeIteration();
    }

    @Override
    public void abortIteration() {
        while (open > 0) {
            end(NodeReason.ABORTED, 0);
            exit(0);
        }
        closeIteration();
    }

    private void closeIteration() {
        if (inIteration && !isOver) {
            boolean repeats = nodes == original.spanned().get(iteration).nodes();
            if (repeats && target.isRecording()) {
                found = (RecordedTree) target.finish();
            }
            if (!repeats || iteration == wanted.index) {
                giveUpOrFinish();
            }
        }
        inIteration = false;
    }

    @Override
    public void enterRoot(int depth, int alpha, int beta) {
        if (!inIteration) {
            beginIteration(depth);
            isImplicit = true;
        }
        target.enterRoot(depth, alpha, beta);
        if (iteration == wanted.index && roots++ == wantedRoot) {
            match(RecordHeader.ROOT, Move.NULL, depth, alpha, beta);
        }
        open++;
    }

    @Override
    public void enter(Move move, int depth, int alpha, int beta) {
        nodes++;
        target.enter(move, depth, alpha, beta);
        match(RecordHeader.MOVE, move, depth, alpha, beta);
        open++;
    }

    @Override
    public void revisit(int depth, int alpha, int beta) {
        target.revisit(depth, alpha, beta);
        match(RecordHeader.REVISIT, Move.NULL, depth, alpha, beta);
        open++;
    }

    private void match(int kind, Move move, int depth, int alpha, int beta) {
        if (open != matched || matched >= line.size() || isOver) {
            return;
        }
        Node node = line.get(matched);
        if (RecordHeader.haveSameStart(node.head, RecordHeader.of(kind, RecordHeader.encode(move), node.ply(), depth))
                && node.records.alpha(node.at) == edge(alpha)
                && node.records.beta(node.at) == edge(beta)
                && ++matched == line.size()) {
            startRecording(wanted.depth());
            line.forEach(this::reopen);
        }
    }

    private static int edge(int value) {
        return Math.max(-Score.INFINITY, Math.min(Score.INFINITY, value));
    }

    private void reopen(Node node) {
        int alpha = node.records.alpha(node.at);
        int beta = node.records.beta(node.at);
        if (node.parent == null) {
            target.enterRoot(node.depth(), alpha, beta);
        } else if (node.isRevisit()) {
            target.revisit(node.depth(), alpha, beta);
        } else {
            target.enter(node.move().orElseThrow(), node.depth(), alpha, beta);
        }
    }

    @Override
    public void exit(int score) {
        target.exit(score);
        if (open-- == matched) {
            if (matched-- == line.size()) {
                checkCandidate();
            }
            if (matched == 0 && !isOver) {
                giveUpOrFinish();
            }
        }
        if (open == 0 && isImplicit) {
            closeIteration();
        }
    }

    /** A move may be searched twice with the same depth and window, so only its end tells whether it was the wanted one. */
    private void checkCandidate() {
        RecordedTree tree = (RecordedTree) target.finish();
        target = TreeRecorder.off();
        Node expected = line.get(line.size() - 1);
        Node candidate = tree.tops().get(0).descendantAt((line.size() - 1) * Records.VISIT_WORDS);
        if (candidate.nodes() == expected.nodes()
                && candidate.score().equals(expected.score())
                && candidate.reason().equals(expected.reason())
                && candidate.notes().equals(expected.notes())) {
            found = tree;
            giveUpOrFinish();
        }
    }

    @Override
    public void evaluated(int staticEvaluation) {
        target.evaluated(staticEvaluation);
    }

    @Override
    public void note(NodeReason reason, int amount) {
        target.note(reason, amount);
    }

    @Override
    public void end(NodeReason reason, int margin) {
        target.end(reason, margin);
    }

    @Override
    public void skip(Move move, NodeReason reason, int margin) {
        target.skip(move, reason, margin);
    }

    @Override
    public void skipRemainingQuiets(NodeReason reason, int margin) {
        target.skipRemainingQuiets(reason, margin);
    }

    /** The replay's own result is thrown away, so any tree will do. */
    @Override
    public SearchTree finish() {
        return original;
    }
}
