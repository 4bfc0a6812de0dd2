package io.github.plyglass.lab.neural;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.github.plyglass.chess.Board;
import io.github.plyglass.chess.MoveGenerator;
import io.github.plyglass.chess.Position;
import io.github.plyglass.eval.Evaluator;
import io.github.plyglass.impl.neural.Inputs;
import io.github.plyglass.impl.neural.KingZones;
import io.github.plyglass.impl.neural.LoadedNetwork;
import io.github.plyglass.impl.neural.NetworkFormat;
import io.github.plyglass.lab.neural.LabelledGame.Line;
import io.github.plyglass.lab.neural.LabelledGame.Turn;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import org.junit.jupiter.api.Test;

class LearnerTest {
    /** Castling, a king that changes halves, en passant, a promotion, an exchange that changes the bucket, and a tempo. */
    private static final Position START = Position.fromFen("4k3/2p3P1/p6p/3pP3/8/8/P4P2/4K2R w K d6 0 1");

    private static final List<String> LINES =
            List.of("e1g1", "e1d2", "e5d6 c7d6 h1h2", "g7g8q e8e7 g8g1", "h1h6 e8f7 h6a6 f7g7");

    private final LabelledGame game = game();
    private final short[] family = new Families().of(game).get(0);
    private final Model model = Model.random(128, 8, KingZones.ONE, 1);

    private static LabelledGame game() {
        Board board = MoveGenerator.standard().board(START);
        List<Line> lines = LINES.stream()
                .map(line -> UciTeacher.parse("info depth 1 score cp " + 20 * line.length() + " pv " + line, board))
                .toList();
        return new LabelledGame(
                START, 2, List.of(new Turn(lines, lines.get(0).moves().get(0))));
    }

    private static Learner learner(Model model, double discount) {
        RowMath math = RowMath.vectorised();
        return new Learner(new InputWeights(model, math), math, discount);
    }

    private Model withZones() {
        Model zoned = model.grown(128, KingZones.EIGHT, 1);
        Random random = new Random(3);
        for (int row = zoned.sharedRows; row < zoned.rows.length; row++) {
            for (int i = RowMath.FIRST; i < zoned.rows[row].length; i++) {
                zoned.rows[row][i] = (float) random.nextDouble(-0.2, 0.2);
            }
        }
        return zoned;
    }

    @Test
    void aGrownModelScoresAsBefore() {
        Model grown = model.grown(256, KingZones.EIGHT, 5);
        assertThat(learner(grown, 0).predict(family))
                .isCloseTo(learner(model, 0).predict(family), within(1e-6));
        assertThatThrownBy(() -> grown.grown(128, KingZones.EIGHT, 5)).hasMessageContaining("can only grow");
        assertThatThrownBy(() -> grown.grown(256, KingZones.ONE, 5)).hasMessageContaining("can only grow");
    }

    @Test
    void theZonesGradientsAddUpToThatOfTheSharedRows() {
        Learner single = learner(model, 0.7);
        Learner zoned = learner(model.grown(128, KingZones.EIGHT, 1), 0.7);
        single.learn(family);
        zoned.learn(family);
        for (int input = 0; input < Inputs.COUNT; input++) {
            float sum = 0;
            for (int zone = 0; zone < KingZones.EIGHT.count(); zone++) {
                sum += zoned.gradient.rows[zoned.gradient.zoneRow(zone, input)][RowMath.FIRST];
            }
            assertThat(sum).isCloseTo(single.gradient.rows[input][RowMath.FIRST], within(1e-7f));
        }
    }

    @Test
    void theGradientIsTheLossesSlope() {
        Random random = new Random(2);
        for (float[] row : model.rows) {
            for (int i = RowMath.FIRST; i < row.length; i++) {
                // Large enough for some neurons to be cut off at either end.
                row[i] += (float) random.nextDouble(-0.2, 0.2) * (row == model.rows[Model.BIASES] ? 4 : 1);
            }
        }
        Learner learner = learner(model, 0.7);
        learner.learn(family);

        int compared = 0;
        float step = 0.004f;
        for (int row = 0; row < model.rows.length; row++) {
            for (int i = RowMath.FIRST; i < RowMath.FIRST + 8; i++) {
                float weight = model.rows[row][i];
                model.rows[row][i] = weight + step;
                double above = learner.predict(family);
                model.rows[row][i] = weight - step;
                double below = learner.predict(family);
                model.rows[row][i] = weight;
                double slope = (above - below) / (2 * step);
                assertThat((double) learner.gradient.rows[row][i])
                        .as("row %d, column %d", row, i)
                        .isCloseTo(slope, within(5e-5 + 0.01 * Math.abs(slope)));
                compared += Math.abs(slope) > 1e-3 ? 1 : 0;
            }
        }
        assertThat(compared).isGreaterThan(100);
    }

    @Test
    void theEngineScoresAQuantisedModelAsTheTrainerDoes() {
        Model model = withZones();
        Learner learner = learner(model, 0);
        for (int bucket = 0; bucket < model.buckets; bucket++) {
            model.addToOutputBias(bucket, 0.3f * bucket - 1);
        }
        learner.predict(family);
        Errors trainers = learner.takeErrors();
        double engines = Validation.error(new LoadedNetwork(model.quantised(), "").newEvaluator(), List.of(game));

        assertThat(trainers.positions()).isEqualTo(LINES.size());
        // Only the trainer's targets have a share of the game's result.
        assertThat(Math.sqrt(engines)).isCloseTo(Math.sqrt(trainers.meanSquare()), within(0.02));
    }

    @Test
    void goingOnFromTheBuiltInNetworkCutsNoWeightAndKeepsItsScores() throws IOException {
        Model builtIn;
        try (InputStream in = Objects.requireNonNull(LoadedNetwork.class.getResourceAsStream("plyglass.net"))) {
            builtIn = Model.of(NetworkFormat.read(in, "plyglass.net"));
        }
        for (int row = 0; row < builtIn.rows.length; row++) {
            float largest = 0;
            for (float weight : builtIn.rows[row]) {
                largest = Math.max(largest, Math.abs(weight));
            }
            assertThat(largest).isLessThanOrEqualTo(builtIn.limit(row));
        }
        assertThat(Validation.error(new LoadedNetwork(builtIn.quantised(), "").newEvaluator(), List.of(game)))
                .isEqualTo(Validation.error(Evaluator.neural(), List.of(game)));
    }

    @Test
    void quantisingAgainChangesNothing() {
        Model model = withZones();
        assertThat(NetworkFormat.write(Model.of(model.quantised()).quantised()))
                .isEqualTo(NetworkFormat.write(model.quantised()));
    }
}
