package io.github.plyglass.impl.time;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Position;
import java.util.OptionalInt;

/** What the predictive manager has learnt about one colour's game. It uses only arithmetic that repeats exactly. */
final class GameModel {
    /** The moves that still matter with bare kings, and those that the full material adds. */
    private static final double ENDGAME_MOVES = 16;

    private static final double MATERIAL_MOVES = 13;
    private static final double FULL_MATERIAL = 8000;

    /** The weight of the latest move in each running estimate. */
    private static final double LEARNING_RATE = 0.1;

    private static final double LEAST_GAIN = 0.6;
    private static final double MOST_GAIN = 1.4;

    private double growth = 1.6;
    private double gain = 1;
    private OptionalInt lastScore = OptionalInt.empty();

    /** Estimates the moves over which the time left should be spread. */
    static double movesRemaining(Position position) {
        int material = position.material(Color.WHITE) + position.material(Color.BLACK);
        return ENDGAME_MOVES + MATERIAL_MOVES * Math.min(1, material / FULL_MATERIAL);
    }

    /** Returns the usual factor by which an iteration raises the time. It predicts better than one search does. */
    double growth() {
        return growth;
    }

    /** Returns the factor that corrects a target for the gap between planned and actual spending so far. */
    double gain() {
        return gain;
    }

    /** Returns the score at which the last move ended. */
    OptionalInt lastScore() {
        return lastScore;
    }

    void learnSearch(IterationHistory progress) {
        if (progress.count() > 0) {
            lastScore = OptionalInt.of(progress.score());
            growth += LEARNING_RATE * (progress.growth() - growth);
        }
    }

    /** Integral control: the gain moves against the relative error until moves take what was planned on average. */
    void learnSpending(long planned, long used) {
        double error = Math.min(2, (double) used / planned - 1);
        gain = Math.max(LEAST_GAIN, Math.min(MOST_GAIN, gain * (1 - LEARNING_RATE * error)));
    }
}
