package io.github.plyglass.impl.puzzles;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.impl.chess.PlayedLine;
import io.github.plyglass.impl.rating.RatedPlayer;
import java.util.List;

/** Estimates a puzzle's rating on Lichess's scale, as a weighted sum of how unlikely people are to find its moves. */
public final class PuzzleRating {
    /** How far the estimate typically is from Lichess's rating. */
    static final int DEVIATION = 350;

    /** For each of the {@link #features}, as the lab's {@code puzzle-ratings --fit} prints them. */
    private static final int[] WEIGHTS = {1135, 129, 294, 106, 270, 57, -138};

    /** The ratings of the people who are asked. */
    private static final int[] PEOPLE = {1000, 1800};

    /** The model gives some moves no chance at all, but people find them now and then. */
    private static final double LEAST_SHARE = 0.02;

    private static final int LOWEST = 500;
    private static final int HIGHEST = 3000;

    private PuzzleRating() {}

    static int of(Game game, List<Move> solution) {
        double[] features = features(game, solution);
        double sum = 0;
        for (int i = 0; i < WEIGHTS.length; i++) {
            sum += WEIGHTS[i] * features[i];
        }
        return (int) Math.max(LOWEST, Math.min(HIGHEST, Math.round(sum)));
    }

    /**
     * Returns 1; for each rating, the surprise of the first move and that of the others; the logarithm of the number of
     * moves; and whether the solution mates. A surprise is the root of minus the logarithm of the chance to find the moves.
     */
    public static double[] features(Game game, List<Move> solution) {
        PlayedLine line = new PlayedLine(game, solution);
        RatedPlayer player = new RatedPlayer();
        double[] surprises = new double[2 * PEOPLE.length];
        for (int ply = 0; ply < line.length(); ply += 2) {
            for (int i = 0; i < PEOPLE.length; i++) {
                double share = player.sharesOfPeople(line.game(ply), PEOPLE[i]).applyAsDouble(line.move(ply));
                surprises[2 * i + Math.min(ply, 1)] -= StrictMath.log(Math.max(LEAST_SHARE, Math.min(1, share)));
            }
        }
        double[] features = new double[WEIGHTS.length];
        int next = 0;
        features[next++] = 1;
        for (double surprise : surprises) {
            features[next++] = Math.sqrt(surprise);
        }
        features[next++] = StrictMath.log((line.length() + 1) / 2.0);
        features[next] = line.endsInMate() ? 1 : 0;
        return features;
    }
}
