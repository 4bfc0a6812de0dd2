package io.github.plyglass.lab.data;

import io.github.plyglass.impl.chances.Logistic;

/** The scale that both evaluations are fitted to, so that one set of search margins suits both. */
public final class Points {
    /** A score of this many centipawns stands for odds of e to 1. */
    public static final double CENTIPAWNS_PER_LOGIT = 150;

    private Points() {}

    /** Returns the share of a game's point that a score promises. */
    public static double expected(double centipawns) {
        return Logistic.of(centipawns / CENTIPAWNS_PER_LOGIT);
    }
}
