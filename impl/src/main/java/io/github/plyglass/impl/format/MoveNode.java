package io.github.plyglass.impl.format;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.eval.Score;
import io.github.plyglass.format.PgnNode;
import io.github.plyglass.impl.platform.Backports;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** A node of a game tree. Most have one child and nothing to say, so all else is made only when needed. */
final class MoveNode implements PgnNode {
    private static final int NONE = -1;

    private final @Nullable MoveNode parent;
    private final Move move;
    private final Position position;
    private final int ply;
    private @Nullable MoveNode firstChild;
    private @Nullable List<MoveNode> variations;
    private @Nullable CommentList comments;
    private @Nullable CommentList leadingComments;
    private @Nullable BitSet nags;
    private @Nullable Score evaluation;
    private int evaluationDepth = NONE;
    private long clockMillis = NONE;

    MoveNode(Position initial) {
        this(null, Move.NULL, initial, 0);
    }

    private MoveNode(@Nullable MoveNode parent, Move move, Position position, int ply) {
        this.parent = parent;
        this.move = move;
        this.position = position;
        this.ply = ply;
    }

    @Override
    public Optional<Move> move() {
        return parent == null ? Optional.empty() : Optional.of(move);
    }

    @Override
    public Optional<String> san() {
        return parent == null ? Optional.empty() : Optional.of(move.isNull() ? "--" : parent.position.san(move));
    }

    @Override
    public Position position() {
        return position;
    }

    @Override
    public int ply() {
        return ply;
    }

    @Override
    public Game game() {
        Deque<Move> moves = new ArrayDeque<>();
        MoveNode first = this;
        while (!first.move.isNull()) {
            moves.push(first.move);
            first = first.requireParent();
        }
        return Game.from(first.position).playAll(List.copyOf(moves));
    }

    @Override
    public Optional<PgnNode> parent() {
        return Optional.ofNullable(parent);
    }

    MoveNode requireParent() {
        if (parent == null) {
            throw new IllegalStateException("the root of a game has no move");
        }
        return parent;
    }

    @Override
    public Optional<PgnNode> next() {
        return Optional.ofNullable(firstChild);
    }

    @Nullable
    MoveNode firstChild() {
        return firstChild;
    }

    /** Returns the children after the first. */
    List<MoveNode> variations() {
        return variations == null ? List.of() : variations;
    }

    @Override
    public List<PgnNode> children() {
        return List.copyOf(childList());
    }

    private List<MoveNode> childList() {
        List<MoveNode> children = new ArrayList<>(variations());
        if (firstChild != null) {
            children.add(0, firstChild);
        }
        return children;
    }

    @Override
    public boolean isMainLine() {
        for (MoveNode node = this; node.parent != null; node = node.parent) {
            if (node.parent.firstChild != node) {
                return false;
            }
        }
        return true;
    }

    @Override
    public PgnNode play(Move next) {
        for (MoveNode child : childList()) {
            if (child.move.equals(next)) {
                return child;
            }
        }
        if (ply == Game.MAX_PLIES) {
            throw new IllegalArgumentException("a game is limited to 20,000 plies");
        }
        return append(next);
    }

    /** Adds a child even if another has the same move, as a file may. */
    MoveNode append(Move next) {
        MoveNode child = new MoveNode(this, next, next.isNull() ? position.pass() : position.play(next), ply + 1);
        if (firstChild == null) {
            firstChild = child;
        } else {
            variations = variations == null ? new ArrayList<>(2) : variations;
            variations.add(child);
        }
        return child;
    }

    @Override
    public PgnNode promote() {
        List<MoveNode> siblings = siblings();
        siblings.add(0, this);
        requireParent().setChildren(siblings);
        return this;
    }

    @Override
    public void remove() {
        requireParent().setChildren(siblings());
    }

    private List<MoveNode> siblings() {
        List<MoveNode> siblings = requireParent().childList();
        if (!siblings.remove(this)) {
            throw new IllegalStateException("the node has been removed from its game");
        }
        return siblings;
    }

    private void setChildren(List<MoveNode> children) {
        firstChild = children.isEmpty() ? null : children.remove(0);
        variations = children;
        if (firstChild != null) {
            takeLeadingCommentsOf(firstChild);
        }
    }

    private void takeLeadingCommentsOf(MoveNode other) {
        other.eachLeadingComment().forEach(this::addComment);
        other.leadingComments = null;
    }

    /** Tells whether a word on its own says something true of the move, as {@code e.p.} or {@code +} may. */
    boolean isDescribedBy(String word) {
        if (parent == null || move.isNull()) {
            return false;
        }
        return switch (word) {
            case "e.p.", "e.p", "ep", "e.p.+", "e.p.#" -> parent.position.isEnPassant(move);
            case "+", "++", "#" -> position.isCheck();
            default -> false;
        };
    }

    /** Takes over what was said in a variation before its first move, which is this one. */
    void takeLead(MoveNode lead) {
        leadingComments = lead.leadingComments;
        nags = lead.nags;
    }

    /** Takes over what was said in a variation on this move that had no moves. */
    void takeEmptyVariation(MoveNode lead) {
        takeLeadingCommentsOf(lead);
        lead.nags().forEach(this::addNag);
    }

    @Override
    public List<String> comments() {
        return comments == null ? List.of() : comments.toList();
    }

    Iterable<String> eachComment() {
        return comments == null ? List.of() : comments;
    }

    @Override
    public PgnNode addComment(String comment) {
        comments = CommentList.add(comments, CommentCommands.extract(CommentList.clean(comment), this));
        return this;
    }

    @Override
    public List<String> leadingComments() {
        return leadingComments == null ? List.of() : leadingComments.toList();
    }

    Iterable<String> eachLeadingComment() {
        return leadingComments == null ? List.of() : leadingComments;
    }

    @Override
    public PgnNode addLeadingComment(String comment) {
        MoveNode before = requireParent();
        if (before.firstChild == this) {
            before.addComment(comment);
        } else {
            keepLeadingComment(comment);
        }
        return this;
    }

    void keepLeadingComment(String comment) {
        leadingComments = CommentList.add(leadingComments, CommentList.clean(comment));
    }

    @Override
    public PgnNode clearComments() {
        comments = null;
        leadingComments = null;
        return this;
    }

    @Override
    public List<Integer> nags() {
        return nags == null ? List.of() : nags.stream().boxed().collect(Backports.toList());
    }

    @Override
    public PgnNode addNag(int nag) {
        if (nag < 0 || nag > 255) {
            throw new IllegalArgumentException("a numeric annotation glyph is from 0 to 255, not " + nag);
        }
        nags = nags == null ? new BitSet() : nags;
        nags.set(nag);
        return this;
    }

    @Override
    public PgnNode removeNag(int nag) {
        if (nags != null && nag >= 0) {
            nags.clear(nag);
        }
        return this;
    }

    @Override
    public Optional<Duration> clock() {
        return clockMillis == NONE ? Optional.empty() : Optional.of(Duration.ofMillis(clockMillis));
    }

    @Override
    public PgnNode setClock(Duration left) {
        if (left.isNegative() || left.toHours() >= CommentCommands.HOURS_LIMIT) {
            throw new IllegalArgumentException("a clock shows from zero to under a million hours, not " + left);
        }
        clockMillis = left.toMillis();
        return this;
    }

    void setClockMillis(long millis) {
        clockMillis = millis;
    }

    @Override
    public PgnNode clearClock() {
        clockMillis = NONE;
        return this;
    }

    @Override
    public Optional<Score> evaluation() {
        return Optional.ofNullable(evaluation);
    }

    @Override
    public OptionalInt evaluationDepth() {
        return evaluationDepth == NONE ? OptionalInt.empty() : OptionalInt.of(evaluationDepth);
    }

    @Override
    public PgnNode setEvaluation(Score forWhite) {
        OptionalInt mate = Objects.requireNonNull(forWhite, "forWhite").mateInMoves();
        if (mate.isEmpty()) {
            evaluation = forWhite;
        } else if (position.sideToMove() == Color.WHITE) {
            evaluation = Score.ofMate(mate.getAsInt());
        } else {
            // PGN counts a mate in moves; whose turn it is settles the plies.
            evaluation = Score.ofMate(-mate.getAsInt()).negate();
        }
        evaluationDepth = NONE;
        return this;
    }

    @Override
    public PgnNode setEvaluation(Score forWhite, int depth) {
        if (depth < 0 || depth > CommentCommands.MAX_DEPTH) {
            throw new IllegalArgumentException("an evaluation's depth is from 0 to 9,999, not " + depth);
        }
        setEvaluation(forWhite);
        evaluationDepth = depth;
        return this;
    }

    @Override
    public PgnNode clearEvaluation() {
        evaluation = null;
        evaluationDepth = NONE;
        return this;
    }

    /** Returns the numbered move, such as {@code 2... Nc6}, or {@code start} at the root. */
    @Override
    public String toString() {
        return parent == null ? "start" : parent.position.sanLine(List.of(move));
    }
}
