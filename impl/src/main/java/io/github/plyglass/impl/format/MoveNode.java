package io.github.plyglass.impl.format;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.format.PgnNode;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A node of a game tree. Most have one child, so the list of variations is made only when needed. */
final class MoveNode extends AnnotatedNode {
    private @Nullable MoveNode parent;
    private final Move move;
    private final Position position;
    private final int ply;
    private @Nullable MoveNode firstChild;
    private @Nullable List<MoveNode> variations;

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
        return variations == null && firstChild != null ? List.of(firstChild) : List.copyOf(childList());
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
        if (firstChild != null && firstChild.move.equals(next)) {
            return firstChild;
        }
        for (MoveNode child : variations()) {
            if (child.move.equals(next)) {
                return child;
            }
        }
        return addVariation(next);
    }

    @Override
    public PgnNode addVariation(Move next) {
        if (ply == Game.MAX_PLIES) {
            throw new IllegalArgumentException("a game is limited to 20,000 plies");
        }
        return append(next);
    }

    /** Adds a child even if another has the same move, as a file may. */
    MoveNode append(Move next) {
        MoveNode child = new MoveNode(this, next, next.isNull() ? position.pass() : position.play(next), ply + 1);
        return adopt(child);
    }

    /** Returns a node for the same move, with nothing said about it, that is in no game until it is adopted. */
    MoveNode detachedCopy() {
        return new MoveNode(parent, move, position, ply);
    }

    /** Makes a node the last child. Its move must have been played from this position. */
    MoveNode adopt(MoveNode child) {
        child.parent = this;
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
    public PgnNode moveUp() {
        return shift(-1);
    }

    @Override
    public PgnNode moveDown() {
        return shift(1);
    }

    private PgnNode shift(int places) {
        List<MoveNode> siblings = siblings();
        int place = requireParent().childList().indexOf(this) + places;
        siblings.add(Math.max(0, Math.min(siblings.size(), place)), this);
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

    /** Returns the numbered move, such as {@code 2... Nc6}, or {@code start} at the root. */
    @Override
    public String toString() {
        return parent == null ? "start" : parent.position.sanLine(List.of(move));
    }
}
