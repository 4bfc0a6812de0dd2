package io.github.plyglass.lab.tuning;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Consumer;

/** Fits weights to positions by Adam, and keeps those that predict the held-out positions best. */
final class Tuner {
    /**
     * Moving a weight by a centipawn from where it started costs this much error, in all positions together. So a feature
     * that was seen a few times cannot run away, and more games let the weights move further.
     */
    private static final double STIFFNESS = 4e-4;

    private static final int BATCH = 4096;
    private static final double FIRST_STEP = 0.5;

    private final List<Sample> training;
    private final List<Sample> heldOut;
    private final Consumer<String> log;

    Tuner(QuietPositions positions, Consumer<String> log) {
        this.training = new ArrayList<>(positions.training());
        this.heldOut = positions.heldOut();
        this.log = log;
    }

    double[] fit(double[] start, int epochs) {
        double[] weights = start.clone();
        double[] best = start;
        double bestLoss = loss(heldOut, start);
        report("start", start);
        Adam adam = new Adam(weights.length);
        Random random = new Random(1);
        for (int epoch = 1; epoch <= epochs; epoch++) {
            Collections.shuffle(training, random);
            int batch = Math.min(BATCH, training.size());
            for (int from = 0; from + batch <= training.size(); from += batch) {
                double[] gradient = gradient(training.subList(from, from + batch), weights, start);
                adam.step(weights, gradient, FIRST_STEP * (epochs + 1 - epoch) / epochs);
            }
            double loss = loss(heldOut, weights);
            log.accept(String.format(Locale.ROOT, "epoch %d: held out %.6f", epoch, loss));
            if (loss < bestLoss) {
                bestLoss = loss;
                best = weights.clone();
            }
        }
        report("best", best);
        return best;
    }

    private double[] gradient(List<Sample> batch, double[] weights, double[] start) {
        double[] gradient = new double[weights.length];
        for (Sample sample : batch) {
            sample.addGradient(weights, gradient);
        }
        for (int i = 0; i < weights.length; i++) {
            gradient[i] = gradient[i] / batch.size() + 2 * STIFFNESS * (weights[i] - start[i]) / training.size();
        }
        return gradient;
    }

    private void report(String name, double[] weights) {
        log.accept(String.format(
                Locale.ROOT,
                "%s: training %.6f, held out %.6f",
                name,
                loss(training, weights),
                loss(heldOut, weights)));
    }

    static double loss(List<Sample> samples, double[] weights) {
        return samples.stream()
                .mapToDouble(sample -> sample.loss(weights))
                .average()
                .orElseThrow();
    }
}
