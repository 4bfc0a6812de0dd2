package io.github.plyglass.lab.tuning;

import io.github.plyglass.impl.classical.Features;
import io.github.plyglass.impl.classical.Tapered;
import io.github.plyglass.impl.classical.Weights;
import java.util.Locale;

/** The weights as the tuner holds them: element 2f is feature f's middlegame value, and 2f + 1 its endgame value. */
final class WeightVector {
    private static final int PAIRS_PER_LINE = 8;

    private WeightVector() {}

    static double[] builtIn() {
        double[] weights = new double[2 * Features.COUNT];
        for (int feature = 0; feature < Features.COUNT; feature++) {
            weights[2 * feature] = Tapered.middlegame(Weights.of(feature));
            weights[2 * feature + 1] = Tapered.endgame(Weights.of(feature));
        }
        return weights;
    }

    /** Returns the text that {@link Weights} reads. */
    static String format(double[] weights) {
        StringBuilder text = new StringBuilder();
        for (Features.Group group : Features.groups()) {
            text.append(group.name());
            for (int i = 0; i < group.size(); i++) {
                int at = 2 * (group.start() + i);
                String pair = Math.round(weights[at]) + "," + Math.round(weights[at + 1]);
                text.append(i % PAIRS_PER_LINE == 0 ? "\n" : "").append(String.format(Locale.ROOT, " %9s", pair));
            }
            text.append('\n');
        }
        return text.toString();
    }
}
