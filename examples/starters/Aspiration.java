package org.school;

import io.github.plyglass.examples.lessons.Transpositions;

/** Aspiration windows: expect a score near that of the last iteration, and search again if it is not. */
public class Aspiration extends Transpositions {
    private static final int MARGIN = 30;

    private int expected;

    @Override
    public void reset() {
        super.reset();
        expected = 0;
    }

    @Override
    protected int searchIteration(int depth) {
        int score = visitRoot(depth, expected - MARGIN, expected + MARGIN);
        if (Math.abs(score - expected) >= MARGIN && !isStopped()) {
            score = visitRoot(depth, -INFINITY, INFINITY);
        }
        expected = score;
        return score;
    }
}
