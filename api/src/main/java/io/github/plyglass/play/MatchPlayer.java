package io.github.plyglass.play;

import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.time.Clock;
import io.github.plyglass.time.TimeControl;
import io.github.plyglass.time.TimeManager;
import io.github.plyglass.tree.Technique;
import java.time.Duration;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Supplier;

/**
 * One side of a {@link Match}: where its searchers come from, and the terms on which it plays. Immutable. It needs a
 * {@linkplain #withControl control}, {@linkplain #withLimits limits for each move}, or both.
 */
public final class MatchPlayer {
    private static final String DISABLED_TECHNIQUES = "Disabled Techniques";

    private final Draft settings;

    private MatchPlayer(Draft settings) {
        this.settings = settings;
    }

    /** Returns a player that uses the built-in search, in this JVM. */
    public static MatchPlayer builtIn(String name) {
        return of(name, () -> Searcher.builder().build()).withIdentity("built-in");
    }

    /**
     * Returns a player that uses any searcher, such as an external engine. The supplier is called from the match's
     * threads, for a new searcher each time: once for each game in parallel, and again after a crash. The match resets a
     * searcher before each game and closes it at the end.
     *
     * @throws IllegalArgumentException if the name is blank or holds a control character
     */
    public static MatchPlayer of(String name, Supplier<? extends Searcher> searchers) {
        return new MatchPlayer(new Draft(checked(name), Objects.requireNonNull(searchers, "searchers")));
    }

    private static String checked(String name) {
        if (name.isBlank() || name.chars().anyMatch(Character::isISOControl)) {
            throw new IllegalArgumentException("a player's name cannot be blank or hold a control character");
        }
        return name;
    }

    /**
     * Returns this player under another name.
     *
     * @throws IllegalArgumentException if the name is blank or holds a control character
     */
    public MatchPlayer withName(String name) {
        Draft draft = settings.copy();
        draft.name = checked(name);
        return new MatchPlayer(draft);
    }

    /**
     * Says what the supplier makes, such as a command line or a version. A match cannot look inside a supplier, so it
     * keeps this text in its state file and refuses to resume with another.
     */
    public MatchPlayer withIdentity(String identity) {
        Draft draft = settings.copy();
        draft.identity = Objects.requireNonNull(identity, "identity");
        return new MatchPlayer(draft);
    }

    /** Sets an option on each new searcher, after those given earlier. */
    public MatchPlayer withOption(String name, String value) {
        Map<String, String> options = new LinkedHashMap<>(settings.options);
        options.remove(name);
        options.put(Objects.requireNonNull(name, "name"), Objects.requireNonNull(value, "value"));
        Draft draft = settings.copy();
        draft.options = Collections.unmodifiableMap(options);
        return new MatchPlayer(draft);
    }

    /**
     * Plays {@linkplain Searcher.Builder#rating at a rating}, through the options {@code UCI_LimitStrength} and
     * {@code UCI_Elo}. An external engine that has them uses its own scale and range. The built-in search takes its seed
     * from the option {@code Rating Seed}.
     */
    public MatchPlayer withRating(int rating) {
        return withOption("UCI_LimitStrength", "true").withOption("UCI_Elo", Integer.toString(rating));
    }

    /** Switches off these techniques in place of any given before, through the option {@code Disabled Techniques}. */
    public MatchPlayer withDisabled(Technique... techniques) {
        StringJoiner names = new StringJoiner(",");
        for (Technique technique : techniques) {
            names.add(technique.name());
        }
        return withOption(DISABLED_TECHNIQUES, names.toString());
    }

    /** Gives each new searcher a time manager of its own, in place of the one it came with. */
    public MatchPlayer withTimeManager(Supplier<? extends TimeManager> managers) {
        Draft draft = settings.copy();
        draft.managers = Optional.of(managers);
        return new MatchPlayer(draft);
    }

    /** Sets the clock on which this player is charged. It is the clock of the {@link #limits()}. */
    public MatchPlayer withClock(Clock clock) {
        Draft draft = settings.copy();
        draft.limits = settings.limits.withClock(clock);
        return new MatchPlayer(draft);
    }

    /** Sets the time control; unlimited unless set. */
    public MatchPlayer withControl(TimeControl control) {
        Draft draft = settings.copy();
        draft.control = Objects.requireNonNull(control, "control");
        return new MatchPlayer(draft);
    }

    /**
     * Sets what each search is asked besides the time left: a depth, a number of nodes, a move time, a move overhead. The
     * referee enforces none of these. Limits on the wall clock keep the clock that this player has.
     *
     * @throws IllegalArgumentException if the limits ponder, or hold a time left or root moves
     */
    public MatchPlayer withLimits(SearchLimits limits) {
        if (limits.isPonder()
                || limits.timeLeft().isPresent()
                || !limits.rootMoves().isEmpty()) {
            throw new IllegalArgumentException(
                    "a player's limits cannot ponder, or hold a time left or root moves: " + limits);
        }
        Draft draft = settings.copy();
        draft.limits = limits.clock().equals(Clock.wall()) ? limits.withClock(clock()) : limits;
        return new MatchPlayer(draft);
    }

    /**
     * Forgives an overrun of less than this on any move; none unless set. The move is then charged all but the last
     * microsecond.
     *
     * @throws IllegalArgumentException if it is negative
     */
    public MatchPlayer withTimeMargin(Duration margin) {
        if (margin.isNegative()) {
            throw new IllegalArgumentException("the time margin cannot be negative: " + margin);
        }
        Draft draft = settings.copy();
        draft.timeMargin = margin;
        return new MatchPlayer(draft);
    }

    /** Returns a new searcher with this player's options and time manager. The caller closes it. */
    public Searcher newSearcher() {
        Searcher searcher = settings.searchers.get();
        try {
            settings.options.forEach(searcher::setOption);
            settings.managers.ifPresent(managers -> searcher.setTimeManager(managers.get()));
            return searcher;
        } catch (RuntimeException e) {
            searcher.close();
            throw e;
        }
    }

    /** Returns the name that results and game records show. */
    public String name() {
        return settings.name;
    }

    /** Returns the text of {@link #withIdentity}; empty unless set. */
    public String identity() {
        return settings.identity;
    }

    /** Returns the options to set, in order. */
    public Map<String, String> options() {
        return settings.options;
    }

    /** Returns where the time managers come from, if the searcher's own is replaced. */
    public Optional<Supplier<? extends TimeManager>> timeManagers() {
        return settings.managers;
    }

    /** Returns the clock; the wall clock unless set. */
    public Clock clock() {
        return settings.limits.clock();
    }

    /** Returns the time control. */
    public TimeControl control() {
        return settings.control;
    }

    /** Returns the limits of each move, with the clock. */
    public SearchLimits limits() {
        return settings.limits;
    }

    /** Returns the overrun that is forgiven. */
    public Duration timeMargin() {
        return settings.timeMargin;
    }

    /** Returns the name. */
    @Override
    public String toString() {
        return settings.name;
    }

    /** The settings, which change only before a player is made of them. */
    private static final class Draft {
        final Supplier<? extends Searcher> searchers;
        String name;
        String identity = "";
        Map<String, String> options = Map.of();
        Optional<Supplier<? extends TimeManager>> managers = Optional.empty();
        TimeControl control = TimeControl.unlimited();
        SearchLimits limits = SearchLimits.infinite().withClock(Clock.wall());
        Duration timeMargin = Duration.ZERO;

        Draft(String name, Supplier<? extends Searcher> searchers) {
            this.name = name;
            this.searchers = searchers;
        }

        Draft copy() {
            Draft copy = new Draft(name, searchers);
            copy.identity = identity;
            copy.options = options;
            copy.managers = managers;
            copy.control = control;
            copy.limits = limits;
            copy.timeMargin = timeMargin;
            return copy;
        }
    }
}
