package io.github.plyglass.impl.rating;

import io.github.plyglass.impl.chess.State;
import io.github.plyglass.impl.endings.LoneKing;
import java.util.Arrays;
import java.util.List;

/** Turns a finished {@link Calculation} into the probability of each candidate. */
public final class Preferences {
    /** A move this much less likely than the favourite is more often the model's error than a person's. */
    private static final double LEAST_ODDS = 0.015;

    private static final int SHARPENED_BELOW = 2000;
    private static final double SHARPNESS_PER_POINT = 0.00055;

    /** The centipawns from which a position is there to be won. */
    private static final int WINNING = 400;

    /** By how much a winning side's logit falls for a centipawn, with each ply since a capture or a pawn move. */
    private static final double IMPATIENCE = 0.002;

    /** Steps towards mating a lone king are worth only a few centipawns each. */
    private static final int LONE_KING_FACTOR = 5;

    /** Care treats all larger losses as this one, so that a lack of it never favours the crudest errors. */
    private static final double LARGEST_LOSS = 0.2;

    private final double[] logits;
    private final double[] losses;
    private final double sharpness;

    public Preferences(Calculation calculation, MoveNetwork network) {
        List<ConsideredMove> moves = calculation.candidates();
        double[] corrections = calculation.depth() == 0
                ? new double[moves.size()]
                : network.logits(CalculationFeatures.of(calculation));
        double impatience = impatience(calculation);
        logits = calculation.instinctLogits();
        losses = new double[moves.size()];
        for (int i = 0; i < logits.length; i++) {
            logits[i] += corrections[i] - impatience * calculation.centipawnsLost(moves.get(i));
            losses[i] = Math.min(LARGEST_LOSS, calculation.loss(moves.get(i), calculation.depth()));
        }
        double lowest = Arrays.stream(logits).max().orElseThrow() + StrictMath.log(LEAST_ODDS);
        sharpness = sharpness(calculation.rating());
        Arrays.setAll(logits, i -> logits[i] < lowest ? Double.NEGATIVE_INFINITY : logits[i]);
    }

    /**
     * Beginners differ so much from each other that the networks spread their odds widely. One player is more decided than
     * all of them together, and errs by natural moves more than by odd ones.
     */
    private static double sharpness(int rating) {
        return 1 + Math.max(0, SHARPENED_BELOW - rating) * SHARPNESS_PER_POINT;
    }

    /** Expected scores are all alike once a game is won, and people then follow a plan, which the networks cannot. */
    private static double impatience(Calculation calculation) {
        if (calculation.bestScore() < WINNING) {
            return 0;
        }
        State state = calculation.state();
        return IMPATIENCE * (LoneKing.isOn(state) ? LONE_KING_FACTOR : 1) * state.halfmoveClock();
    }

    /** Returns the share of all people of the rating who would choose each candidate. */
    double[] sharesOfPeople() {
        return MoveNetwork.probabilities(logits);
    }

    /** Returns the candidates' probabilities for one player, with so much {@linkplain RatingModel#careAt care}. Which of them are 0 does not depend on it. */
    public double[] probabilities(double care) {
        double[] careful = new double[logits.length];
        Arrays.setAll(careful, i -> sharpness * logits[i] - care * losses[i]);
        return MoveNetwork.probabilities(careful);
    }
}
