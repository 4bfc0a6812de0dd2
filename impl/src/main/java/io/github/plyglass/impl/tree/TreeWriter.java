package io.github.plyglass.impl.tree;

import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.impl.visit.TrackedVisit;
import io.github.plyglass.impl.visit.VisitListener;
import io.github.plyglass.tree.NodeReason;
import io.github.plyglass.tree.SearchTree;
import io.github.plyglass.tree.TreeLimits;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes the visits of a search as {@link Records}, as far as the tree's limits allow. */
public final class TreeWriter implements VisitListener {
    /** How deep visits may nest: the greatest ply, and room for revisits. */
    static final int MAX_NESTING = 1_200;

    private final Position position;
    private final TreeLimits limits;
    private final ReasonCodes reasons = new ReasonCodes();
    private final List<IterationLog> iterations = new ArrayList<>();
    private final NodeBudget budget;
    private final int[] openAt = new int[MAX_NESTING];

    /** The open visits that are written. Those beyond the ply limit are only counted. */
    private int open;

    private IterationLog iteration = new IterationLog(0);
    private boolean isImplicit;
    private Records records = iteration.records;
    private long room;

    public TreeWriter(Position position, TreeLimits limits) {
        this.position = position;
        this.limits = limits;
        this.budget = new NodeBudget(limits.maxNodes(), iterations);
    }

    /** Makes a writer whose records can join those of a tree with these reasons. */
    TreeWriter(Position position, TreeLimits limits, ReasonCodes known) {
        this(position, limits);
        known.all().forEach(reasons::codeFor);
    }

    @Override
    public void iterationBegan(int depth, boolean implicit) {
        iteration = new IterationLog(depth);
        iterations.add(iteration);
        isImplicit = implicit;
        records = iteration.records;
        room = 0;
    }

    @Override
    public void iterationFinished(int score, List<Move> principalVariation) {
        iteration.line = List.copyOf(principalVariation);
        iteration.score = score;
        iteration.finished = true;
    }

    @Override
    public void iterationEnded() {
        records.seal();
    }

    /** Returns the header with which a visit's record starts. */
    static long header(TrackedVisit visit) {
        Move move = visit.move;
        return move != null
                ? RecordHeader.of(RecordHeader.MOVE, RecordHeader.encode(move), visit.ply, visit.depth)
                : RecordHeader.of(
                        visit.parent == null ? RecordHeader.ROOT : RecordHeader.REVISIT,
                        RecordHeader.PASS,
                        visit.ply,
                        visit.depth);
    }

    @Override
    public boolean opened(TrackedVisit visit) {
        if (visit.level > 0 && !keeps(visit.level, visit.ply)) {
            return false;
        } else if (visit.move != null && records.count() >= room) {
            makeRoom();
        }
        openAt[open++] =
                records.addVisit(header(visit) | RecordHeader.OPEN, Records.window(visit.givenAlpha, visit.beta), 0, 0);
        return true;
    }

    /** Tells whether a record at a level is written, and marks the visit above it if that is the last one written. */
    private boolean keeps(int level, int ply) {
        if (level > open) {
            return false;
        } else if (ply <= limits.maxPly() && open < MAX_NESTING) {
            return true;
        }
        records.flag(openAt[open - 1], RecordHeader.TRIMMED);
        iteration.cutByPly = true;
        return false;
    }

    private void makeRoom() {
        for (int i = 0; i < open; i++) {
            records.setSizes(openAt[i], 0);
        }
        room = budget.makeRoom();
        records = iteration.records;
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

    @Override
    public void noted(TrackedVisit visit, NodeReason reason, int amount) {
        if (visit.level < open) {
            records.addNote(openAt[visit.level], reasons.codeFor(reason), amount);
        }
    }

    @Override
    public void skipped(TrackedVisit visit, @Nullable Move move, NodeReason reason, int margin) {
        if (keeps(visit.level + 1, visit.ply + 1)) {
            long head = move == null
                    ? RecordHeader.of(RecordHeader.SKIPPED_QUIETS, RecordHeader.PASS, visit.ply + 1, 0)
                    : RecordHeader.of(RecordHeader.SKIPPED_MOVE, RecordHeader.encode(move), visit.ply + 1, 0);
            records.addSkip(RecordHeader.withEnding(head, reasons.codeFor(reason), margin));
            iteration.counts.add(records, records.end() - 1);
        }
    }

    /** A visit that has no ending yet is written as aborted. */
    @Override
    public void closed(TrackedVisit visit, long nodesBelow) {
        if (visit.level >= open) {
            return;
        }
        int ending = visit.ending == null ? ReasonCodes.ABORTED : reasons.codeFor(visit.ending);
        int at = openAt[--open];
        boolean isEvaluated = visit.evaluation != TrackedVisit.NO_SCORE;
        long head = records.get(at) & ~RecordHeader.OPEN | (isEvaluated ? RecordHeader.EVALUATED : 0);
        records.set(at, RecordHeader.withEnding(head, ending, visit.margin));
        records.setResult(at, ending == ReasonCodes.ABORTED ? 0 : visit.score, isEvaluated ? visit.evaluation : 0);
        records.setSizes(at, nodesBelow + (visit.move == null ? 0 : 1));
        iteration.counts.add(records, at);
        if (open == 0) {
            iteration.nodes += nodesBelow;
            if (isImplicit && ending != ReasonCodes.ABORTED) {
                iterationFinished(visit.score, Node.bestLine(records, at));
            }
        }
    }

    @Override
    public SearchTree tree() {
        budget.settle();
        return new RecordedTree(position, limits, reasons, iterations);
    }
}
