package io.github.plyglass.play;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.format.OpeningNames;
import io.github.plyglass.format.PgnGame;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.spi.Implementation;
import java.util.Objects;
import java.util.function.Supplier;

/**
 * Judges a move, or every move of a game, and gives the reasons in a player's terms. Immutable and thread-safe. Not for
 * users to implement.
 *
 * <pre>{@code
 * Reviewer reviewer = Reviewer.of(SearchLimits.nodes(100_000));
 * System.out.println(reviewer.judge(game, move));    // Nc6 is a blunder: it allows Qxf7 mate. Qd7 defends f7.
 * reviewer.review(PgnGame.from(game)).writeHtml(Path.of("review.html"));
 * }</pre>
 *
 * <p>The position before and after each move is searched within the limits. Where the verdict is a close call, both are
 * searched again with several times as much. Much shorter searches find the threats and play lines out to their end.
 * If the searcher has tablebases, their results take the place of its scores.
 *
 * <p>Any {@link Searcher} will do. It is {@linkplain Searcher#reset() reset}, so give the reviewer a searcher of its own.
 * For as long as it is used, its opening book and any limit on its strength are switched off. With repeatable searches,
 * such as the built-in one gives under a limit of nodes or depth, a verdict depends neither on earlier calls nor on the number
 * of workers.
 */
public interface Reviewer {
    /**
     * Returns a reviewer that searches each position within these limits.
     *
     * @throws IllegalArgumentException if the limits never end a search, ponder, or name root moves
     */
    static Reviewer of(SearchLimits limits) {
        return Implementation.get().play().reviewer(Objects.requireNonNull(limits, "limits"));
    }

    /**
     * Returns a reviewer that gets its searchers from here, and closes them when it is done. The supplier is called by one
     * thread at a time. Unless set, the searchers are built-in ones as {@link Searcher#builder()} has them.
     */
    Reviewer withSearchers(Supplier<? extends Searcher> searchers);

    /**
     * Returns a reviewer that uses up to so many threads for a game, each with a searcher; unless set, one for each
     * processor.
     *
     * @throws IllegalArgumentException unless the number is from 1 to 1,024
     */
    Reviewer withWorkers(int workers);

    /**
     * Returns a reviewer that saves time on a game's sound moves, or one that does not, as it is unless set. It first
     * searches each position with about a tenth of the work. Only the positions before and after a move that may be an error
     * then get the full limits, and a loss near a threshold gets no more than that. It makes no difference to {@code judge}.
     */
    Reviewer withScreening(boolean on);

    /** Returns a reviewer that names openings from this list; {@link OpeningNames#builtIn()} unless set. */
    Reviewer withOpeningNames(OpeningNames names);

    /**
     * Returns a reviewer that says of each error {@linkplain JudgedMove#difficulty() how hard the better move was to find}
     * at this rating, for both sides. Unless set, the review of a game takes the ratings from its tags {@code WhiteElo} and
     * {@code BlackElo}.
     *
     * @throws IllegalArgumentException unless the rating is from {@link Searcher#MIN_RATING} to {@link Searcher#MAX_RATING}
     */
    Reviewer withRating(int rating);

    /** As {@link #withRating}, with each side's rating from a game's tags {@code WhiteElo} and {@code BlackElo}, if it has one. */
    Reviewer withRatingsOf(PgnGame game);

    /**
     * Judges a move in the game's current position, on the calling thread. The searcher stays open.
     *
     * @throws io.github.plyglass.chess.IllegalMoveException if the move is not legal
     * @throws InterruptedException if the thread is interrupted
     */
    JudgedMove judge(Game game, Move move, Searcher searcher) throws InterruptedException;

    /** As {@link #judge(Game, Move, Searcher)}, with a new searcher. To judge many moves, pass one. */
    JudgedMove judge(Game game, Move move) throws InterruptedException;

    /**
     * Finds the best move in the game's current position and explains it, on the calling thread. Its judgement is
     * {@link Judgement#BEST}. The searcher stays open.
     *
     * @throws IllegalArgumentException if no move is legal
     * @throws InterruptedException if the thread is interrupted
     */
    JudgedMove judgeBest(Game game, Searcher searcher) throws InterruptedException;

    /**
     * Reviews a game's main line with all the workers. The game is not changed.
     *
     * @throws InterruptedException if the thread is interrupted; the workers have ended by then
     */
    GameReview review(PgnGame game, ReviewListener listener) throws InterruptedException;

    /** Reviews a game with all the workers and no listener. */
    default GameReview review(PgnGame game) throws InterruptedException {
        return review(game, share -> {});
    }

    /**
     * Reviews a game on the calling thread alone. The searcher stays open.
     *
     * @throws InterruptedException if the thread is interrupted
     */
    GameReview review(PgnGame game, Searcher searcher, ReviewListener listener) throws InterruptedException;
}
