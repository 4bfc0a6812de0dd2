package io.github.plyglass.play;

import java.util.Locale;

/**
 * How hard it was for a player of some rating to find the better move. The probabilities are estimates, by the model that
 * {@linkplain io.github.plyglass.search.Searcher.Builder#rating plays at a rating}. They are for all people of that rating,
 * and so are spread more widely than the candidates of one searcher.
 * Immutable. Not for users to implement.
 */
public interface Difficulty {
    /** The probability of the better move, in a word. */
    enum Level {
        /** A probability of 0.5 or more. */
        EASY,

        /** A probability of 0.2 or more. */
        MODERATE,

        /** A probability of 0.05 or more. */
        HARD,

        /** A probability below 0.05. */
        VERY_HARD;

        /** Returns the level of a move that players choose with this probability. */
        public static Level of(double probability) {
            return probability >= 0.5 ? EASY : probability >= 0.2 ? MODERATE : probability >= 0.05 ? HARD : VERY_HARD;
        }

        /** Returns the name in lower case, such as {@code very hard}. */
        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', ' ');
        }
    }

    /** Returns the rating. A player's own is brought into the range that the model covers. */
    int rating();

    /** Returns the probability that such a player chooses {@link JudgedMove#best()}, from 0 to 1. */
    double bestProbability();

    /** Returns the probability that such a player makes the error, {@link JudgedMove#move()}, from 0 to 1. */
    double moveProbability();

    /** Returns {@link #bestProbability()} in a word. */
    default Level level() {
        return Level.of(bestProbability());
    }
}
