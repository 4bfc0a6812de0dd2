package io.github.plyglass.search;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Position;
import io.github.plyglass.eval.Evaluator;
import io.github.plyglass.eval.Tablebase;
import io.github.plyglass.format.PolyglotBook;
import io.github.plyglass.spi.Implementation;
import io.github.plyglass.time.TimeManager;
import io.github.plyglass.tree.Technique;
import io.github.plyglass.tree.TreeNode;
import io.github.plyglass.tree.TreePart;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadFactory;
import java.util.function.Supplier;

/**
 * Finds moves, one search at a time.
 *
 * <pre>{@code
 * try (Searcher searcher = Searcher.builder().hashMegabytes(64).build()) {
 *     SearchResult result = searcher.search(game, SearchLimits.moveTime(Duration.ofSeconds(1)));
 * }
 * }</pre>
 *
 * <p>A searcher is thread-safe, and shares nothing that changes with any other. Searching or changing it while a search
 * runs, or after it is closed, throws {@link IllegalStateException}. It learns from each search.
 *
 * <p>Under a limit of depth, nodes or mate, or on the node clock, a search repeats exactly: its move, score, line, node
 * count and listener calls depend only on the configuration and on the calls since the searcher was built or
 * {@link #reset}. The number of threads is part of the configuration; the number of cores and their load are not. A
 * search that ponders, or has a limit on the wall or CPU clock, does not repeat.
 *
 * <p>Not for users to implement: write a {@link SearchAlgorithm} and pass it to {@link #of(SearchAlgorithm)}.
 */
public interface Searcher extends AutoCloseable {
    /** The {@linkplain Builder#skill skill} at which nothing is held back. */
    int FULL_SKILL = 12;

    /** The lowest {@linkplain Builder#rating rating} to play at. */
    int MIN_RATING = 800;

    /** The highest {@linkplain Builder#rating rating} to play at. */
    int MAX_RATING = 2600;

    /** Returns a builder, set to the built-in search with one thread and a table of 16 MB. */
    static Builder builder() {
        return Implementation.get().search().searcherBuilder();
    }

    /** Returns a searcher that adds limits, stopping, listeners and a worker thread to an algorithm of your own. */
    static Searcher of(SearchAlgorithm algorithm) {
        return builder().algorithm(() -> algorithm).build();
    }

    /** As {@link #of(SearchAlgorithm)}, with a name in place of the algorithm's own, which a lambda cannot set. */
    static Searcher of(String name, SearchAlgorithm algorithm) {
        return builder().name(name).algorithm(() -> algorithm).build();
    }

    /**
     * Searches on the calling thread until a limit is reached. An interrupt ends the search, which then returns its
     * result and leaves the thread's flag set. An exception from an evaluator, listener, clock, time manager or stop
     * condition is thrown from here, and the searcher stays usable.
     *
     * @throws IllegalArgumentException if a root move in the limits is not legal, or if they ask to ponder, which
     *     needs the handle that {@code start} returns
     * @throws UnsupportedOperationException if this searcher, or this JVM, cannot keep the limits' clock
     */
    SearchResult search(Game game, SearchLimits limits, SearchListener listener);

    /** Searches with no listener. */
    default SearchResult search(Game game, SearchLimits limits) {
        return search(game, limits, SearchListener.NONE);
    }

    /** Searches a position that has no history, and so no earlier positions to repeat. */
    default SearchResult search(Position position, SearchLimits limits, SearchListener listener) {
        return search(Game.from(position), limits, listener);
    }

    /** Searches a position that has no history, with no listener. */
    default SearchResult search(Position position, SearchLimits limits) {
        return search(Game.from(position), limits, SearchListener.NONE);
    }

    /**
     * Starts a search on the searcher's own thread, and returns at once.
     *
     * @throws IllegalArgumentException if a root move in the limits is not legal
     * @throws UnsupportedOperationException if this searcher, or this JVM, cannot keep the limits' clock
     */
    Search start(Game game, SearchLimits limits, SearchListener listener);

    /** Starts a search with no listener. */
    default Search start(Game game, SearchLimits limits) {
        return start(game, limits, SearchListener.NONE);
    }

    /** Starts a search of a position that has no history. */
    default Search start(Position position, SearchLimits limits, SearchListener listener) {
        return start(Game.from(position), limits, listener);
    }

    /** Starts a search of a position that has no history, with no listener. */
    default Search start(Position position, SearchLimits limits) {
        return start(Game.from(position), limits, SearchListener.NONE);
    }

    /**
     * Starts a search that is paused at its root. The searcher is busy until the debugger is closed. The opening book is
     * not used. An algorithm that tells its recorder nothing has no steps, and runs to its end.
     *
     * @throws IllegalArgumentException if a root move in the limits is not legal, or if they ask to ponder
     * @throws UnsupportedOperationException if this is an external engine
     */
    Debugger debug(Game game, SearchLimits limits);

    /**
     * Fills in what a tree's limits left out of a node, of an iteration or of the tree's root, by replaying its search on
     * the calling thread. That takes as long as the search took to get there, and changes no later result.
     *
     * <p>The returned node belongs to a new {@linkplain TreePart#tree() tree}; for an iteration it is the root. It has all
     * its children, and up to 500,000 nodes below it. Zoom again to go further. To bound its memory, the new tree may
     * leave out more elsewhere. If nothing is missing, no search is needed and the node is the old one.
     *
     * @throws IllegalArgumentException unless the part is from this searcher's last {@linkplain SearchLimits#withZoom
     *     zoomable} search
     * @throws IllegalStateException if an option has changed since, if the search cannot repeat, or if it does not
     */
    TreeNode zoom(TreePart part) throws InterruptedException;

    /** Tells whether a search is running. */
    boolean isBusy();

    /**
     * Loads and compiles the search, so that the first real one is on time. It takes a few tenths of a second in a fresh
     * JVM and much less afterwards, and changes no later result. Full speed comes after a few more seconds of searching.
     * Calling it is optional.
     */
    void warmUp();

    /** Forgets all that earlier searches taught it and its time manager, as for a new game. Options stay. */
    void reset();

    /** Returns the name that a GUI or a game record shows. */
    String name();

    /** Tells whether this is Plyglass's own search, and not an algorithm of your own or an external engine. */
    boolean isBuiltIn();

    /** Tells whether this is the built-in search, set to the {@linkplain Evaluator#neural() neural evaluation}. */
    boolean usesNetwork();

    /**
     * Returns the options, with their current values. Every searcher has {@code Time Manager}, {@code Book File} and
     * {@code Book Seed}. The built-in search adds its own, such as {@code Hash} and {@code Threads}.
     */
    List<SearchOption> options();

    /** Finds an option by its name, ignoring case, spaces, hyphens and underscores. */
    default Optional<SearchOption> option(String name) {
        for (SearchOption option : options()) {
            if (option.hasName(name)) {
                return Optional.of(option);
            }
        }
        return Optional.empty();
    }

    /**
     * Changes an option, or presses a button, whose value is ignored.
     *
     * @throws IllegalArgumentException if there is no such option or it cannot take the value; nothing then changes
     */
    void setOption(String name, String value);

    /**
     * Returns a builder with this searcher's settings as they are now. What it builds starts afresh and shares nothing
     * that changes: a copy of an external engine is another process. It may be called during a search.
     *
     * <p>A time manager given to {@link #setTimeManager} stays with this searcher. If it is a built-in one, a copy gets a
     * new one of that kind.
     *
     * @throws IllegalStateException if the searcher is closed
     */
    Builder toBuilder();

    /**
     * Returns the endgame tables that {@link Builder#tablebase} or the option {@code SyzygyPath} has set. A folder in
     * that option that cannot be read is no error, but one of the tables' {@link Tablebase#problems()}. An external
     * engine's own tables are not returned.
     */
    Optional<Tablebase> tablebase();

    /**
     * Returns the rating or the lowered skill at which the built-in search now plays. It is empty at full strength, and
     * for an algorithm of your own or an external engine.
     */
    Optional<Handicap> handicap();

    /**
     * Plays {@linkplain Builder#rating at a rating} from now on. It is quick, and such a move depends on no earlier search,
     * so a service can keep one pool of searchers for all its games and call this before each move.
     *
     * @throws IllegalArgumentException unless the rating is from {@link #MIN_RATING} to {@link #MAX_RATING}
     * @throws UnsupportedOperationException unless this is the built-in search
     */
    void setRating(int rating, long seed);

    /** Sets every option {@linkplain SearchOption#atFullStrength as analysis needs it}, and returns an action that sets them back. */
    default Runnable liftHandicaps() {
        List<SearchOption> lifted = new ArrayList<>(options());
        lifted.removeIf(option -> option.equals(option.atFullStrength()));
        lifted.forEach(
                option -> setOption(option.name(), option.atFullStrength().value()));
        return () -> lifted.forEach(option -> setOption(option.name(), option.value()));
    }

    /** Returns the manager that budgets searches with {@link SearchLimits#timeLeft}. */
    TimeManager timeManager();

    /** Replaces the time manager. No other searcher may use the same one. */
    void setTimeManager(TimeManager manager);

    /**
     * Stops any search, and waits until it and the searcher's threads have ended. It frees the table, and may be
     * called again. A listener or a completion callback may close any searcher; it then does not wait for a search or a
     * callback that is still running.
     */
    @Override
    void close();

    /** Configures searchers. It can build any number of them. Not thread-safe, and not for users to implement. */
    interface Builder {
        /**
         * Sets the size of the transposition table; 16 unless set.
         *
         * @throws IllegalArgumentException unless it is from 1 to 8192
         */
        Builder hashMegabytes(int megabytes);

        /**
         * Sets the number of threads that search together; 1 unless set. Where a search should repeat, they wait for each
         * other every few milliseconds. The option {@code Repeatable Threads} switches that off, for a little more speed.
         *
         * @throws IllegalArgumentException unless it is from 1 to 256
         */
        Builder threads(int threads);

        /** Sets where threads come from. Unless set, they are daemon threads. Each needs 512 KB of stack. */
        Builder threadFactory(ThreadFactory factory);

        /**
         * Sets the evaluation; {@link Evaluator#neural()} unless set. The supplier is asked for one instance for each
         * thread, and one for a warm-up.
         */
        Builder evaluator(Supplier<? extends Evaluator> evaluators);

        /**
         * Sets one of twelve levels, and switches any {@link #rating} off. Levels 1 to 6 play as ratings do. The upper
         * ones search a limited number of positions, on one thread, and misjudge them by amounts that the seed decides.
         * The same seed makes the same mistakes, so give each game its own.
         *
         * @param level from 1, which a beginner can beat, to {@link Searcher#FULL_SKILL}, which it is unless set
         * @throws IllegalArgumentException if the level is outside that range
         */
        Builder skill(int level, long seed);

        /**
         * Plays as a person of that rating would. A model gives each move a {@linkplain SearchResult#candidates()
         * probability}, and the seed draws one. The same seed plays the same game, so give each game its own. The scale is
         * that of blitz and rapid games on Lichess. The model was fitted to such games, and has earned no rating against
         * people.
         *
         * <p>A move takes at most 25,000 nodes. It depends only on the rating, the seed and the game so far: not on the
         * table, the threads, the evaluator, the techniques or earlier searches. More time or depth does not improve it.
         * Only a limit that ends the search even sooner makes it hastier.
         *
         * <p>This sets the options {@code UCI_LimitStrength}, {@code UCI_Elo} and {@code Rating Seed}. While the first is
         * on, the skill level has no effect.
         *
         * @throws IllegalArgumentException unless the rating is from {@link Searcher#MIN_RATING} to
         *     {@link Searcher#MAX_RATING}
         */
        Builder rating(int rating, long seed);

        /** Switches techniques off. */
        Builder disable(Technique... techniques);

        /** Switches techniques on, including any that are not {@linkplain Technique#isOnByDefault on by default}. */
        Builder enable(Technique... techniques);

        /** Sets the time manager, with one instance for each searcher; {@link TimeManager#predictive()} unless set. */
        Builder timeManager(Supplier<? extends TimeManager> managers);

        /**
         * Plays from an opening book while it has a move, chosen by weight from the seed and the position. A search that
         * has no limits, a mate limit, several lines or a tree to record is analysis and does not use the book.
         */
        Builder book(PolyglotBook book, long seed);

        /**
         * Has the built-in search use endgame tables, unless it has a {@link Handicap}. In a position that they hold, it plays
         * a move that keeps the result and makes progress. Any number of searchers may share the tables, and none
         * closes them. The options {@code SyzygyProbeDepth}, {@code SyzygyProbeLimit} and {@code Syzygy50MoveRule}
         * adjust their use.
         */
        Builder tablebase(Tablebase tables);

        /**
         * Replaces the built-in search, with one instance for each searcher. The table size, the number of threads, the
         * evaluator, the skill, the rating and the techniques then have no effect.
         */
        Builder algorithm(Supplier<? extends SearchAlgorithm> algorithms);

        /**
         * Sets any of the {@linkplain Searcher#options() options} from text, as {@link Searcher#setOption} does. For the
         * options of your own algorithm, call this after {@link #algorithm}; they are checked by {@link #build}.
         *
         * @throws IllegalArgumentException if there is no such option or it cannot take the value
         */
        Builder option(String name, String value);

        /** Sets the name; the algorithm's own unless set. */
        Builder name(String name);

        /**
         * Returns a new searcher, with its table allocated. One that plays as a person does needs no table, and gets it
         * only when an option ends that.
         *
         * @throws IllegalArgumentException if the table does not fit into the heap
         * @throws UnsupportedOperationException if this is to copy a searcher whose algorithm has only one instance, as
         *     one from {@link Searcher#of(SearchAlgorithm)} has
         */
        Searcher build();
    }
}
