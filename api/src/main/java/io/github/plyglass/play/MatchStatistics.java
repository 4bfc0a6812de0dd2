package io.github.plyglass.play;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/**
 * A player's results in pairs of games, and the difference in strength that follows from them. Immutable.
 *
 * <p>The two games of a pair share an opening and are not independent, so the pair is the sample: it scores 0, ½, 1, 1½
 * or 2 points. Intervals are 95% ones by the normal approximation, which wants some dozens of pairs. No figure is ever
 * NaN; one that the results do not bound is infinite.
 */
public final class MatchStatistics {
    /** The number of results that a pair can have. */
    static final int RESULTS = 5;

    /** Turns a pair's mean, in standard deviations above a level score, into normalised Elo. */
    static final double NORMALIZED_ELO = 800 / StrictMath.log(10) / StrictMath.sqrt(2);

    private static final double Z_95 = 1.959963984540054;

    private final int[] counts;

    private MatchStatistics(int[] counts) {
        this.counts = counts;
    }

    /**
     * Returns the statistics of so many pairs that scored 0, ½, 1, 1½ and 2 points.
     *
     * @throws IllegalArgumentException if a count is negative
     */
    public static MatchStatistics ofPairs(int zero, int half, int one, int oneAndAHalf, int two) {
        int[] counts = {zero, half, one, oneAndAHalf, two};
        if (Arrays.stream(counts).anyMatch(count -> count < 0)) {
            throw new IllegalArgumentException("a count of pairs cannot be negative: " + Arrays.toString(counts));
        }
        return new MatchStatistics(counts);
    }

    /** Returns the five counts, from the pairs that scored 0 to those that scored 2. */
    public List<Integer> pairCounts() {
        return List.copyOf(Arrays.stream(counts).boxed().collect(Collectors.toList()));
    }

    /** Returns the number of pairs. */
    public long pairs() {
        return Arrays.stream(counts).asLongStream().sum();
    }

    /** Returns the share of the points, from 0 to 1; a half if there are no pairs. */
    public double score() {
        double points = 0;
        for (int result = 0; result < RESULTS; result++) {
            points += counts[result] * share(result);
        }
        return pairs() == 0 ? 0.5 : points / pairs();
    }

    /** Returns the difference in logistic Elo; infinite if one side has all the points. */
    public double elo() {
        return eloOf(score());
    }

    /** Returns the lower end of the Elo's interval. It is infinite while all pairs have one result. */
    public double eloLow() {
        return eloOf(score() - Z_95 * standardError());
    }

    /** Returns the upper end of the Elo's interval. It is infinite while all pairs have one result. */
    public double eloHigh() {
        return eloOf(score() + Z_95 * standardError());
    }

    /** Returns the error bar: half the width of the Elo's interval. */
    public double eloError() {
        return (eloHigh() - eloLow()) / 2;
    }

    /** Returns the difference in normalised Elo, which depends little on the openings or on the share of draws. */
    public double normalizedElo() {
        return score() == 0.5 ? 0 : (score() - 0.5) / deviation() * NORMALIZED_ELO;
    }

    /** Returns the error bar of the normalised Elo, which depends on the number of pairs alone. */
    public double normalizedEloError() {
        return Z_95 * NORMALIZED_ELO / StrictMath.sqrt((double) pairs());
    }

    /** Returns the likelihood, from 0 to 1, that the player is the stronger; a half while all pairs have one result. */
    public double likelihoodOfSuperiority() {
        return normalDistribution((score() - 0.5) / standardError());
    }

    /** Returns the share of a pair's points that a result stands for. */
    static double share(int result) {
        return result / (RESULTS - 1.0);
    }

    private double deviation() {
        double mean = score();
        double squares = 0;
        for (int result = 0; result < RESULTS; result++) {
            squares += counts[result] * (share(result) - mean) * (share(result) - mean);
        }
        return squares == 0 ? 0 : StrictMath.sqrt(squares / pairs());
    }

    /** Pairs that all have one result say nothing about their spread. */
    private double standardError() {
        return deviation() == 0 ? Double.POSITIVE_INFINITY : deviation() / StrictMath.sqrt((double) pairs());
    }

    private static double eloOf(double score) {
        double share = Math.max(0, Math.min(1, score));
        return 400 * StrictMath.log10(share / (1 - share));
    }

    /** Sums the series x + x³/3 + x⁵/(3·5) + …, whose terms have one sign and so do not cancel. */
    private static double normalDistribution(double x) {
        if (Math.abs(x) > 7) {
            return x > 0 ? 1 : 0;
        }
        double sum = 0;
        double term = x;
        for (int divisor = 3; sum + term != sum; divisor += 2) {
            sum += term;
            term *= x * x / divisor;
        }
        return 0.5 + sum * StrictMath.exp(-x * x / 2) / StrictMath.sqrt(2 * Math.PI);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof MatchStatistics statistics && Arrays.equals(counts, statistics.counts);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(counts);
    }

    /** Returns a text such as {@code Elo +15.6 +/- 5.9}, with {@code inf} for what is unbounded. */
    @Override
    public String toString() {
        return String.format(Locale.ROOT, "Elo %+.1f +/- %.1f", elo(), eloError())
                .replace("Infinity", "inf");
    }
}
