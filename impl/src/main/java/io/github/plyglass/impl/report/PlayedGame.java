package io.github.plyglass.impl.report;

import io.github.plyglass.chess.Color;
import java.util.List;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.Set;

/**
 * An analysed game from one player's side.
 *
 * @param points what the player scored; empty if the game is unfinished
 * @param opening the family of the opening, such as "Sicilian Defence"
 * @param lastPhase the phase in which the game ended
 * @param possible the topics that the game can say something about
 * @param happened those of whole games that came about
 * @param happenedToOpponent those of the clock that came about for the other side
 */
public record PlayedGame(
        long number,
        String name,
        Color color,
        OptionalInt rating,
        OptionalInt opponentRating,
        OptionalDouble points,
        String opening,
        List<PlayedMove> moves,
        Topic lastPhase,
        Set<Topic> possible,
        Set<Topic> happened,
        Set<Topic> happenedToOpponent) {
    /** What the first move is worth, in rating points. */
    private static final int WHITES_EDGE = 20;

    int errors() {
        return (int) moves.stream().filter(PlayedMove::isError).count();
    }

    /** Returns the errors of a topic, or 1 if it is one of whole games and came about. */
    int count(Topic topic) {
        if (!possible.contains(topic)) {
            return 0;
        } else if (!topic.part.sharesErrors()) {
            return happened.contains(topic) ? 1 : 0;
        }
        return (int) moves.stream()
                .filter(move -> move.isError() && move.topics().contains(topic))
                .count();
    }

    /** Returns what the {@link #count} is out of: the errors, the moves weighed by their risk, or the game itself. */
    double exposure(Topic topic) {
        if (!possible.contains(topic)) {
            return 0;
        } else if (topic.part == Part.REASONS) {
            return errors();
        } else if (!topic.part.sharesErrors()) {
            return 1;
        }
        return moves.stream()
                .filter(move -> move.topics().contains(topic))
                .mapToDouble(PlayedMove::risk)
                .sum();
    }

    /** Returns the points that Elo's formula expects, with equal ratings unless both are known. */
    double expectedPoints() {
        int lead = rating.isPresent() && opponentRating.isPresent() ? rating.getAsInt() - opponentRating.getAsInt() : 0;
        return 1 / (1 + StrictMath.pow(10, -(lead + (color == Color.WHITE ? WHITES_EDGE : -WHITES_EDGE)) / 400.0));
    }
}
