package io.github.plyglass.search;

import java.util.Objects;

/** Why a search ended. An open set: two with the same name are equal, and later versions may add more. */
public final class StopReason {
    /** The search has not ended: this is a result in progress. */
    public static final StopReason RUNNING = of("running");

    /** The depth limit was reached. */
    public static final StopReason DEPTH = of("depth");

    /** The node limit was reached. */
    public static final StopReason NODES = of("nodes");

    /** The move time ran out. */
    public static final StopReason MOVE_TIME = of("move-time");

    /** The time manager chose not to begin another iteration. */
    public static final StopReason TIME_MANAGER = of("time-manager");

    /** The time manager's hard limit, or the safety limit above it, ended an iteration. */
    public static final StopReason HARD_LIMIT = of("hard-limit");

    /** A mate within the mate limit was found. */
    public static final StopReason MATE_FOUND = of("mate-found");

    /** It was proved that there is no mate within the mate limit. */
    public static final StopReason NO_MATE = of("no-mate");

    /** An external engine found no mate within the mate limit. That does not prove that there is none. */
    public static final StopReason MATE_NOT_FOUND = of("mate-not-found");

    /** The search was told to stop, or its searcher was closed. */
    public static final StopReason STOPPED = of("stopped");

    /** The thread that waited for the search was interrupted. */
    public static final StopReason INTERRUPTED = of("interrupted");

    /** The caller's own stop condition held. */
    public static final StopReason CONDITION = of("condition");

    /** The position is checkmate or stalemate. */
    public static final StopReason NO_LEGAL_MOVES = of("no-legal-moves");

    /** There is only one move, and the search was on a time control. */
    public static final StopReason ONLY_MOVE = of("only-move");

    /** The move came from the opening book. */
    public static final StopReason BOOK = of("book");

    /** The searcher has looked as far as its {@linkplain Searcher.Builder#skill skill} allows. */
    public static final StopReason SKILL = of("skill");

    /** The searcher has chosen its move as a person of its {@linkplain Searcher.Builder#rating rating} would. */
    public static final StopReason RATING = of("rating");

    /** The algorithm ended by itself, before any limit. */
    public static final StopReason FINISHED = of("finished");

    /** The search threw an exception. Only {@link Search#latest()} returns such a result. */
    public static final StopReason FAILED = of("failed");

    private final String name;

    private StopReason(String name) {
        this.name = name;
    }

    /** Returns the reason with that name. */
    public static StopReason of(String name) {
        return new StopReason(Objects.requireNonNull(name, "name"));
    }

    /** Returns the name, such as {@code move-time}. */
    public String name() {
        return name;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof StopReason reason && name.equals(reason.name);
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }

    @Override
    public String toString() {
        return name;
    }
}
