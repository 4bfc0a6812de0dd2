package io.github.plyglass.search;

import io.github.plyglass.chess.Move;
import io.github.plyglass.time.Clock;
import io.github.plyglass.time.Durations;
import io.github.plyglass.time.TimeLeft;
import io.github.plyglass.time.Usage;
import io.github.plyglass.tree.TreeLimits;
import java.time.Duration;
import java.util.Collection;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.StringJoiner;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * When a search ends, and what is asked of it. Immutable. Limits combine, and the first one reached wins.
 *
 * <p>A limit of zero is a limit: the search ends at once, with a legal move. With no limit, a search runs until it is
 * stopped or has nothing more to find. Each {@code with…} method replaces what an earlier call of it had set.
 */
public final class SearchLimits {
    /** The overhead kept back from a {@link TimeLeft} on the wall and CPU clocks, unless another is set. */
    private static final Duration USUAL_OVERHEAD = Duration.ofMillis(10);

    private static final SearchLimits INFINITE = new SearchLimits(Map.of());

    private final Map<Setting, Object> settings;

    private enum Setting {
        DEPTH,
        NODES,
        MATE,
        MOVE_TIME,
        TIME_LEFT,
        OPPONENT_TIME_LEFT,
        CLOCK,
        MOVE_OVERHEAD,
        STOP_CONDITION,
        ROOT_MOVES,
        MULTI_PV,
        PONDER,
        NARRATION,
        TREE,
        NO_BOOK,
        ZOOM,
        ARRIVAL
    }

    private SearchLimits(Map<Setting, Object> settings) {
        this.settings = settings;
    }

    /** Returns no limits at all. */
    public static SearchLimits infinite() {
        return INFINITE;
    }

    /** Returns the limit of {@link #withDepth}. */
    public static SearchLimits depth(int plies) {
        return INFINITE.withDepth(plies);
    }

    /** Returns the limit of {@link #withNodes}. */
    public static SearchLimits nodes(long nodes) {
        return INFINITE.withNodes(nodes);
    }

    /** Returns the limit of {@link #withMate}. */
    public static SearchLimits mate(int moves) {
        return INFINITE.withMate(moves);
    }

    /** Returns the limit of {@link #withMoveTime}. */
    public static SearchLimits moveTime(Duration time) {
        return INFINITE.withMoveTime(time);
    }

    /** Returns the limit of {@link #withTimeLeft}. */
    public static SearchLimits timeLeft(TimeLeft timeLeft) {
        return INFINITE.withTimeLeft(timeLeft);
    }

    /**
     * Ends the search when the iteration of this depth has finished.
     *
     * @throws IllegalArgumentException if the depth is negative
     */
    public SearchLimits withDepth(int plies) {
        requireAtLeast(0, plies, "the depth");
        return with(Setting.DEPTH, plies);
    }

    /**
     * Ends the search after so many nodes. They are those of all threads together, and are never exceeded.
     *
     * @throws IllegalArgumentException if the number is negative
     */
    public SearchLimits withNodes(long nodes) {
        requireAtLeast(0, nodes, "the node limit");
        return with(Setting.NODES, nodes);
    }

    /**
     * Ends the search when it has found a mate in at most so many moves, or has proved that there is none. The built-in
     * search finds every such mate, whatever techniques are on, unless another limit ends it first.
     *
     * @throws IllegalArgumentException unless the number is from 1 to 50
     */
    public SearchLimits withMate(int moves) {
        if (moves < 1 || moves > 50) {
            throw new IllegalArgumentException("a mate limit is from 1 to 50 moves, not " + moves);
        }
        return with(Setting.MATE, moves);
    }

    /**
     * Ends the search after this time on the {@linkplain #withClock clock}, less the move overhead.
     *
     * @throws IllegalArgumentException if the time is negative
     */
    public SearchLimits withMoveTime(Duration time) {
        return with(Setting.MOVE_TIME, requireNotNegative(time, "the move time"));
    }

    /** Lets the searcher's time manager budget the search from what the side to move has left. */
    public SearchLimits withTimeLeft(TimeLeft timeLeft) {
        return with(Setting.TIME_LEFT, timeLeft);
    }

    /** Says what the other side has left. External engines are told; it limits nothing. */
    public SearchLimits withOpponentTimeLeft(TimeLeft timeLeft) {
        return with(Setting.OPPONENT_TIME_LEFT, timeLeft);
    }

    /** Sets the clock on which the move time and the time left are measured; the wall clock unless set. */
    public SearchLimits withClock(Clock clock) {
        return withUnlessUsual(Setting.CLOCK, clock, Clock.wall());
    }

    /**
     * Sets the time to keep back from each move for what the search cannot see, such as a pipe or a network. Unless set,
     * it is 10 ms for a time left on any clock but a node clock, and otherwise zero.
     *
     * @throws IllegalArgumentException if the time is negative
     */
    public SearchLimits withMoveOverhead(Duration overhead) {
        return with(Setting.MOVE_OVERHEAD, requireNotNegative(overhead, "the move overhead"));
    }

    /**
     * Ends the search once a condition of your own holds. It is tested on the search's thread after each iteration and
     * every few hundred nodes, so it must be quick.
     */
    public SearchLimits withStopCondition(Predicate<Usage> condition) {
        return with(Setting.STOP_CONDITION, condition);
    }

    /** Allows only these first moves, which must be legal. With none given, all are allowed. */
    public SearchLimits withRootMoves(Collection<Move> moves) {
        return withUnlessUsual(Setting.ROOT_MOVES, List.copyOf(new LinkedHashSet<>(moves)), List.of());
    }

    /**
     * Asks for the best line after each of several first moves. The number may exceed that of the legal moves.
     *
     * @throws IllegalArgumentException unless it is positive
     */
    public SearchLimits withMultiPv(int lines) {
        requireAtLeast(1, lines, "the number of lines");
        return withUnlessUsual(Setting.MULTI_PV, lines, 1);
    }

    /**
     * Searches on the opponent's time: the game's last move is a guess. Time and node limits wait for
     * {@link Search#ponderHit()}, and the search does not complete before that, a stop, or the
     * {@linkplain #withStopCondition stop condition}.
     */
    public SearchLimits withPonder(boolean ponder) {
        return withUnlessUsual(Setting.PONDER, ponder, false);
    }

    /** Asks for {@link SearchListener#onNarration}. */
    public SearchLimits withNarration(boolean narration) {
        return withUnlessUsual(Setting.NARRATION, narration, false);
    }

    /** Allows or forbids a move from the searcher's opening book; allowed unless set. Forbid it for analysis. */
    public SearchLimits withBook(boolean allowed) {
        return withUnlessUsual(Setting.NO_BOOK, !allowed, false);
    }

    /** Records the search into {@link SearchResult#tree()}. That changes neither its nodes nor its result. */
    public SearchLimits withTree(TreeLimits limits) {
        return with(Setting.TREE, limits);
    }

    /**
     * Lets {@link Searcher#zoom} fill in the {@linkplain #withTree tree} later. The searcher then copies its table before
     * the clock starts, and keeps the copy until its next such search.
     */
    public SearchLimits withZoom(boolean zoom) {
        return withUnlessUsual(Setting.ZOOM, zoom, false);
    }

    /** Counts wall time from an earlier reading of {@link System#nanoTime()}, such as when a request arrived. */
    public SearchLimits withArrival(long nanoTime) {
        return with(Setting.ARRIVAL, nanoTime);
    }

    private SearchLimits with(Setting setting, Object value) {
        Map<Setting, Object> changed = new EnumMap<>(Setting.class);
        changed.putAll(settings);
        changed.put(setting, Objects.requireNonNull(value));
        return new SearchLimits(changed);
    }

    /** A usual value is not stored, so that limits which say the same are equal. */
    private SearchLimits withUnlessUsual(Setting setting, Object value, Object usual) {
        Map<Setting, Object> changed = new EnumMap<>(with(setting, value).settings);
        changed.remove(setting, usual);
        return new SearchLimits(changed);
    }

    private static void requireAtLeast(long least, long value, String what) {
        if (value < least) {
            throw new IllegalArgumentException(what + " must be at least " + least + ", not " + value);
        }
    }

    private static Duration requireNotNegative(Duration time, String what) {
        if (time.isNegative()) {
            throw new IllegalArgumentException(what + " cannot be negative: " + time);
        }
        return time;
    }

    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // each setting has one writer, of one type
    private <T> @Nullable T get(Setting setting) {
        return (T) settings.get(setting);
    }

    private <T> Optional<T> optional(Setting setting) {
        T value = get(setting);
        return Optional.ofNullable(value);
    }

    private OptionalInt optionalInt(Setting setting) {
        Integer value = get(setting);
        return value == null ? OptionalInt.empty() : OptionalInt.of(value);
    }

    private OptionalLong optionalLong(Setting setting) {
        Long value = get(setting);
        return value == null ? OptionalLong.empty() : OptionalLong.of(value);
    }

    /** Returns the depth limit in plies, if there is one. */
    public OptionalInt depth() {
        return optionalInt(Setting.DEPTH);
    }

    /** Returns the node limit, if there is one. */
    public OptionalLong nodes() {
        return optionalLong(Setting.NODES);
    }

    /** Returns the mate limit in moves, if there is one. */
    public OptionalInt mate() {
        return optionalInt(Setting.MATE);
    }

    /** Returns the move time, if there is one. */
    public Optional<Duration> moveTime() {
        return optional(Setting.MOVE_TIME);
    }

    /** Returns what the side to move has left, if that was given. */
    public Optional<TimeLeft> timeLeft() {
        return optional(Setting.TIME_LEFT);
    }

    /** Returns what the other side has left, if that was given. */
    public Optional<TimeLeft> opponentTimeLeft() {
        return optional(Setting.OPPONENT_TIME_LEFT);
    }

    /** Returns the clock. */
    public Clock clock() {
        return this.<Clock>optional(Setting.CLOCK).orElse(Clock.wall());
    }

    /** Returns the move overhead in force. */
    public Duration moveOverhead() {
        boolean lags = timeLeft().isPresent() && clock().nodeRate().isEmpty();
        return this.<Duration>optional(Setting.MOVE_OVERHEAD).orElse(lags ? USUAL_OVERHEAD : Duration.ZERO);
    }

    /** Returns the caller's stop condition, if there is one. */
    public Optional<Predicate<Usage>> stopCondition() {
        return optional(Setting.STOP_CONDITION);
    }

    /** Returns the allowed first moves; none if all are allowed. */
    public List<Move> rootMoves() {
        return this.<List<Move>>optional(Setting.ROOT_MOVES).orElse(List.of());
    }

    /** Returns the number of lines asked for. */
    public int multiPv() {
        return optionalInt(Setting.MULTI_PV).orElse(1);
    }

    /** Tells whether the search begins on the opponent's time. */
    public boolean isPonder() {
        return this.<Boolean>optional(Setting.PONDER).orElse(false);
    }

    /** Tells whether narration is asked for. */
    public boolean isNarrated() {
        return this.<Boolean>optional(Setting.NARRATION).orElse(false);
    }

    /** Tells whether the move may come from the searcher's opening book. */
    public boolean allowsBook() {
        return !settings.containsKey(Setting.NO_BOOK);
    }

    /** Returns the limits of the tree to record, if one is asked for. */
    public Optional<TreeLimits> tree() {
        return optional(Setting.TREE);
    }

    /** Tells whether the tree may be zoomed into. */
    public boolean isZoomable() {
        return this.<Boolean>optional(Setting.ZOOM).orElse(false);
    }

    /** Returns the reading of {@link System#nanoTime()} from which wall time counts, if one was given. */
    public OptionalLong arrival() {
        return optionalLong(Setting.ARRIVAL);
    }

    /** Tells whether there is no limit of depth, nodes, mate or time, and no stop condition. */
    public boolean isInfinite() {
        return depth().isEmpty()
                && nodes().isEmpty()
                && mate().isEmpty()
                && moveTime().isEmpty()
                && (timeLeft().isEmpty() || timeLeft().get().isUnlimited())
                && stopCondition().isEmpty();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof SearchLimits limits && settings.equals(limits.settings);
    }

    @Override
    public int hashCode() {
        return settings.hashCode();
    }

    /** Returns what was set, such as {@code depth 30, move time 2s, clock cpu}; {@code infinite} if nothing was. */
    @Override
    public String toString() {
        StringJoiner text = new StringJoiner(", ").setEmptyValue("infinite");
        settings.forEach((setting, value) -> text.add(describe(setting, value)));
        return text.toString();
    }

    private String describe(Setting setting, Object value) {
        String name = setting.name().toLowerCase(Locale.ROOT).replace('_', ' ');
        return switch (setting) {
            case STOP_CONDITION, PONDER, NARRATION, TREE, NO_BOOK, ZOOM -> name;
            case ARRIVAL -> "arrival given";
            case MULTI_PV -> value + " lines";
            case MOVE_TIME, MOVE_OVERHEAD -> name + " " + Durations.exact((Duration) value);
            case CLOCK -> {
                OptionalLong rate = clock().nodeRate();
                yield "clock " + (rate.isPresent() ? "nodes " + rate.getAsLong() : clock().name());
            }
            default -> name + " " + value;
        };
    }
}
