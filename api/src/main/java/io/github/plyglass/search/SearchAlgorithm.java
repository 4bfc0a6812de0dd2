package io.github.plyglass.search;

import java.util.List;

/**
 * A way of searching, as one blocking function. Users implement this, and {@link Searcher#of(SearchAlgorithm)} makes a searcher of it.
 *
 * <pre>{@code
 * Searcher greedy = Searcher.of(context -> {
 *     Position position = context.position();
 *     Move best = Collections.max(context.rootMoves(), Comparator.comparingInt(position::staticExchange));
 *     context.report(1, Score.ofCentipawns(position.staticExchange(best)), List.of(best));
 * });
 * }</pre>
 *
 * <p>Calls never overlap, except that {@link #name()} and {@link #options()} may be called during a search.
 */
@FunctionalInterface
public interface SearchAlgorithm {
    /**
     * Searches, reports what it finds to the context, and returns when the context says to stop or there is nothing more
     * to find. It is called only if there is a legal move. If it reports nothing, the result is the first root move.
     */
    void search(SearchContext context);

    /** Returns the name that a GUI or a game record shows; by default {@code Custom searcher}. */
    default String name() {
        return "Custom searcher";
    }

    /** Returns the algorithm's own options, with their current values. The shell and both protocols offer them. */
    default List<SearchOption> options() {
        return List.of();
    }

    /** Applies one of {@link #options()}, which comes with its new value already checked. */
    default void setOption(SearchOption option) {}

    /** Gets ready to search at full speed, without changing any later result. */
    default void warmUp() {}

    /** Forgets all that earlier searches taught it. */
    default void reset() {}

    /**
     * Saves all that earlier searches taught it, and returns an action that brings that state back, any number of times.
     * {@link Debugger#back} and {@link Searcher#zoom} need it to run a search again. By default the action is
     * {@link #reset()}, which is right for an algorithm that keeps nothing between searches or has not searched yet.
     */
    default Runnable saveState() {
        return this::reset;
    }

    /** Releases what the algorithm holds. It is called once, when its searcher closes. */
    default void close() {}
}
