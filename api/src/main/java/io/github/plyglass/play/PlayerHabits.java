package io.github.plyglass.play;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.spi.Implementation;
import io.github.plyglass.time.TimeLeft;
import java.time.Duration;

/**
 * What an opponent does besides choosing moves: how long it thinks, when it resigns, and when it takes a draw. The times
 * and the resignations are fitted to people's games. Immutable and thread-safe, and the same question always gets the same
 * answer. Not for users to implement.
 *
 * <pre>{@code
 * PlayerHabits habits = PlayerHabits.of(1500, seed);
 * if (habits.resigns(game)) { ... }
 * Move move = opponent.search(game, SearchLimits.infinite()).bestMove().orElseThrow();
 * Duration wait = habits.thinkingTime(game, move, timeLeft);
 * }</pre>
 */
public interface PlayerHabits {
    /**
     * Returns the habits of a person of a rating. Give each game its own seed.
     *
     * @throws IllegalArgumentException unless the rating is from {@link Searcher#MIN_RATING} to {@link Searcher#MAX_RATING}
     */
    static PlayerHabits of(int rating, long seed) {
        return Implementation.get().play().habits(rating, seed);
    }

    /**
     * Returns how long the side to move would take over a move: little for an obvious or an early one, and less as its
     * time runs out. It leaves the last three seconds alone, and takes at most a fifth of the rest. With no limit, the
     * pace is that of blitz.
     *
     * @throws io.github.plyglass.chess.IllegalMoveException if the move is not legal
     */
    Duration thinkingTime(Game game, Move move, TimeLeft left);

    /**
     * Tells whether the side to move would resign now. Ask before each of its moves. It may only if it is well behind both
     * in material and by a short search, and like a person it often plays on for a while.
     */
    boolean resigns(Game game);

    /**
     * Tells whether a side would accept a draw. It does if it can never mate or is clearly worse, and also in a level
     * position from move 30 on, or with ten men or fewer on the board. A short search at full strength judges that.
     */
    boolean acceptsDraw(Game game, Color side);
}
