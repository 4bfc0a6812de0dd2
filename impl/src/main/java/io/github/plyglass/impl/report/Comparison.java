package io.github.plyglass.impl.report;

import java.util.List;

/**
 * Tests whether a part of some total, such as the errors in the endgame, is more or less than its usual share.
 *
 * <p>Errors come several to a game, so the unit is the game. The variance is the scatter of the games' residuals,
 * but never less than independent cases would have. So one game gives a z of about 1, however bad it was.
 *
 * @param usual the part's usual share of the total
 * @param z by how many standard errors the part exceeds that
 */
record Comparison(double count, double usual, double z) {
    /** The share of players with nothing unusual who may get a finding. */
    private static final double FALSE_FINDINGS = 0.05;

    /** A few games may agree by chance, so with fewer than these some of their common excess counts as scatter. */
    private static final int ENOUGH_GAMES = 20;

    /** One game: the part and the total, each with a weight to which its usual size is proportional. */
    record Sample(double part, double partWeight, double total, double totalWeight) {}

    /**
     * Compares a part with its share of the weights.
     *
     * @param doubt the variance of the log-odds of that share, if it is an estimate
     * @param spread the variance of a count as a share of its mean, which is 1 for rare cases
     */
    static Comparison of(List<Sample> games, double doubt, double spread) {
        double part = games.stream().mapToDouble(Sample::part).sum();
        double total = games.stream().mapToDouble(Sample::total).sum();
        double weight = games.stream().mapToDouble(Sample::totalWeight).sum();
        if (weight == 0) {
            return new Comparison(part, 0, 0);
        }
        double share = games.stream().mapToDouble(Sample::partWeight).sum() / weight;
        double scale = total / weight;
        double squares = 0;
        for (Sample game : games) {
            double residual = game.part - scale * game.partWeight - share * (game.total - scale * game.totalWeight);
            squares += residual * residual;
        }
        double excess = part - total * share;
        long counted = games.stream().filter(game -> game.totalWeight > 0).count();
        double scatter = squares - excess * excess / Math.max(counted, ENOUGH_GAMES);
        double independent = total * share * (1 - share);
        double variance = Math.max(scatter, spread * independent) + doubt * independent * independent;
        // With the whole total in the part, or none of it, only rounding is left.
        double z = variance < 1e-9 ? 0 : excess / Math.sqrt(variance);
        return new Comparison(part, total * share, z);
    }

    /** Tells whether chance does not explain a z, as the largest of so many tests, by Bonferroni's rule. */
    static boolean isBeyondChance(double z, int tests) {
        // An upper bound of the normal distribution's tail, which is close where it matters.
        return z > 0 && tests * StrictMath.exp(-z * z / 2) / (z * Math.sqrt(2 * Math.PI)) < FALSE_FINDINGS;
    }
}
