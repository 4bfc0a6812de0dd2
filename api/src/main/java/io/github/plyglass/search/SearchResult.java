package io.github.plyglass.search;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.eval.Score;
import io.github.plyglass.time.Usage;
import io.github.plyglass.tree.SearchTree;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;

/**
 * What a search found in its last finished iteration, and what the whole search cost. Immutable. Not for users to
 * implement.
 *
 * <p>If the built-in search is stopped in an iteration that has already found a better move, the final result has that
 * move and its line, with the depth of the last finished iteration. Rarely, the stop comes before the move's exact worth
 * is known. The line may then be the move alone, and the score is the least that the move is worth.
 *
 * <p>A result holds the time that was taken, so even searches that repeat do not give equal results. Compare their
 * {@link #variations()} and nodes.
 */
public interface SearchResult {
    /** Returns the position that was searched. */
    Position position();

    /** Returns the move to play. It is empty only if no move is legal. */
    default Optional<Move> bestMove() {
        return variations().get(0).firstMove();
    }

    /** Returns the expected reply to the best move, if the search saw one. */
    default Optional<Move> ponderMove() {
        List<Move> line = principalVariation();
        return line.size() < 2 ? Optional.empty() : Optional.of(line.get(1));
    }

    /** Returns the score for the side to move. At depth 0 it is a guess that no search has tested. */
    default Score score() {
        return variations().get(0).score();
    }

    /** Returns the {@link #score()} as one side sees it, whoever is to move. PGN and most displays show White's. */
    default Score scoreFor(Color color) {
        return Objects.requireNonNull(color, "color") == position().sideToMove() ? score() : score().negate();
    }

    /** Returns the expected line of play. It is legal, and does not run past the end of the game. */
    default List<Move> principalVariation() {
        return variations().get(0).moves();
    }

    /**
     * Returns up to {@link SearchLimits#multiPv()} lines, the best first. There is always one, if only of no moves. There
     * are fewer than asked for if fewer moves are allowed, and there may be at depth 0 or from another searcher.
     */
    List<Variation> variations();

    /** Returns the depth of the last finished iteration, in plies; 0 if there was none. */
    int depth();

    /** Returns the length of the longest line looked at, in plies. */
    int selectiveDepth();

    /** Returns the wall time, CPU time and nodes, aborted iterations included. After a ponder hit, those since the hit. */
    Usage usage();

    /** Returns the time to charge: the usage on the clock of the limits. */
    default Duration elapsed() {
        return limits().clock().elapsed(usage());
    }

    /** Returns the limits that were set. */
    SearchLimits limits();

    /** Returns why the search ended; {@link StopReason#RUNNING} if it has not. */
    StopReason stopReason();

    /** Returns the rating or the lowered skill that held the search back; empty if it was at full strength. */
    Optional<Handicap> handicap();

    /**
     * Returns every allowed move with the probability that it had of being played, the likeliest first. The list is empty
     * unless the move was drawn {@linkplain Searcher.Builder#rating at a rating}, as the lower skill levels' moves are
     * too. {@link #bestMove()} is the one that was drawn, and {@link #score()} is a shallow search's opinion of it.
     */
    List<Candidate> candidates();

    /** Returns the share of table look-ups that found their position, from 0 to 1, if the searcher counts them. */
    OptionalDouble tableHitRate();

    /** Returns roughly the share of the table that this search has filled, from 0 to 1, if the searcher tells. */
    OptionalDouble tableFill();

    /** Returns how many positions all the threads found in endgame tablebases, if the searcher used any. */
    OptionalLong tablebaseHits();

    /** Returns the recorded tree, once a search whose limits {@linkplain SearchLimits#withTree asked for one} has ended. */
    Optional<SearchTree> tree();
}
