package io.github.plyglass.format;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.eval.Score;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * A move in a {@link PgnGame}, with the position that it leads to and its annotations. Mutable, not thread-safe, and
 * equal only to itself. Not for users to implement.
 *
 * <p>Lists are unmodifiable copies. Methods that annotate return this node.
 */
public interface PgnNode {
    /** The numeric annotation glyph for {@code !}. */
    int GOOD_MOVE = 1;

    /** The glyph for {@code ?}. */
    int MISTAKE = 2;

    /** The glyph for {@code !!}. */
    int BRILLIANT_MOVE = 3;

    /** The glyph for {@code ??}. */
    int BLUNDER = 4;

    /** The glyph for {@code !?}. */
    int INTERESTING_MOVE = 5;

    /** The glyph for {@code ?!}. */
    int DUBIOUS_MOVE = 6;

    /** Returns the move that led here, which may be {@link Move#NULL}; empty at the root. */
    Optional<Move> move();

    /** Returns that move in SAN, or {@code --} for a null move; empty at the root. */
    Optional<String> san();

    /** Returns the position after the move. */
    Position position();

    /** Returns the number of moves from the root to here. */
    int ply();

    /** Returns the moves that led here as a game. Since a game holds no null move, it begins after the last of them. */
    Game game();

    /** Returns the node before this one; empty at the root. */
    Optional<PgnNode> parent();

    /** Returns the node that continues this line: the first of {@link #children()}. */
    Optional<PgnNode> next();

    /** Returns the moves from here: first the one that continues the line, then its variations. */
    List<PgnNode> children();

    /** Tells whether this node is the root or on the game's main line. */
    boolean isMainLine();

    /**
     * Returns the child with a move, which is added after the other children if it is new.
     *
     * @throws io.github.plyglass.chess.IllegalMoveException unless the move is legal, or {@link Move#NULL} out of check
     * @throws IllegalArgumentException if the line already has {@link Game#MAX_PLIES}
     */
    PgnNode play(Move move);

    /** As {@link #play(Move)}, for a move in SAN or UCI, or {@code --}. */
    default PgnNode play(String move) {
        return play(move.equals("--") ? Move.NULL : position().parseMove(move));
    }

    /**
     * As {@link #play(Move)}, but the child is always new. PGN repeats a game's last move in this way, to go on from it in
     * a variation.
     */
    PgnNode addVariation(Move move);

    /** Plays a line from here, each move as by {@link #play(Move)}, and returns its last node. */
    default PgnNode playAll(List<Move> moves) {
        PgnNode node = this;
        for (Move move : moves) {
            node = node.play(move);
        }
        return node;
    }

    /**
     * Makes this node the first child of its parent, and returns it.
     *
     * @throws IllegalStateException if it is the root or has been removed
     */
    PgnNode promote();

    /**
     * Swaps this node with the child of its parent that comes before it, if there is one, and returns it.
     *
     * @throws IllegalStateException if it is the root or has been removed
     */
    PgnNode moveUp();

    /**
     * Swaps this node with the child of its parent that comes after it, if there is one, and returns it.
     *
     * @throws IllegalStateException if it is the root or has been removed
     */
    PgnNode moveDown();

    /**
     * Takes this node, and all that follows it, out of the game.
     *
     * @throws IllegalStateException if it is the root or has been removed
     */
    void remove();

    /**
     * Returns the comments after the move, without their {@code %clk} and {@code %eval} commands. Other commands stay in
     * the text, even those that {@link #arrows()}, {@link #markedSquares()} and {@link #elapsed()} read.
     */
    List<String> comments();

    /** Returns the comments after the move as a reader should see them: without any {@code [%...]} command. */
    List<String> plainComments();

    /**
     * Adds a comment after the move, just as if it had been read from a file: {@code [%clk]} and {@code [%eval]} set
     * {@link #clock()} and {@link #evaluation()}; space at both ends goes, and with it a blank comment; control
     * characters become spaces. A line break stays, unless it is inside a command, the next line is indented or the comment holds a brace.
     */
    PgnNode addComment(String comment);

    /** Returns the comments before the move. Only the first move of a variation has any. */
    List<String> leadingComments();

    /**
     * Adds a comment before the move. Where PGN cannot tell it from a comment after the previous move, because this
     * node is or becomes a first child, it goes to the parent's {@link #comments()}.
     *
     * @throws IllegalStateException at the root
     */
    PgnNode addLeadingComment(String comment);

    /** Removes the comments before and after the move, and the commands in them. The clock and the evaluation stay. */
    PgnNode clearComments();

    /** Returns the numeric annotation glyphs, in rising order. */
    List<Integer> nags();

    /**
     * Adds a numeric annotation glyph, unless it is there.
     *
     * @throws IllegalArgumentException unless it is from 0 to 255
     */
    PgnNode addNag(int nag);

    /** Removes a numeric annotation glyph, if it is there. */
    PgnNode removeNag(int nag);

    /** Returns the time that the mover had left after the move: {@code [%clk]}. */
    Optional<Duration> clock();

    /**
     * Sets the time left, cut to whole milliseconds.
     *
     * @throws IllegalArgumentException if it is negative, or a million hours or more
     */
    PgnNode setClock(Duration left);

    /** Removes the clock. */
    PgnNode clearClock();

    /** Returns the time that the move took: {@code [%emt]}. */
    Optional<Duration> elapsed();

    /**
     * Sets the time that the move took, cut to whole milliseconds.
     *
     * @throws IllegalArgumentException if it is negative, or a million hours or more
     */
    PgnNode setElapsed(Duration taken);

    /** Removes the time that the move took. */
    PgnNode clearElapsed();

    /** Returns the arrows on the position after the move: {@code [%cal]}. */
    List<Arrow> arrows();

    /** Replaces the arrows. An empty list removes them. */
    PgnNode setArrows(List<Arrow> arrows);

    /** Returns the marked squares of the position after the move: {@code [%csl]}. */
    List<MarkedSquare> markedSquares();

    /** Replaces the marked squares. An empty list removes them. */
    PgnNode setMarkedSquares(List<MarkedSquare> squares);

    /**
     * Returns what the position after the move is worth <em>to White</em>: {@code [%eval]}. Its number is in pawns,
     * except that a whole number with a depth, as in ChessBase's {@code [%eval -77,23]}, is in centipawns.
     */
    Optional<Score> evaluation();

    /** Returns the depth of the search that gave the evaluation, if known. */
    OptionalInt evaluationDepth();

    /** Sets what the position is worth to White, with no depth. A mate is kept in whole moves. */
    PgnNode setEvaluation(Score forWhite);

    /**
     * Sets what the position is worth to White, and the depth of the search that said so.
     *
     * @throws IllegalArgumentException unless the depth is from 0 to 9,999
     */
    PgnNode setEvaluation(Score forWhite, int depth);

    /** Removes the evaluation and its depth. */
    PgnNode clearEvaluation();
}
