package io.github.plyglass.lab.neural;

import io.github.plyglass.impl.neural.Inputs;
import java.util.Arrays;

/**
 * One thread's work on {@link Families}: it predicts their targets, and sums the gradient of the loss.
 *
 * <p>The loss is the squared error of the expected points, less part of what a family's errors have in common. A search
 * chooses between related positions, so an error that they share costs it less than one that sets them apart.
 */
final class Learner {
    final Model gradient;

    private final Model model;
    private final float[][] weights;
    private final float[][] inputSlopes;
    private final RowMath math;
    private final float sharedDiscount;
    private final float[][] parentSums;
    private final float[][] parentSlopes;
    private final float[] zeros;

    /** Takes what must be added somewhere and is not wanted. */
    private final float[] sink;

    private final Member[] members = new Member[Families.MOST_MEMBERS];
    private short[] family = {};
    private int count;

    /** Sums since {@link #takeErrors}. */
    private Errors errors = new Errors();

    /** Takes as {@code sharedDiscount} how much of a family's mean error is forgiven, from 0 to 1. */
    Learner(InputWeights inputs, RowMath math, double sharedDiscount) {
        this.model = inputs.model;
        this.weights = inputs.rows;
        this.math = math;
        this.sharedDiscount = (float) sharedDiscount;
        this.gradient = model.zeros();
        this.inputSlopes = gradient.zoneRowsByView();
        this.parentSums = twoRows(model.width);
        this.parentSlopes = twoRows(model.width);
        this.sink = RowMath.newRow(model.width);
        this.zeros = RowMath.newRow(model.width);
        Arrays.setAll(members, i -> new Member(model.width));
    }

    /** Predicts a family's targets, and returns its loss. */
    double predict(short[] next) {
        family = next;
        for (int side = 0; side < 2; side++) {
            sumParent(parentSums[side], view(family[0], side));
        }
        count = 0;
        for (int at = 2 + family[1]; at < family.length; at = members[count++].end) {
            predict(members[count], at);
        }
        double squares = 0;
        for (int i = 0; i < count; i++) {
            squares += members[i].error * members[i].error;
        }
        double shared = count * meanError() * meanError();
        errors.add(count, squares, squares - shared);
        return squares - sharedDiscount * shared;
    }

    /** Predicts a family's targets, and adds its loss's derivatives to {@link #gradient}. */
    void learn(short[] next) {
        predict(next);
        float forgiven = sharedDiscount * meanError();
        Arrays.fill(parentSlopes[0], 0);
        Arrays.fill(parentSlopes[1], 0);
        for (int i = 0; i < count; i++) {
            Member member = members[i];
            float slope = 2 * (member.error - forgiven) * member.points * (1 - member.points);
            gradient.addToOutputBias(member.bucket, slope);
            learn(member, 0, slope);
            learn(member, 1, slope);
        }
        for (int side = 0; side < 2; side++) {
            spreadOverParent(parentSlopes[side], view(family[0], side));
        }
    }

    Errors takeErrors() {
        Errors taken = errors;
        errors = new Errors();
        return taken;
    }

    private int view(int kings, int side) {
        return model.zones.view(side, Families.king(kings, side));
    }

    private float meanError() {
        float sum = 0;
        for (int i = 0; i < count; i++) {
            sum += members[i].error;
        }
        return sum / count;
    }

    private void predict(Member member, int at) {
        member.kings = family[at + 1];
        member.added = at + 3;
        member.removed = member.added + (family[at + 2] & 0xff);
        member.end = member.removed + (family[at + 2] >> 8);
        member.bucket = Inputs.bucket(family[1] + 2 * member.removed - member.added - member.end, model.buckets);
        float logit = model.outputBias(member.bucket);
        for (int side = 0; side < 2; side++) {
            sum(member, side);
            logit += math.output(member.sums[side], model.outputWeights(member.bucket, member.half(side)));
        }
        member.points = (float) (1 / (1 + Math.exp(-logit)));
        member.error = member.points - family[at] / Families.WHOLE_POINT;
    }

    /** A member never has more men than its parent, so each added input pairs off with a removed one. */
    private void sum(Member member, int side) {
        int view = view(member.kings, side);
        float[] sums = member.sums[side];
        float[] from = parentSums[side];
        if (view != view(family[0], side)) {
            sumParent(sums, view);
            from = sums;
        }
        int removed = member.removed;
        for (int added = member.added; added < member.removed; from = sums) {
            math.swap(sums, from, weights[family[added++] ^ view], weights[family[removed++] ^ view]);
        }
        for (; removed < member.end; from = sums) {
            math.add(sums, from, -1, weights[family[removed++] ^ view]);
        }
        if (member.added == member.end) {
            System.arraycopy(from, 0, sums, 0, sums.length);
        }
    }

    private void learn(Member member, int side, float slope) {
        int view = view(member.kings, side);
        boolean sharesView = view == view(family[0], side);
        float[] slopes = member.sums[side];
        math.backward(
                slope,
                slopes,
                model.outputWeights(member.bucket, member.half(side)),
                gradient.outputWeights(member.bucket, member.half(side)),
                sharesView ? parentSlopes[side] : sink);
        if (!sharesView) {
            spreadOverParent(slopes, view);
        }
        int removed = member.removed;
        for (int added = member.added; added < member.removed; ) {
            math.transfer(slopes, inputSlopes[family[added++] ^ view], inputSlopes[family[removed++] ^ view]);
        }
        while (removed < member.end) {
            float[] row = inputSlopes[family[removed++] ^ view];
            math.add(row, row, -1, slopes);
        }
    }

    private void sumParent(float[] sums, int view) {
        for (int i = 0; i < family[1]; i += 3) {
            math.sum(
                    sums,
                    i == 0 ? model.rows[Model.BIASES] : sums,
                    parentRow(weights, i, view, zeros),
                    parentRow(weights, i + 1, view, zeros),
                    parentRow(weights, i + 2, view, zeros));
        }
    }

    private void spreadOverParent(float[] slopes, int view) {
        math.spread(slopes, gradient.rows[Model.BIASES], parentRow(inputSlopes, 0, view, sink));
        for (int i = 1; i < family[1]; i += 2) {
            math.spread(slopes, parentRow(inputSlopes, i, view, sink), parentRow(inputSlopes, i + 1, view, sink));
        }
    }

    private float[] parentRow(float[][] rows, int man, int view, float[] pastTheLast) {
        return man < family[1] ? rows[family[2 + man] ^ view] : pastTheLast;
    }

    private static float[][] twoRows(int width) {
        return new float[][] {RowMath.newRow(width), RowMath.newRow(width)};
    }

    /** One position of the family in hand. {@code added}, {@code removed} and {@code end} are places in the family. */
    private static final class Member {
        final float[][] sums;
        int kings;
        int added;
        int removed;
        int end;
        int bucket;
        float points;
        float error;

        Member(int width) {
            sums = twoRows(width);
        }

        int half(int side) {
            return side ^ kings >> 12;
        }
    }
}
