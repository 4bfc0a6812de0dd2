package io.github.plyglass.lab.rating;

/** Adds up the expected score that moves lose, and their blunders. */
final class ErrorTotals {
    private static final double BLUNDER = 0.15;

    private double moves;
    private double loss;
    private double blunders;

    void add(double weight, double moveLoss) {
        moves += weight;
        loss += weight * moveLoss;
        blunders += moveLoss >= BLUNDER ? weight : 0;
    }

    double meanLoss() {
        return loss / moves;
    }

    double blunderRate() {
        return blunders / moves;
    }
}
