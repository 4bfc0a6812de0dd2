package io.github.plyglass.shell.core;

import io.github.plyglass.search.Handicap;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.shell.command.Arguments;
import io.github.plyglass.shell.command.CommandException;
import io.github.plyglass.shell.command.Session;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Supplier;

/** Reads and changes the rating or the skill level of a session's searcher. Setting one clears the other. */
public final class Strength {
    static final String LEVEL = "Skill";
    static final String LEVEL_SEED = "Skill Seed";
    static final String RATING_SEED = "Rating Seed";
    private static final String RATING = "UCI_Elo";
    private static final String IS_RATED = "UCI_LimitStrength";

    /** For each seed option, its value that the user did not choose. A seed that differs from it is the user's. */
    private final Map<String, Integer> unchosenSeeds = new HashMap<>(Map.of(LEVEL_SEED, 0, RATING_SEED, 0));

    Strength() {}

    static int readLevel(Arguments arguments) {
        return arguments.integer("a skill", 1, Searcher.FULL_SKILL);
    }

    public static int readRating(Arguments arguments) {
        return arguments.integer("a rating", Searcher.MIN_RATING, Searcher.MAX_RATING);
    }

    static int readSeed(Arguments arguments) {
        return arguments.integer("a seed", 0, Integer.MAX_VALUE);
    }

    static void setLevel(Session session, int level) {
        set(session, LEVEL, level);
        if (rating(session).isPresent()) {
            clearRating(session);
        }
    }

    static void setRating(Session session, int rating) {
        requireRatings(session);
        set(session, LEVEL, Searcher.FULL_SKILL);
        set(session, RATING, rating);
        set(session, IS_RATED, true);
    }

    /** Other engines may have {@code UCI_Elo} too, but on their own scales, and their results do not tell of it. */
    static void requireRatings(Session session) {
        if (!session.searchers().usesBuiltIn()) {
            throw new CommandException("only the built-in search plays at a rating; 'set' lists the options of "
                    + session.searcher().name());
        }
    }

    static void clearRating(Session session) {
        set(session, IS_RATED, false);
    }

    static OptionalInt rating(Session session) {
        return session.searcher().handicap().map(Handicap::rating).orElse(OptionalInt.empty());
    }

    /** Tells whether the user gave a seed for the rating, if one is set, or else for the level. */
    boolean hasChosenSeed(Session session) {
        String option = seedOption(session);
        return session.searcher().option(option).isPresent()
                && !Integer.valueOf(number(session, option)).equals(unchosenSeeds.get(option));
    }

    /** Sets a seed that the user gave. */
    void chooseSeed(Session session, String option, int seed) {
        set(session, option, seed);
        unchosenSeeds.remove(option);
    }

    /** Sets a seed, for the rating if one is set or else for the level, that the next game may replace. */
    void drawSeed(Session session, int seed) {
        String option = seedOption(session);
        set(session, option, seed);
        unchosenSeeds.put(option, seed);
    }

    private static String seedOption(Session session) {
        return rating(session).isPresent() ? RATING_SEED : LEVEL_SEED;
    }

    /** Returns what follows a weakened engine's name, such as " (skill 3)". */
    static String nameSuffix(Session session) {
        return session.searcher()
                .handicap()
                .map(handicap -> " (" + handicap + ")")
                .orElse("");
    }

    /** Does some work with nothing held back, and then puts the settings back. */
    static <T> T atFull(Session session, Supplier<T> work) {
        Runnable putBack = session.idleSearcher().liftHandicaps();
        try {
            return work.get();
        } finally {
            putBack.run();
        }
    }

    static int number(Session session, String option) {
        return Integer.parseInt(value(session, option));
    }

    /** Leaves an option alone if it has the value, since a change of level clears the table. */
    private static void set(Session session, String option, Object value) {
        if (!value(session, option).equals(value.toString())) {
            session.idleSearcher().setOption(option, value.toString());
        }
    }

    private static String value(Session session, String option) {
        Searcher searcher = session.searcher();
        return searcher.option(option)
                .orElseThrow(() -> new CommandException(searcher.name() + " has no option '" + option + "'"))
                .value();
    }
}
