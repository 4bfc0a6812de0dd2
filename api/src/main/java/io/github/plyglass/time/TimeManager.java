package io.github.plyglass.time;

import io.github.plyglass.spi.Implementation;
import java.util.List;

/**
 * Decides how much of the time left a move gets. Users may implement it:
 *
 * <pre>{@code
 * TimeManager twentieth = turn -> () -> turn.timeLeft().remaining().dividedBy(20);
 * }</pre>
 *
 * <p>A manager may learn from move to move, so each searcher needs one of its own, and each factory here returns a new
 * one. The searcher's calls are serial. A manager cannot make the flag fall: the
 * {@linkplain Turn#safetyLimit() safety limit} ends the search whatever it asks for.
 */
@FunctionalInterface
public interface TimeManager {
    /**
     * Returns the default manager. It estimates what the next iteration will cost and how many moves remain, corrects
     * for the gap between planned and actual spending, and spends more where the best move is unstable or the score is
     * falling.
     */
    static TimeManager predictive() {
        return create("predictive");
    }

    /**
     * Returns a manager with three limits around a nominal time: a certain search stops at half of it, and any search
     * at eight times. The nominal time is the time left ÷ the moves owed (30 when unknown), plus 0.75 of the increment.
     */
    static TimeManager staged() {
        return create("staged");
    }

    /** Returns a manager that searches to a depth, and adapts the depth between moves. */
    static LevelManager levels() {
        return (LevelManager) create("levels");
    }

    /** Returns the names of the built-in managers, with the default first. */
    static List<String> names() {
        return List.of("predictive", "staged", "levels");
    }

    /**
     * Returns a new built-in manager by its name, in any case.
     *
     * @throws IllegalArgumentException if the name is not among {@link #names()}
     */
    static TimeManager create(String name) {
        return Implementation.get().time().timeManager(name);
    }

    /** Plans a move. The same manager may be asked for both colours, and for the same position more than once. */
    TimePlan plan(Turn turn);

    /** Forgets all that was learnt in the last game. By default it does nothing. */
    default void newGame() {}

    /** Returns the name to show; by default {@code custom}. */
    default String name() {
        return "custom";
    }
}
