package io.github.plyglass.lab.rating;

import io.github.plyglass.impl.rating.FeatureLists;
import io.github.plyglass.impl.rating.MoveNetwork;
import io.github.plyglass.lab.neural.RowMath;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Function;

/** Trains a {@link MoveNetwork} in floats, by Adam, to make the moves that people chose as likely as it can. */
final class ChoiceLearner {
    private static final int BATCH = 512;
    private static final float STEP = 0.004f;
    private static final float OUTPUT_STEP_FACTOR = 4;
    private static final int WARM_UP_BATCHES = 200;
    private static final float LARGEST_WEIGHT = 30;

    /** A move less likely than this has too small a slope to be worth the time. */
    private static final double NEGLIGIBLE = 0.001;

    /**
     * One position.
     *
     * @param givenLogits what the network's logits are added to
     * @param chosen the index of the person's move
     */
    @SuppressWarnings("ArrayRecordComponent") // never compared
    record Example(FeatureLists lists, double[] givenLogits, int chosen) {}

    private final RowMath math = RowMath.vectorised();
    private final Random random = new Random(1);
    private final int width;
    private final int outputRow;
    private final float decay;
    private final float[][] weights;
    private final float[][] gradients;
    private final float[][] means;
    private final float[][] squares;
    private final float[][] sums;
    private final float[] shared;

    /** Fills up a last group of rows. It is zero on the way forward, and its gradient is thrown away. */
    private final float[] padding;

    /** {@code decay} is the share of a weight that is taken away for each unit of step. */
    ChoiceLearner(int features, int width, float decay) {
        this.width = width;
        this.decay = decay;
        outputRow = features;
        weights = rows(features + 1);
        gradients = rows(features + 1);
        means = rows(features + 1);
        squares = rows(features + 1);
        sums = rows(256);
        shared = RowMath.newRow(width);
        padding = RowMath.newRow(width);
        for (int i = RowMath.FIRST; i < RowMath.FIRST + width; i++) {
            for (float[] row : weights) {
                row[i] = 0.02f * (float) random.nextGaussian();
            }
            weights[FeatureLists.ALWAYS][i] = 0.35f;
            weights[outputRow][i] = i % 2 == 0 ? 1 : -1;
        }
    }

    private float[][] rows(int count) {
        float[][] rows = new float[count][];
        Arrays.setAll(rows, row -> RowMath.newRow(width));
        return rows;
    }

    /** Describes each item anew in each epoch, since the features of all would not fit into memory. */
    <T> MoveNetwork train(List<T> items, Function<T, Example> describe, int epochs) {
        List<T> order = new ArrayList<>(items);
        long total = (long) epochs * order.size();
        long seen = 0;
        for (int epoch = 1; epoch <= epochs; epoch++) {
            Collections.shuffle(order, random);
            double sum = 0;
            for (T item : order) {
                sum += learn(describe.apply(item));
                if (++seen % BATCH == 0) {
                    descend(STEP * Math.min(1, seen / (float) (BATCH * WARM_UP_BATCHES)) * (1 - seen / (float) total));
                }
            }
            System.out.printf(
                    Locale.ROOT,
                    "  epoch %d: the person's move has %.1f%% on average%n",
                    epoch,
                    100 * sum / order.size());
        }
        return rounded();
    }

    /** Adds an example to the gradients, and returns the probability that the person's move had. */
    private double learn(Example example) {
        FeatureLists lists = example.lists();
        Arrays.fill(padding, 0);
        addRows(shared, padding, lists, 0);
        double[] logits = example.givenLogits().clone();
        for (int move = 0; move < logits.length; move++) {
            addRows(sums[move], shared, lists, move + 1);
            logits[move] += math.output(sums[move], weights[outputRow]);
        }
        double[] probabilities = MoveNetwork.probabilities(logits);
        Arrays.fill(shared, 0);
        for (int move = 0; move < logits.length; move++) {
            double slope = probabilities[move] - (move == example.chosen() ? 1 : 0);
            if (Math.abs(slope) > NEGLIGIBLE) {
                math.backward((float) slope, sums[move], weights[outputRow], gradients[outputRow], shared);
                spread(sums[move], lists, move + 1);
            }
        }
        spread(shared, lists, 0);
        return probabilities[example.chosen()];
    }

    private void addRows(float[] into, float[] from, FeatureLists lists, int list) {
        int end = lists.start(list + 1);
        float[] sum = from;
        for (int i = lists.start(list); i < end; i += 3) {
            math.sum(
                    into,
                    sum,
                    weights[lists.feature(i)],
                    row(weights, lists, i + 1, end),
                    row(weights, lists, i + 2, end));
            sum = into;
        }
    }

    private void spread(float[] change, FeatureLists lists, int list) {
        int end = lists.start(list + 1);
        for (int i = lists.start(list); i < end; i += 2) {
            math.spread(change, gradients[lists.feature(i)], row(gradients, lists, i + 1, end));
        }
    }

    private float[] row(float[][] rows, FeatureLists lists, int index, int end) {
        return index < end ? rows[lists.feature(index)] : padding;
    }

    private void descend(float size) {
        RowMath.Step step = new RowMath.Step(size, 1 - size * decay, 0.9f, 0.995f);
        RowMath.Step outputStep = new RowMath.Step(OUTPUT_STEP_FACTOR * size, 1, 0.9f, 0.995f);
        for (int row = 0; row < weights.length; row++) {
            RowMath.Step own = row == outputRow ? outputStep : step;
            math.descend(weights[row], gradients[row], means[row], squares[row], own, LARGEST_WEIGHT);
        }
    }

    private MoveNetwork rounded() {
        short[] rounded = new short[weights.length * width];
        for (int i = 0; i < rounded.length; i++) {
            rounded[i] = (short) Math.round(weights[i / width][RowMath.FIRST + i % width] * MoveNetwork.ONE);
        }
        return new MoveNetwork(width, rounded);
    }
}
