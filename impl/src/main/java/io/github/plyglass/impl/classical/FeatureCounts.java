package io.github.plyglass.impl.classical;

/** What one evaluation counted, feature by feature. An explanation and the tuner both start from this. */
public final class FeatureCounts {
    private final int[][] counts = new int[2][Features.COUNT];
    int phase;
    int scale;

    /** The blended score for White before scaling and endgame knowledge, and the score after them. */
    int unscaled;

    int total;
    boolean isKnownEnding;

    FeatureCounts() {}

    void add(int side, int feature, int times) {
        counts[side][feature] += times;
    }

    /** Returns how often a feature counted for a side. A danger feature counts for the attacker. */
    public int count(int side, int feature) {
        return counts[side][feature];
    }

    public int phase() {
        return phase;
    }

    public int scale() {
        return scale;
    }

    /** Returns the evaluation for White. */
    public int total() {
        return total;
    }

    /** Tells whether a rule for this ending, and not the weights alone, gave the score. */
    public boolean isKnownEnding() {
        return isKnownEnding;
    }
}
