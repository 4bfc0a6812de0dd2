package io.github.plyglass.impl.format;

import io.github.plyglass.chess.Color;
import io.github.plyglass.eval.Score;
import io.github.plyglass.format.Arrow;
import io.github.plyglass.format.MarkedSquare;
import io.github.plyglass.format.PgnNode;
import io.github.plyglass.impl.platform.Backports;
import java.time.Duration;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** What is said about a move: comments, glyphs, times and an evaluation. Each is made only when needed. */
abstract class AnnotatedNode implements PgnNode {
    private static final int NONE = -1;

    private @Nullable CommentList comments;
    private @Nullable CommentList leadingComments;
    private @Nullable BitSet nags;
    private @Nullable Score evaluation;
    private int evaluationDepth = NONE;
    private long clockMillis = NONE;

    void takeLeadingCommentsOf(AnnotatedNode other) {
        other.eachLeadingComment().forEach(this::addComment);
        other.leadingComments = null;
    }

    /** Takes over what was said in a variation before its first move, which is this one. */
    void takeLead(AnnotatedNode lead) {
        leadingComments = lead.leadingComments;
        nags = lead.nags;
    }

    /** Takes over what was said in a variation on this move that had no moves. */
    void takeEmptyVariation(AnnotatedNode lead) {
        takeLeadingCommentsOf(lead);
        lead.nags().forEach(this::addNag);
    }

    @Override
    public List<String> comments() {
        return comments == null ? List.of() : comments.toList();
    }

    @Override
    public List<String> plainComments() {
        return List.copyOf(TextCommands.without(eachComment(), ""));
    }

    @Override
    public Optional<Duration> elapsed() {
        return TextCommands.elapsed(eachComment());
    }

    @Override
    public PgnNode setElapsed(Duration taken) {
        return setCommand(TextCommands.ELAPSED, List.of(CommentCommands.time(CommentCommands.requireWritable(taken))));
    }

    @Override
    public PgnNode clearElapsed() {
        return setCommand(TextCommands.ELAPSED, List.of());
    }

    @Override
    public List<Arrow> arrows() {
        return TextCommands.arrows(eachComment());
    }

    @Override
    public PgnNode setArrows(List<Arrow> arrows) {
        return setCommand(TextCommands.ARROWS, arrows);
    }

    @Override
    public List<MarkedSquare> markedSquares() {
        return TextCommands.squares(eachComment());
    }

    @Override
    public PgnNode setMarkedSquares(List<MarkedSquare> squares) {
        return setCommand(TextCommands.SQUARES, squares);
    }

    private PgnNode setCommand(String name, List<?> values) {
        List<String> changed = TextCommands.with(eachComment(), name, values);
        comments = null;
        changed.forEach(this::addComment);
        return this;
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
        clockMillis = CommentCommands.requireWritable(left).toMillis();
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
        } else if (position().sideToMove() == Color.WHITE) {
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
}
