package io.github.plyglass.lab.data;

import io.github.plyglass.impl.rating.Habits;
import java.util.Arrays;
import java.util.List;

/** Fits the weights of a few features. */
public final class Regression {
    private Regression() {}

    /** Newton's method, for least squares or for logistic regression. */
    public static double[] fit(List<double[]> features, double[] targets, boolean logistic) {
        int size = features.get(0).length;
        double[] weights = new double[size];
        for (int round = 0; round < (logistic ? 12 : 1); round++) {
            double[][] rows = new double[size][size + 1];
            for (int n = 0; n < targets.length; n++) {
                double[] one = features.get(n);
                double sum = Habits.dot(weights, one);
                double guess = logistic ? Habits.logistic(sum) : sum;
                for (int i = 0; i < size; i++) {
                    rows[i][size] += one[i] * (targets[n] - guess);
                    for (int j = 0; j < size; j++) {
                        rows[i][j] += one[i] * one[j] * (logistic ? guess * (1 - guess) : 1);
                    }
                }
            }
            for (int i = 0; i < size; i++) {
                rows[i][i] += 1e-6;
                for (int k = 0; k < size; k++) {
                    double factor = k == i ? 0 : rows[k][i] / rows[i][i];
                    for (int j = 0; j <= size; j++) {
                        rows[k][j] -= factor * rows[i][j];
                    }
                }
            }
            Arrays.setAll(weights, i -> weights[i] + rows[i][size] / rows[i][i]);
        }
        return weights;
    }
}
