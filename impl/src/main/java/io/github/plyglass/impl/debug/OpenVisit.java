package io.github.plyglass.impl.debug;

import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.PieceType;
import io.github.plyglass.chess.Position;
import io.github.plyglass.eval.Score;
import io.github.plyglass.impl.tree.MateDistance;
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
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What is known of one visit on the current line. One object serves every visit at its level, so a node allocates
 * nothing. The fields count mates from the root, as the search does.
 */
final class OpenVisit implements Pause.Visit {
    static final int NO_SCORE = Integer.MIN_VALUE;

    private static final Set<NodeReason> EXACT_ENDINGS = Set.of(
            NodeReason.HORIZON,
            NodeReason.CHECKMATE,
            NodeReason.STALEMATE,
            NodeReason.REPETITION,
            NodeReason.FIFTY_MOVES,
            NodeReason.INSUFFICIENT_MATERIAL);

    final @Nullable OpenVisit parent;
    final TriedMoves tried;
    private final Position root;
    private final List<Move> rootMoves;
    private final List<NodeReason> noteReasons = new ArrayList<>();
    private int[] noteAmounts = new int[4];

    @Nullable
    Move move;

    int ply;
    int depth;
    int givenAlpha;
    int alpha;
    int beta;
    int evaluation;
    int best;
    Bound bestBound = Bound.EXACT;

    @Nullable
    Move bestMove;

    @Nullable
    Move next;

    @Nullable
    NodeReason ending;

    /** What the visit returns, once it has an ending. */
    int score;

    private @Nullable Position position;
    private boolean isIllegal;

    OpenVisit(@Nullable OpenVisit parent, Position root, List<Move> rootMoves) {
        this.parent = parent;
        this.root = root;
        this.rootMoves = rootMoves;
        this.tried = new TriedMoves();
    }

    /** Makes a copy that the search will not change, below the copy of its parent. */
    OpenVisit(OpenVisit original, @Nullable OpenVisit parent) {
        this.parent = parent;
        root = original.root;
        rootMoves = original.rootMoves;
        tried = new TriedMoves(original.tried);
        noteReasons.addAll(original.noteReasons);
        noteAmounts = original.noteAmounts.clone();
        move = original.move;
        ply = original.ply;
        depth = original.depth;
        givenAlpha = original.givenAlpha;
        alpha = original.alpha;
        beta = original.beta;
        evaluation = original.evaluation;
        best = original.best;
        bestBound = original.bestBound;
        bestMove = original.bestMove;
        next = original.next;
        ending = original.ending;
        score = original.score;
        findPosition();
    }

    void open(@Nullable Move lastMove, int plies, int lower, int upper) {
        move = lastMove;
        ply = parent == null ? 0 : parent.ply + (lastMove == null ? 0 : 1);
        depth = plies;
        givenAlpha = lower;
        alpha = lower;
        beta = upper;
        evaluation = NO_SCORE;
        best = NO_SCORE;
        bestMove = null;
        next = null;
        ending = null;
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

    /** Returns the ending that a tree gives a visit for which the algorithm names none. */
    NodeReason usualEnding() {
        if (depth <= 0 && !tried.hasSearched()) {
            return NodeReason.HORIZON;
        } else if (score >= beta) {
            return NodeReason.BETA_CUTOFF;
        }
        return score <= givenAlpha ? NodeReason.ALL_FAILED_LOW : NodeReason.EXACT;
    }

    /** Returns what the {@link #score} says. */
    Bound bound() {
        if ((score > givenAlpha && score < beta) || (ending != null && EXACT_ENDINGS.contains(ending))) {
            return Bound.EXACT;
        }
        return score >= beta ? Bound.LOWER : Bound.UPPER;
    }

    static Bound opposite(Bound bound) {
        return bound == Bound.EXACT ? bound : bound == Bound.LOWER ? Bound.UPPER : Bound.LOWER;
    }

    /** Returns one of the search's values with mates counted from here. */
    int fromHere(int value) {
        return MateDistance.fromPly(ply, value);
    }

    BoundedScore bounded(int value, Bound bound) {
        return BoundedScore.of(Score.of(fromHere(value)), bound);
    }

    /** Tells whether this move or one before it is illegal, as happens when an algorithm forgets to take a move back. */
    boolean isIllegal() {
        position();
        return isIllegal;
    }

    /** Returns a move of this visit in SAN, or in UCI if it is not legal. */
    String name(Move played) {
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
        for (OpenVisit visit = this; visit != null; visit = visit.parent) {
            if (visit.move != null) {
                path.add(visit.move);
            }
        }
        Collections.reverse(path);
        return Collections.unmodifiableList(path);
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
                    && !(leavesOutQuiets && isQuiet(candidate))
                    && (parent != null || rootMoves.contains(candidate))) {
                moves.add(candidate);
            }
        }
        return List.copyOf(moves);
    }

    private boolean isQuiet(Move candidate) {
        return !position().isCapture(candidate) && !candidate.promotion().equals(Optional.of(PieceType.QUEEN));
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
