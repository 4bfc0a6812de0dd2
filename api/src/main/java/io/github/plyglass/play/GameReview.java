package io.github.plyglass.play;

import io.github.plyglass.chess.Color;
import io.github.plyglass.format.Opening;
import io.github.plyglass.format.PgnGame;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/** What a {@link Reviewer} found in the main line of a game. Immutable and thread-safe. Not for users to implement. */
public interface GameReview {
    /** Returns the verdict on each move, in order. A null move has none. */
    List<JudgedMove> moves();

    /** Returns the verdicts on one side's moves, in order. */
    List<JudgedMove> moves(Color side);

    /**
     * Returns how well a side played, from 0 to 100. A move scores 100 × e<sup>−4.5 × loss</sup>. The accuracy is halfway
     * between the arithmetic and the harmonic mean of these scores, so that one blunder is not lost among many easy moves.
     * Forced moves are left out, and it is empty if no move is left.
     */
    OptionalDouble accuracy(Color side);

    /** Returns the mean {@linkplain JudgedMove#loss() loss} of a side's moves that were not forced, if it had any. */
    OptionalDouble averageLoss(Color side);

    /**
     * Returns the share of a point that White can expect in a game between people, from 0 to 1. The first is for the
     * position at the start, and one follows for each ply.
     */
    List<Double> winningChances();

    /**
     * Returns the moments that mattered, in order: the mistakes and blunders that changed who stands better or how
     * clearly, and those that allowed or missed a mate.
     */
    List<JudgedMove> turningPoints();

    /** Returns the game's opening, if it has a name. */
    Optional<Opening> opening();

    /**
     * Returns a new copy of the game with the review written into it, as {@link Analyser} describes, and with better lines
     * of up to 8 plies.
     */
    PgnGame annotatedGame();

    /**
     * Returns the review as a web page that needs no other file: the board, the graph, the moves and the reasons, and a lesson
     * in which the reader tries to improve on each error. For that, the first call judges every legal move at each error, with
     * short searches by new {@linkplain Reviewer#withSearchers searchers of the reviewer's}.
     *
     * @throws java.util.concurrent.CancellationException if the thread is interrupted meanwhile
     */
    String html();

    /** Replaces a file, whatever it holds, with the {@linkplain #html() web page}. */
    void writeHtml(Path file) throws IOException;
}
