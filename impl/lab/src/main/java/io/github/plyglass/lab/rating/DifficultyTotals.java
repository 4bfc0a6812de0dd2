package io.github.plyglass.lab.rating;

import io.github.plyglass.play.Difficulty.Level;
import java.util.Locale;

/** Counts, for each level of difficulty, how often people played the judge's best move and how often the model expected it. */
final class DifficultyTotals {
    private final int[] positions = new int[Level.values().length];
    private final int[] found = new int[positions.length];
    private final double[] expected = new double[positions.length];

    void add(double probability, boolean wasFound) {
        int level = Level.of(probability).ordinal();
        positions[level]++;
        found[level] += wasFound ? 1 : 0;
        expected[level] += probability;
    }

    @Override
    public String toString() {
        StringBuilder lines = new StringBuilder();
        for (Level level : Level.values()) {
            int i = level.ordinal();
            lines.append(String.format(
                    Locale.ROOT,
                    "Best moves called %s: %,d. People found %.0f%%, and the model expected %.0f%%%n",
                    level,
                    positions[i],
                    100.0 * found[i] / Math.max(1, positions[i]),
                    100 * expected[i] / Math.max(1, positions[i])));
        }
        return lines.toString();
    }
}
