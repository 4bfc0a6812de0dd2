package io.github.plyglass.impl.review;

import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.impl.rating.RatedPlayer;
import io.github.plyglass.play.Difficulty;
import java.util.function.ToDoubleFunction;

/** What the rating model says of an error and its better move. */
record EstimatedDifficulty(int rating, double bestProbability, double moveProbability) implements Difficulty {
    static EstimatedDifficulty of(Verdict verdict, int rating) {
        ToDoubleFunction<Move> shares = new RatedPlayer().sharesOfPeople(verdict.game(), rating);
        return new EstimatedDifficulty(
                rating, shares.applyAsDouble(verdict.best().line().get(0)), shares.applyAsDouble(verdict.move()));
    }

    String sentence(Position position, Move best, Move move) {
        String ease = level() == Level.MODERATE ? "moderately hard" : level().toString();
        return "At a rating of " + rating + ", " + position.san(best) + " is " + ease + " to find: "
                + share(bestProbability) + " of players would choose it, and " + share(moveProbability) + " "
                + position.san(move) + ".";
    }

    /** The model is not exact enough for more than steps of 5%. */
    private static String share(double probability) {
        if (probability < 0.05 || probability > 0.95) {
            return probability < 0.05 ? "under 5%" : "over 95%";
        }
        return "about " + 5 * Math.round(20 * probability) + "%";
    }
}
