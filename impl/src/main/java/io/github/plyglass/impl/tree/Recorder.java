package io.github.plyglass.impl.tree;

import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.eval.Score;
import io.github.plyglass.tree.NodeReason;
import io.github.plyglass.tree.SearchTree;
import io.github.plyglass.tree.TreeLimits;
import io.github.plyglass.tree.TreeRecorder;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns the calls of a search into {@link Records}. */
final class Recorder implements TreeRecorder {
    /** How deep visits may nest: the greatest ply, and room for revisits. */
    static final int MAX_NESTING = 1_200;

    private final Position position;
    private final TreeLimits limits;
    private final ReasonCodes reasons = new ReasonCodes();
    private final List<IterationLog> iterations = new ArrayList<>();
    private final NodeBudget budget;

    private final int[] openAt = new int[MAX_NESTING];
    private final long[] nodesBefore = new long[MAX_NESTING];
    private int open;

    /** Open visits beyond the ply limit, which are counted but not written. */
    private int hidden;

    private @Nullable IterationLog iteration;
    private boolean implicitIteration;
    private Records records = new Records();
    private long room;
    private long nodes;
    private @Nullable SearchTree tree;

    Recorder(Position position, TreeLimits limits) {
        this.position = position;
        this.limits = limits;
        this.budget = new NodeBudget(limits.maxNodes(), iterations);
    }

    /** Makes a recorder whose records can join those of a tree with these reasons. */
    Recorder(Position position, TreeLimits limits, ReasonCodes known) {
        this(position, limits);
        known.all().forEach(reasons::codeFor);
    }

    @Override
    public boolean isRecording() {
        return true;
    }

    @Override
    public void beginIteration(int depth) {
        abortIteration();
        iteration = new IterationLog(depth);
        iterations.add(iteration);
        implicitIteration = false;
        records = iteration.records;
        room = 0;
        nodes = 0;
    }

    @Override
    public void endIteration(int score, List<Move> principalVariation) {
        IterationLog ended = running();
        if (open > 0) {
            throw new IllegalStateException("the iteration cannot end: " + (open + hidden) + " visits lack an exit");
        }
        ended.line = List.copyOf(principalVariation);
        ended.score = within(Score.MATE, score);
        ended.finished = true;
        close(ended);
    }

    @Override
    public void abortIteration() {
        if (tree != null) {
            throw new IllegalStateException("the recording is finished");
        }
        hidden = 0;
        while (open > 0) {
            end(NodeReason.ABORTED, 0);
            exit(0);
        }
        if (iteration != null) {
            close(iteration);
        }
    }

    private void close(IterationLog ended) {
        ended.nodes = nodes;
        records.seal();
        iteration = null;
    }

    private IterationLog running() {
        if (iteration == null) {
            throw new IllegalStateException("no iteration is open: call beginIteration first");
        }
        return iteration;
    }

    @Override
    public void enterRoot(int depth, int alpha, int beta) {
        if (open > 0) {
            throw new IllegalStateException("the root cannot be entered: " + (open + hidden) + " visits lack an exit");
        }
        if (iteration == null) {
            beginIteration(depth);
            implicitIteration = true;
        }
        push(RecordHeader.of(RecordHeader.ROOT, RecordHeader.PASS, 0, depth), alpha, beta);
    }

    @Override
    public void enter(Move move, int depth, int alpha, int beta) {
        int ply = RecordHeader.ply(records.get(current())) + 1;
        if (keeps(ply)) {
            if (records.count() >= room) {
                makeRoom();
            }
            push(RecordHeader.of(RecordHeader.MOVE, RecordHeader.encode(move), ply, depth), alpha, beta);
        } else {
            hidden++;
        }
        nodes++;
    }

    @Override
    public void revisit(int depth, int alpha, int beta) {
        int ply = RecordHeader.ply(records.get(current()));
        if (keeps(ply)) {
            push(RecordHeader.of(RecordHeader.REVISIT, RecordHeader.PASS, ply, depth), alpha, beta);
        } else {
            hidden++;
        }
    }

    /** Tells whether a child of the open visit is written, and marks the visit if it is not. */
    private boolean keeps(int ply) {
        if (hidden > 0) {
            return false;
        } else if (ply <= limits.maxPly() && open < MAX_NESTING) {
            return true;
        }
        records.flag(current(), RecordHeader.TRIMMED);
        running().cutByPly = true;
        return false;
    }

    private void push(long head, int alpha, int beta) {
        long window = Records.window(within(Score.INFINITY, alpha), within(Score.INFINITY, beta));
        openAt[open] = records.addVisit(head | RecordHeader.OPEN, window, 0, 0);
        nodesBefore[open++] = nodes;
    }

    private void makeRoom() {
        for (int i = 0; i < open; i++) {
            records.setSizes(openAt[i], 0);
        }
        room = budget.makeRoom();
        records = running().records;
        // Thinning moves records. Each open visit is the last child of the one before.
        int at = 0;
        for (int i = 0; i < open; i++) {
            while (records.after(at) < records.end()) {
                at = records.after(at);
            }
            openAt[i] = at;
            at += Records.VISIT_WORDS;
        }
    }

    private int current() {
        if (open == 0) {
            throw new IllegalStateException(
                    tree == null ? "no visit is open: call enterRoot first" : "the recording is finished");
        }
        return openAt[open - 1];
    }

    @Override
    public void evaluated(int staticEvaluation) {
        if (hidden == 0) {
            records.setEvaluation(current(), within(Score.MATE, staticEvaluation));
        }
    }

    @Override
    public void note(NodeReason reason, int amount) {
        if (hidden == 0) {
            records.addNote(current(), reasons.codeFor(reason), amount);
        }
    }

    @Override
    public void end(NodeReason reason, int margin) {
        if (hidden == 0) {
            int at = current();
            records.set(at, RecordHeader.withEnding(records.get(at), reasons.codeFor(reason), margin));
        }
    }

    @Override
    public void skip(Move move, NodeReason reason, int margin) {
        addSkip(RecordHeader.SKIPPED_MOVE, RecordHeader.encode(move), reason, margin);
    }

    @Override
    public void skipRemainingQuiets(NodeReason reason, int margin) {
        addSkip(RecordHeader.SKIPPED_QUIETS, RecordHeader.PASS, reason, margin);
    }

    private void addSkip(int kind, int move, NodeReason reason, int margin) {
        int ply = RecordHeader.ply(records.get(current())) + 1;
        if (keeps(ply)) {
            records.addSkip(
                    RecordHeader.withEnding(RecordHeader.of(kind, move, ply, 0), reasons.codeFor(reason), margin));
            running().counts.add(records, records.end() - 1);
        }
    }

    @Override
    public void exit(int score) {
        if (hidden > 0) {
            hidden--;
            return;
        }
        int at = current();
        long size = nodes - nodesBefore[--open];
        long head = records.get(at) & ~RecordHeader.OPEN;
        records.setScore(at, RecordHeader.reason(head) == ReasonCodes.ABORTED ? 0 : within(Score.MATE, score));
        records.setSizes(at, size);
        if (RecordHeader.reason(head) == ReasonCodes.NONE) {
            boolean triedMoves = size > (RecordHeader.kind(head) == RecordHeader.MOVE ? 1 : 0);
            head = RecordHeader.withEnding(
                    head, RecordHeader.depth(head) <= 0 && !triedMoves ? ReasonCodes.HORIZON : byWindow(at), 0);
        }
        records.set(at, head);
        running().counts.add(records, at);
        if (open == 0 && implicitIteration) {
            endImplicitIteration(at);
        }
    }

    private int byWindow(int at) {
        if (records.score(at) >= records.beta(at)) {
            return ReasonCodes.BETA_CUTOFF;
        }
        return records.score(at) <= records.alpha(at) ? ReasonCodes.ALL_FAILED_LOW : ReasonCodes.EXACT;
    }

    private void endImplicitIteration(int root) {
        if (RecordHeader.hasScore(records.get(root))) {
            endIteration(records.score(root), Node.bestLine(records, root));
        } else {
            close(running());
        }
    }

    private static int within(int size, int value) {
        return Math.max(-size, Math.min(size, value));
    }

    @Override
    public SearchTree finish() {
        if (tree == null) {
            abortIteration();
            budget.settle();
            records = new Records();
            tree = new RecordedTree(position, limits, reasons, iterations);
        }
        return tree;
    }
}
