package io.github.plyglass.search;

import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.eval.Score;
import io.github.plyglass.spi.Implementation;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Whether an algorithm finds the scores of plain minimax, and where it first goes wrong if not. Immutable, and not for
 * users to implement.
 *
 * <pre>{@code
 * MinimaxCheck check = MinimaxCheck.run(Mine::new, MinimaxCheck.standardPositions(), SearchLimits.depth(4));
 * check.difference().ifPresent(difference -> System.out.println(difference.sentence()));
 * }</pre>
 *
 * <p>Minimax scores its last ply by asking the algorithm for searches of depth 1. So the two share the evaluation and
 * any quiescence search, whatever those are. Cutoffs, move ordering, tables and null windows all pass the check.
 * Extensions, reductions and pruning that can change a score do not.
 *
 * <p>Correct algorithms differ over two kinds of position, so any score is accepted for them: a draw by rule, and a
 * position that a shorter line reaches too, which a table may know from a deeper search.
 */
public interface MinimaxCheck {
    /**
     * Searches every position to depth 1, then every one to depth 2, and so on, until a result differs. Each search has
     * a new instance of the algorithm, on the calling thread.
     *
     * @param limits the depth is the greatest to try. A position is searched no deeper once a search of it needs more
     *     than the nodes. No search begins after the move time, which is for the whole check. Other limits are ignored,
     *     and with none of these three the check goes to depth 5 and 5,000 nodes.
     * @throws IllegalArgumentException if the depth is 0, or no position has a legal move
     */
    static MinimaxCheck run(
            Supplier<? extends SearchAlgorithm> algorithms, List<Position> positions, SearchLimits limits)
            throws InterruptedException {
        return Implementation.get()
                .search()
                .checkAgainstMinimax(
                        Objects.requireNonNull(algorithms, "algorithms"),
                        List.copyOf(positions),
                        Objects.requireNonNull(limits, "limits"));
    }

    /** Returns positions with few pieces that bring out the usual mistakes. Later versions may have others. */
    static List<Position> standardPositions() {
        return Implementation.get().search().positionsForChecks();
    }

    /** Tells whether no difference was found. */
    default boolean agrees() {
        return difference().isEmpty();
    }

    /** Returns the number of searches that agreed. */
    int searches();

    /** Returns the greatest depth of a search that agreed; 0 if none did. */
    int depth();

    /** Returns the first difference, made as small as possible by lowering the depth and taking pieces off. */
    Optional<Difference> difference();

    /** A search that goes wrong. Not for users to implement. */
    interface Difference {
        /** Returns the position to search. */
        Position position();

        /** Returns the depth to search it to. */
        int depth();

        /** Returns the algorithm's score; empty if it failed or reported none. */
        Optional<Score> score();

        /** Returns the score of minimax; empty if the algorithm gave no score to compare. */
        Optional<Score> minimaxScore();

        /** Returns what the algorithm threw, if anything. */
        Optional<Throwable> failure();

        /**
         * Returns the likely cause. Later versions may add to these names: {@code window}, {@code missing-unmake},
         * {@code cutoff}, {@code mate-distance}, {@code bound-as-exact}, {@code table}, {@code selective},
         * {@code best-score}, {@code best-move}, {@code first-best}, {@code cutoff-before-best}, {@code moves-left-out},
         * {@code depth}, {@code game-over}, {@code report}, {@code exception} and {@code unknown}. Most can only be
         * told if the algorithm uses its {@linkplain SearchContext#recorder() recorder}.
         */
        String cause();

        /** Says what is wrong at the first wrong node, and what to look for in the code. */
        String sentence();

        /** Returns the moves from the position to the first wrong node; none for the root. */
        List<Move> path();

        /**
         * Returns the goal for {@link Debugger#runTo} that pauses at the first wrong node, in a new searcher's search of
         * the position to the depth. It is empty if the algorithm recorded nothing.
         */
        Optional<Breakpoint> breakpoint();
    }
}
