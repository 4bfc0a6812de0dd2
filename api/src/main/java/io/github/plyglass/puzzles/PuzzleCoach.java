package io.github.plyglass.puzzles;

import io.github.plyglass.chess.Move;
import io.github.plyglass.format.PgnGame;
import io.github.plyglass.games.GameCollection;
import io.github.plyglass.games.GameFilter;
import io.github.plyglass.play.ReviewListener;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.spi.Implementation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Finds puzzles in games, and checks answers to any puzzle. Immutable and thread-safe. Not for users to implement.
 *
 * <pre>{@code
 * PuzzleCoach coach = PuzzleCoach.of(SearchLimits.nodes(200_000));
 * Puzzle.write(coach.find(GameCollection.of(Path.of("games.pgn"))), Path.of("puzzles.csv"));
 * }</pre>
 *
 * <p>A puzzle follows a mistake, and mates, wins material, or is the one way to get at least a level game. At each of the solver's turns one move is clearly
 * best, except that the last may be any of several mates. It ends as soon as the point is made, and does not begin with a
 * recapture.
 *
 * <p>The limits are for the searches that prove a puzzle. The moments to look at are chosen by a game's {@code %eval}
 * comments, and by much shorter searches where it has none. Searchers are used as a
 * {@link io.github.plyglass.play.Reviewer} uses them, and must be able to leave out a root move. With repeatable searches,
 * the results depend neither on earlier calls nor on the number of workers.
 *
 * <p>An interrupt ends a call with an {@link InterruptedException}, or with an {@link java.io.InterruptedIOException} while
 * a file is read. The workers have ended by then.
 */
public interface PuzzleCoach {
    /**
     * Returns a coach that searches a position within these limits.
     *
     * @throws IllegalArgumentException if the limits never end a search, ponder, or name root moves
     */
    static PuzzleCoach of(SearchLimits limits) {
        return Implementation.get().puzzles().coach(Objects.requireNonNull(limits, "limits"));
    }

    /**
     * Returns a coach that gets a searcher for each worker from here, and closes it when done. The supplier is called by one
     * thread at a time. Unless set, the searchers are built-in ones as {@link Searcher#builder()} has them.
     */
    PuzzleCoach withSearchers(Supplier<? extends Searcher> searchers);

    /**
     * Returns a coach that works on so many games or puzzles at once; unless set, one for each processor.
     *
     * @throws IllegalArgumentException unless the number is from 1 to 1,024
     */
    PuzzleCoach withWorkers(int workers);

    /**
     * Returns a coach of the {@linkplain GameFilter#playerColor player that a filter asks for}. In a collection it finds what
     * that player missed or allowed, and leaves out the puzzles that the player solved over the board.
     */
    PuzzleCoach withPlayerOf(GameFilter filter);

    /** Returns the puzzles of a game's main line in order, working on the calling thread. The searcher stays open. */
    List<Puzzle> find(PgnGame game, Searcher searcher) throws InterruptedException;

    /**
     * Returns the puzzles of some games in order, with each position once.
     *
     * @param eachGame is given the new puzzles of each game, even if there are none, on the calling thread
     */
    List<Puzzle> find(GameCollection games, Consumer<List<Puzzle>> eachGame) throws IOException, InterruptedException;

    /** Returns the puzzles of some games in order, with each position once. */
    default List<Puzzle> find(GameCollection games) throws IOException, InterruptedException {
        return find(games, puzzles -> {});
    }

    /**
     * Checks a move that is tried in place of one of the solution's, on the calling thread. The searcher stays open.
     *
     * @throws IllegalArgumentException unless the ply is a turn of the solver's, and the move is legal there
     */
    PuzzleAnswer check(Puzzle puzzle, int ply, Move move, Searcher searcher) throws InterruptedException;

    /**
     * Returns the solution and its point in English, such as "The solution is 23. Nc7+ Kd8 24. Nxa8. Nc7+ forks the
     * king and rook. White wins a rook." The wording may change between versions. The searcher stays open.
     */
    String explain(Puzzle puzzle, Searcher searcher) throws InterruptedException;

    /**
     * Replaces a file, whatever it holds, with a web page that sets some puzzles and needs no other file. Every legal move
     * at each turn is checked for it, with all the workers.
     */
    void writeHtml(List<Puzzle> puzzles, Path file, ReviewListener listener) throws IOException, InterruptedException;
}
