package io.github.plyglass.impl.visit;

import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.PieceType;
import io.github.plyglass.chess.Position;
import io.github.plyglass.eval.Score;
import io.github.plyglass.search.Pause;
import io.github.plyglass.tree.BoundedScore;
import io.github.plyglass.tree.BoundedScore.Bound;
import io.github.plyglass.tree.NodeReason;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What is known of one visit. Only its {@link VisitTracker} changes the fields, which count mates from the root, as the
 * search does. One object serves every visit at its level unless it is {@linkplain #keep kept}, so a node allocates nothing.
 */
public final class TrackedVisit implements Pause.Visit {
    public static final int NO_SCORE = Integer.MIN_VALUE;

    /** The endings that follow from the score and the window, once the moves have been searched. */
    public static final Set<NodeReason> BY_WINDOW =
            Set.of(NodeReason.BETA_CUTOFF, NodeReason.ALL_FAILED_LOW, NodeReason.EXACT);

    private static final Set<NodeReason> EXACT_ENDINGS = Set.of(
            NodeReason.HORIZON,
            NodeReason.CHECKMATE,
            NodeReason.STALEMATE,
            NodeReason.REPETITION,
            NodeReason.FIFTY_MOVES,
            NodeReason.INSUFFICIENT_MATERIAL);

    public final @Nullable TrackedVisit parent;

    /** The number of visits above this one, which exceeds the ply inside a test of the same position. */
    public final int level;

    /** The kept visits directly below this one, in order. */
    public final List<TrackedVisit> children = new ArrayList<>();

    /** Null at the root, and in a test of the same position. */
    public @Nullable Move move;

    public int ply;
    public int depth;
    public int givenAlpha;

    /** Alpha, raised by the best score so far. */
    public int alpha;

    public int beta;
    public int evaluation;
    public int best;
    public @Nullable Move bestMove;

    /** The move that is being searched, or is about to be. */
    public @Nullable Move next;

    public @Nullable NodeReason ending;
    public int margin;

    /** What the visit returns, once it has an ending. */
    public int score;

    /** The debugger's steps that entered the visit, and that last returned to it. */
    public long firstStep;

    public long lastStep;

    final TriedMoves tried = new TriedMoves();
    Bound bestBound = Bound.EXACT;

    /** The nodes of the search up to and including this visit's move. */
    long nodesAtEntry;

    boolean isKept;

    /** The object that served the latest visit below this one. */
    private @Nullable TrackedVisit below;

    private final Position root;
    private final List<Move> rootMoves;
    private final List<NodeReason> noteReasons = new ArrayList<>();
    private int[] noteAmounts = new int[4];
    private @Nullable Position position;
    private boolean isIllegal;

    TrackedVisit(@Nullable TrackedVisit parent, Position root, List<Move> rootMoves) {
        this.parent = parent;
        this.level = parent == null ? 0 : parent.level + 1;
        this.root = root;
        this.rootMoves = rootMoves;
    }

    TrackedVisit newAt(@Nullable TrackedVisit above) {
        return new TrackedVisit(above, root, rootMoves);
    }

    /** Returns the object for the next visit below this one. */
    TrackedVisit below() {
        if (below == null || below.isKept) {
            below = newAt(this);
        }
        return below;
    }

    /** Makes a copy that the search will not change, with copies of the visits above it. */
    TrackedVisit copy() {
        return copyBelow(parent == null ? null : parent.copy());
    }

    TrackedVisit copyBelow(@Nullable TrackedVisit parentCopy) {
        TrackedVisit copy = newAt(parentCopy);
        copy.open(move, depth, givenAlpha, beta);
        copy.startSteps(firstStep);
        notes().forEach(copy::note);
        copy.tried.addAll(tried);
        copy.alpha = alpha;
        copy.evaluation = evaluation;
        copy.best = best;
        copy.bestBound = bestBound;
        copy.bestMove = bestMove;
        copy.next = next;
        copy.ending = ending;
        copy.margin = margin;
        copy.score = score;
        copy.findPosition();
        return copy;
    }

    /** Stops this object from serving another visit, and lists it among its parent's children. */
    public void keep() {
        isKept = true;
        if (parent != null) {
            parent.children.add(this);
        }
    }

    void open(@Nullable Move lastMove, int plies, int lower, int upper) {
        move = lastMove;
        ply = parent == null ? 0 : parent.ply + (lastMove == null ? 0 : 1);
        depth = plies;
        givenAlpha = lower;
        beta = upper;
        evaluation = NO_SCORE;
        ending = null;
        margin = 0;
    }

    /** Starts what is known only while the steps are followed. */
    void startSteps(long step) {
        firstStep = step;
        alpha = givenAlpha;
        best = NO_SCORE;
        bestMove = null;
        next = null;
        position = null;
        noteReasons.clear();
        tried.clear();
    }

    void note(NodeReason reason, int amount) {
        int index = noteReasons.indexOf(reason);
        if (index < 0) {
            index = noteReasons.size();
            noteReasons.add(reason);
            noteAmounts = index < noteAmounts.length ? noteAmounts : Arrays.copyOf(noteAmounts, 2 * index);
            noteAmounts[index] = 0;
        }
        noteAmounts[index] += amount;
    }

    /** Tells whether a move was pruned here. */
    public boolean hasSkipped() {
        return tried.hasSkipped();
    }

    public boolean endedBy(NodeReason reason) {
        return Objects.equals(reason, ending);
    }

    /** Returns what the {@link #score} says. */
    public Bound bound() {
        if ((score > givenAlpha && score < beta) || (ending != null && EXACT_ENDINGS.contains(ending))) {
            return Bound.EXACT;
        }
        return score >= beta ? Bound.LOWER : Bound.UPPER;
    }

    public static Bound opposite(Bound bound) {
        return bound == Bound.EXACT ? bound : bound == Bound.LOWER ? Bound.UPPER : Bound.LOWER;
    }

    /** Returns one of the search's values with mates counted from here. */
    public int fromHere(int value) {
        return MateDistance.fromPly(ply, value);
    }

    public BoundedScore bounded(int value, Bound bound) {
        return BoundedScore.of(Score.of(fromHere(value)), bound);
    }

    /** Tells whether this move or one before it is illegal, as happens when an algorithm forgets to take a move back. */
    public boolean isIllegal() {
        position();
        return isIllegal;
    }

    /** Returns a move of this visit in SAN, or in UCI if it is not legal. */
    public String name(Move played) {
        if (played.isNull()) {
            return "--";
        }
        return !isIllegal() && position().isLegal(played) ? position().san(played) : played.toString();
    }

    @Override
    public Optional<Move> move() {
        return Optional.ofNullable(move);
    }

    @Override
    public String label() {
        return parent == null ? "(root)" : move == null ? "(same position)" : parent.name(move);
    }

    @Override
    public List<Move> path() {
        List<Move> path = new ArrayList<>();
        line().forEach(visit -> visit.move().ifPresent(path::add));
        return Collections.unmodifiableList(path);
    }

    /** Returns the visits from the root to here. */
    public List<Pause.Visit> line() {
        List<Pause.Visit> line = new ArrayList<>();
        for (TrackedVisit visit = this; visit != null; visit = visit.parent) {
            line.add(0, visit);
        }
        return Collections.unmodifiableList(line);
    }

    @Override
    public int ply() {
        return ply;
    }

    @Override
    public Position position() {
        return position == null ? findPosition() : position;
    }

    private Position findPosition() {
        Position before = parent == null ? root : parent.position();
        isIllegal = (parent != null && parent.isIllegal)
                || (move != null && (move.isNull() ? before.isCheck() : !before.isLegal(move)));
        position = isIllegal || move == null ? before : move.isNull() ? before.pass() : before.play(move);
        return position;
    }

    @Override
    public int depth() {
        return depth;
    }

    @Override
    public int alpha() {
        return fromHere(alpha);
    }

    @Override
    public int beta() {
        return fromHere(beta);
    }

    @Override
    public Optional<Score> staticEvaluation() {
        return evaluation == NO_SCORE ? Optional.empty() : Optional.of(Score.of(evaluation));
    }

    @Override
    public Map<NodeReason, Integer> notes() {
        Map<NodeReason, Integer> notes = new LinkedHashMap<>();
        for (int i = 0; i < noteReasons.size(); i++) {
            notes.put(noteReasons.get(i), noteAmounts[i]);
        }
        return Collections.unmodifiableMap(notes);
    }

    @Override
    public Optional<BoundedScore> best() {
        return best == NO_SCORE ? Optional.empty() : Optional.of(bounded(best, bestBound));
    }

    @Override
    public Optional<Move> bestMove() {
        return Optional.ofNullable(bestMove);
    }

    @Override
    public List<Pause.TriedMove> tried() {
        return tried.toList(this);
    }

    @Override
    public Optional<Move> next() {
        return Optional.ofNullable(next);
    }

    @Override
    public List<Move> untried() {
        Set<Move> moves = new LinkedHashSet<>();
        if (next != null && !next.isNull() && !tried.contains(next)) {
            moves.add(next);
        }
        boolean leavesOutQuiets =
                tried.dropsQuiets() || (depth <= 0 && !position().isCheck());
        for (Move candidate : isIllegal() ? List.<Move>of() : position().legalMoves()) {
            if (!tried.contains(candidate)
                    && !(leavesOutQuiets && isQuiet(position(), candidate))
                    && (parent != null || rootMoves.contains(candidate))) {
                moves.add(candidate);
            }
        }
        return List.copyOf(moves);
    }

    /** Tells whether quiescence leaves a move out. */
    public static boolean isQuiet(Position position, Move move) {
        return !position.isCapture(move) && !move.promotion().equals(Optional.of(PieceType.QUEEN));
    }

    @Override
    public Optional<NodeReason> ending() {
        return Optional.ofNullable(ending);
    }

    @Override
    public String toString() {
        return label() + ", depth " + depth;
    }
}
