package io.github.plyglass.lab.tuning;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.plyglass.chess.Position;
import io.github.plyglass.impl.classical.ClassicalEvaluator;
import io.github.plyglass.impl.classical.FeatureCounts;
import io.github.plyglass.impl.classical.Features;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SampleTest {
    private static final String ATTACK = "r1b2rk1/pp3p1p/2n3pQ/q2p2N1/3P4/2PB4/P4PPP/R3R1K1 b - - 0 18";
    private static final String ENDING = "8/5pk1/2b3p1/p2P3p/P1r4P/1B2RKP1/5P2/8 w - - 0 42";
    private static final String OPPOSITE_BISHOPS = "8/4bpk1/8/8/8/1B3KP1/5PP1/8 b - - 0 50";
    private static final String NO_PAWNS = "8/8/3k4/2b5/8/8/4K3/7R w - - 0 60";
    private static final String CANNOT_MATE = "8/5p2/3k4/8/8/8/4K3/1B6 w - - 0 60";

    @ParameterizedTest
    @ValueSource(strings = {ATTACK, ENDING, OPPOSITE_BISHOPS, NO_PAWNS, CANNOT_MATE})
    void modelsTheRealEvaluationUpToRounding(String fen) {
        FeatureCounts tally = new ClassicalEvaluator().tally(Position.fromFen(fen));

        assertThat(new Sample(tally, 0.5).evaluate(WeightVector.builtIn())).isCloseTo(tally.total(), within(2.0));
    }

    @ParameterizedTest
    @ValueSource(strings = {ATTACK, ENDING, OPPOSITE_BISHOPS, NO_PAWNS, CANNOT_MATE})
    void gradientMatchesFiniteDifferences(String fen) {
        Sample sample = new Sample(new ClassicalEvaluator().tally(Position.fromFen(fen)), 0.3);
        double[] weights = WeightVector.builtIn();
        for (int i = 0; i < weights.length; i++) {
            weights[i] += 0.0137; // off the kink that the danger has at zero
        }
        double[] gradient = new double[weights.length];
        sample.addGradient(weights, gradient);

        double step = 1e-4;
        for (int i = 0; i < weights.length; i++) {
            weights[i] += step;
            double above = sample.loss(weights);
            weights[i] -= 2 * step;
            double below = sample.loss(weights);
            weights[i] += step;
            assertThat(gradient[i]).as("weight %d", i).isCloseTo((above - below) / (2 * step), within(1e-9));
        }
        assertThat(Arrays.stream(gradient).map(Math::abs).max().orElseThrow()).isGreaterThan(1e-6);
    }

    @Test
    void aScaleOfZeroCanGrow() {
        Sample won = new Sample(new ClassicalEvaluator().tally(Position.fromFen(NO_PAWNS)), 1);
        double[] weights = WeightVector.builtIn();
        Arrays.fill(weights, 2 * Features.FIRST_SCALE, weights.length, 0);
        double[] gradient = new double[weights.length];

        won.addGradient(weights, gradient);

        assertThat(Arrays.stream(gradient).skip(2L * Features.FIRST_SCALE).sum())
                .isNegative();
    }
}
