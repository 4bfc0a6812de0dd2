package io.github.plyglass.eval;

import io.github.plyglass.chess.Position;
import io.github.plyglass.spi.Implementation;
import java.util.Objects;

/**
 * What a score of the built-in network promises in a position, for the side whose score it is. Immutable; equal if all
 * its values are. Not for users to implement.
 *
 * <pre>{@code
 * Chances chances = Chances.of(result.score(), position);
 * System.out.println(chances.winningChances());      // what a person can expect, as in a review's graph
 * }</pre>
 *
 * <p>There are two models, because people let far more advantages slip than an engine does. Both are fitted to the
 * built-in network, and change with it.
 */
public interface Chances {
    /** Returns the chances at a score. The position counts too, since a score means more as the board empties. */
    static Chances of(Score score, Position position) {
        return Implementation.get()
                .eval()
                .chances(Objects.requireNonNull(score, "score"), Objects.requireNonNull(position, "position"));
    }

    /** Returns the share of a point that a person can expect against another, from 0 to 1. Reviews judge by this. */
    double winningChances();

    /** Returns the probability of a win if the built-in search plays both sides, as {@code UCI_ShowWDL} gives it. */
    double win();

    /** Returns the probability of a draw in such a game. With {@link #win()} and {@link #loss()} it adds up to 1. */
    double draw();

    /** Returns the probability of a loss in such a game. */
    double loss();
}
