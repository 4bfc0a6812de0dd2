package io.github.plyglass.search;

import java.util.Objects;
import java.util.OptionalInt;

/** What holds the built-in search back: a rating to play at, or a skill level below the highest. Immutable. */
public final class Handicap {
    private final boolean isRating;
    private final int value;
    private final long seed;

    private Handicap(boolean isRating, int value, long seed) {
        this.isRating = isRating;
        this.value = value;
        this.seed = seed;
    }

    /**
     * Returns the handicap that {@link Searcher.Builder#rating} sets.
     *
     * @throws IllegalArgumentException unless the rating is from {@link Searcher#MIN_RATING} to {@link Searcher#MAX_RATING}
     */
    public static Handicap ofRating(int rating, long seed) {
        return new Handicap(true, within("a rating", rating, Searcher.MIN_RATING, Searcher.MAX_RATING), seed);
    }

    /**
     * Returns the handicap that {@link Searcher.Builder#skill} sets.
     *
     * @throws IllegalArgumentException unless the level is at least 1, and below {@link Searcher#FULL_SKILL}
     */
    public static Handicap ofSkill(int level, long seed) {
        return new Handicap(false, within("a lowered skill", level, 1, Searcher.FULL_SKILL - 1), seed);
    }

    private static int within(String what, int value, int least, int most) {
        if (value < least || value > most) {
            throw new IllegalArgumentException(what + " is from " + least + " to " + most + ", not " + value);
        }
        return value;
    }

    /** Returns the rating that was set. It is empty for a skill level, even one that plays as a rating does. */
    public OptionalInt rating() {
        return isRating ? OptionalInt.of(value) : OptionalInt.empty();
    }

    /** Returns the skill level that was set. It is empty for a rating. */
    public OptionalInt skill() {
        return isRating ? OptionalInt.empty() : OptionalInt.of(value);
    }

    /** Returns the seed that decides the choices and the mistakes. */
    public long seed() {
        return seed;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Handicap that && isRating == that.isRating && value == that.value && seed == that.seed;
    }

    @Override
    public int hashCode() {
        return Objects.hash(isRating, value, seed);
    }

    /** Returns {@code rating 1500} or {@code skill 3}, without the seed. */
    @Override
    public String toString() {
        return (isRating ? "rating " : "skill ") + value;
    }
}
