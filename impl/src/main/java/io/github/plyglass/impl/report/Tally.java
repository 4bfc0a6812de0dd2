package io.github.plyglass.impl.report;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * What a row counts, before it is known how many rows its test has to allow for.
 *
 * @param topic empty for a colour or an opening
 * @param games those whose results the row shows
 * @param sources those from which it takes its moves
 * @param z by how many standard errors the player does worse than is usual
 */
record Tally(
        Part part,
        Optional<Topic> topic,
        String id,
        String name,
        List<PlayedGame> games,
        List<PlayedGame> sources,
        Predicate<PlayedMove> takes,
        double count,
        int outOf,
        double usual,
        double z) {
    /** With fewer cases no z can be large enough, so the row does not count as a test. */
    static final int FEWEST_CASES = 8;

    /** Returns a tally of all the moves of some games. */
    static Tally ofGames(
            Part part, String name, List<PlayedGame> games, double count, int outOf, double usual, double z) {
        String id = name.contains(" ") ? name : name.toLowerCase(Locale.ROOT);
        return new Tally(part, Optional.empty(), id, name, games, games, move -> true, count, outOf, usual, z);
    }

    /** Returns the number of directions in which the row can be a finding. */
    int tests() {
        if (part.sharesErrors()) {
            return topic.equals(Optional.of(Topic.UNEXPLAINED)) || outOf < FEWEST_CASES ? 0 : 1;
        }
        // What is a weakness with one colour is a strength with the other.
        return outOf < FEWEST_CASES ? 0 : part == Part.COLORS ? 1 : 2;
    }
}
