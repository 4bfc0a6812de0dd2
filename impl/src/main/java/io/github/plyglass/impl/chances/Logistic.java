package io.github.plyglass.impl.chances;

/** The curve behind every model of chances. The models differ only in how they scale a score. */
public final class Logistic {
    private Logistic() {}

    /** Returns the probability whose odds have this natural logarithm. */
    public static double of(double logOdds) {
        return 1 / (1 + StrictMath.exp(-logOdds));
    }
}
