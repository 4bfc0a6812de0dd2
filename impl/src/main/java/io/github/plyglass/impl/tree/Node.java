package io.github.plyglass.impl.tree;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.eval.Score;
import io.github.plyglass.impl.visit.MateDistance;
import io.github.plyglass.impl.visit.TrackedVisit;
import io.github.plyglass.tree.BoundedScore;
import io.github.plyglass.tree.BoundedScore.Bound;
import io.github.plyglass.tree.MoveExplanation;
import io.github.plyglass.tree.NodeReason;
import io.github.plyglass.tree.NodeType;
import io.github.plyglass.tree.TreeNode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A view of one record, made on demand. */
final class Node extends SubtreeGroup implements TreeNode {
    private static final Set<NodeReason> DRAWS = Set.of(
            NodeReason.STALEMATE, NodeReason.REPETITION, NodeReason.FIFTY_MOVES, NodeReason.INSUFFICIENT_MATERIAL);

    final Records records;
    final int at;
    final long head;
    final @Nullable Node parent;
    private final Iteration iteration;
    private volatile @Nullable Position position;

    Node(Iteration iteration, @Nullable Node parent, Records records, int at) {
        this.iteration = iteration;
        this.parent = parent;
        this.records = records;
        this.at = at;
        this.head = records.get(at);
    }

    static List<Move> bestLine(Records records, int from) {
        List<Move> line = new ArrayList<>();
        for (int at = records.bestChild(from); at != Records.NONE; at = records.bestChild(at)) {
            if (RecordHeader.hasMove(records.get(at))) {
                line.add(RecordHeader.decode(RecordHeader.move(records.get(at))));
            }
        }
        return List.copyOf(line);
    }

    Node childAt(int index) {
        return new Node(iteration, this, records, index);
    }

    /** Returns the node at an index in this one's subtree. */
    Node descendantAt(int index) {
        Node node = this;
        while (node.at != index) {
            int child = records.firstChild(node.at);
            while (records.after(child) <= index) {
                child = records.after(child);
            }
            node = node.childAt(child);
        }
        return node;
    }

    List<Node> below() {
        List<Node> children = new ArrayList<>();
        for (int child = records.firstChild(at), end = records.after(at); child < end; child = records.after(child)) {
            children.add(childAt(child));
        }
        return children;
    }

    /** Returns the children with a move, in order. */
    List<Node> below(Move move) {
        List<Node> children = new ArrayList<>();
        for (Node child : below()) {
            if (RecordHeader.hasMove(child.head) && RecordHeader.move(child.head) == RecordHeader.encode(move)) {
                children.add(child);
            }
        }
        return children;
    }

    @Nullable
    Node best() {
        int best = records.bestChild(at);
        return best == Records.NONE ? null : childAt(best);
    }

    /** Returns the static evaluation, unless the reason and its margin show that the search went by a better estimate. */
    private Optional<Score> decidingEvaluation() {
        return staticEvaluation().filter(evaluation -> {
            if (endedBy(NodeReason.STAND_PAT) || endedBy(NodeReason.HORIZON)) {
                return evaluation.value() == records.score(at);
            }
            return endedBy(NodeReason.REVERSE_FUTILITY)
                    ? evaluation.value() - margin() >= beta()
                    : !endedBy(NodeReason.RAZORING) || evaluation.value() + margin() <= alpha();
        });
    }

    /** Returns what {@link Wording} may say of this visit, with the evaluation as one side sees it. */
    Wording.Facts facts(Color viewer, Move pruned, int margin) {
        String evaluation = decidingEvaluation()
                .map(value -> viewer == position().sideToMove()
                        ? " (evaluation " + Phrases.value(value) + ")"
                        : " (" + Phrases.value(value.negate()) + " for " + viewer.displayName() + ")")
                .orElse("");
        return new Wording.Facts(position(), parent == null, depth(), margin, evaluation, "", pruned);
    }

    Wording.Facts facts(Color viewer) {
        return facts(viewer, Move.NULL, margin());
    }

    /** The other standard endings come before any move is tried, so what a limit left out cannot matter. */
    boolean mayHaveTriedMoves() {
        return TrackedVisit.BY_WINDOW.contains(reason())
                || endedBy(NodeReason.STAND_PAT)
                || endedBy(NodeReason.ABORTED)
                || !NodeReason.all().contains(reason());
    }

    boolean endedBy(NodeReason reason) {
        return reason().equals(reason);
    }

    @Override
    public RecordedTree tree() {
        return iteration.tree();
    }

    @Override
    List<Iteration> spanned() {
        return List.of(iteration);
    }

    @Override
    NodeCounts counts() {
        return NodeCounts.ofSubtree(records, at);
    }

    @Override
    List<Node> tops() {
        return List.of(this);
    }

    @Override
    Optional<Node> mainTop() {
        return Optional.of(this);
    }

    @Override
    public Iteration iteration() {
        return iteration;
    }

    @Override
    public Optional<TreeNode> parent() {
        return Optional.ofNullable(parent);
    }

    @Override
    public List<TreeNode> children() {
        return List.copyOf(below());
    }

    @Override
    public boolean isTrimmed() {
        return RecordHeader.has(head, RecordHeader.TRIMMED);
    }

    @Override
    public Optional<TreeNode> child(Move move) {
        List<Node> visits = below(move);
        return visits.isEmpty() ? Optional.empty() : Optional.of(visits.get(visits.size() - 1));
    }

    @Override
    public Optional<Move> move() {
        return RecordHeader.hasMove(head)
                ? Optional.of(RecordHeader.decode(RecordHeader.move(head)))
                : Optional.empty();
    }

    @Override
    public String label() {
        if (parent == null) {
            return "(root)";
        } else if (isRevisit()) {
            return "(same position)";
        } else if (!RecordHeader.hasMove(head)) {
            return "(other quiet moves)";
        }
        return RecordHeader.move(head) == RecordHeader.PASS
                ? "--"
                : parent.position().san(move().orElseThrow());
    }

    @Override
    public List<Move> path() {
        List<Move> path = new ArrayList<>();
        for (Node node = this; node != null; node = node.parent) {
            if (RecordHeader.hasMove(node.head)) {
                path.add(RecordHeader.decode(RecordHeader.move(node.head)));
            }
        }
        Collections.reverse(path);
        return List.copyOf(path);
    }

    @Override
    public int ply() {
        return RecordHeader.ply(head);
    }

    @Override
    public Position position() {
        Position known = position;
        if (known == null) {
            known = parent == null ? tree().position() : parent.position();
            if (RecordHeader.hasMove(head)) {
                known = RecordHeader.move(head) == RecordHeader.PASS ? known.pass() : known.play(move().orElseThrow());
            }
            position = known;
        }
        return known;
    }

    @Override
    public boolean isSkipped() {
        return RecordHeader.isSkipped(head);
    }

    @Override
    public boolean isRevisit() {
        return RecordHeader.kind(head) == RecordHeader.REVISIT;
    }

    @Override
    public int depth() {
        return RecordHeader.depth(head);
    }

    @Override
    public int alpha() {
        return isSkipped() ? -Score.INFINITY : MateDistance.fromPly(ply(), records.alpha(at));
    }

    @Override
    public int beta() {
        return isSkipped() ? Score.INFINITY : MateDistance.fromPly(ply(), records.beta(at));
    }

    @Override
    public Optional<BoundedScore> score() {
        if (!RecordHeader.hasScore(head)) {
            return Optional.empty();
        }
        return Optional.of(BoundedScore.of(Score.of(MateDistance.fromPly(ply(), records.score(at))), bound()));
    }

    @Override
    public Optional<BoundedScore> moveScore() {
        if (!RecordHeader.hasScore(head) || !RecordHeader.hasMove(head)) {
            return score();
        }
        Bound reversed = TrackedVisit.opposite(bound());
        return Optional.of(BoundedScore.of(Score.of(MateDistance.fromPly(ply() - 1, -records.score(at))), reversed));
    }

    private Bound bound() {
        int score = records.score(at);
        // The end of the game has its value whatever the window was.
        if ((score == 0 && DRAWS.contains(reason()))
                || (score == ply() - Score.MATE && endedBy(NodeReason.CHECKMATE))) {
            return Bound.EXACT;
        }
        return switch (type().orElseThrow()) {
            case PV -> Bound.EXACT;
            case CUT -> Bound.LOWER;
            case ALL -> Bound.UPPER;
        };
    }

    @Override
    public Optional<NodeType> type() {
        if (!RecordHeader.hasScore(head)) {
            return Optional.empty();
        } else if (records.score(at) >= records.beta(at)) {
            return Optional.of(NodeType.CUT);
        }
        return Optional.of(records.score(at) <= records.alpha(at) ? NodeType.ALL : NodeType.PV);
    }

    @Override
    public Optional<Score> staticEvaluation() {
        return RecordHeader.has(head, RecordHeader.EVALUATED)
                ? Optional.of(Score.of(records.evaluation(at)))
                : Optional.empty();
    }

    @Override
    public NodeReason reason() {
        return tree().reasons.get(RecordHeader.reason(head));
    }

    @Override
    public int margin() {
        return RecordHeader.margin(head);
    }

    @Override
    public Map<NodeReason, Integer> notes() {
        long word = isSkipped() ? 0 : records.get(at + Records.NOTES);
        Map<NodeReason, Integer> notes = new LinkedHashMap<>();
        for (int slot = 0; slot < Records.MAX_NOTES && Records.noteReason(word, slot) != ReasonCodes.NONE; slot++) {
            notes.put(tree().reasons.get(Records.noteReason(word, slot)), Records.noteAmount(word, slot));
        }
        return Collections.unmodifiableMap(notes);
    }

    @Override
    public Optional<TreeNode> bestChild() {
        return Optional.ofNullable(best());
    }

    @Override
    public List<Move> bestLine() {
        return bestLine(records, at);
    }

    @Override
    public long nodes() {
        return records.nodes(at);
    }

    @Override
    public MoveExplanation why(Move move) {
        return Why.explain(this, move);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Node node && records == node.records && at == node.at;
    }

    @Override
    public int hashCode() {
        return 31 * System.identityHashCode(records) + at;
    }

    @Override
    public String toString() {
        String line = parent == null ? label() : tree().position().sanLine(path());
        return line + (parent == null || RecordHeader.hasMove(head) ? "" : " " + label()) + ": " + reason();
    }
}
