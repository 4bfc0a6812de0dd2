package io.github.plyglass.lab.neural;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/** {@link RowMath} on the widest vectors that the processor has. */
final class VectorRowMath implements RowMath {
    private static final VectorSpecies<Float> FLOATS = FloatVector.SPECIES_PREFERRED;
    private static final int LANES = FLOATS.length();
    private static final int BITS_OF_ONE = Float.floatToIntBits(1);

    /** Keeps Adam from dividing by zero, and its averages from sinking to where floats are slow. */
    private static final float TINY = 1e-12f;

    @Override
    public void add(float[] into, float[] from, float factor, float[] row) {
        for (int i = FIRST; i < into.length; i += LANES) {
            load(row, i).mul(factor).add(load(from, i)).intoArray(into, i);
        }
    }

    @Override
    public void swap(float[] into, float[] from, float[] added, float[] removed) {
        for (int i = FIRST; i < into.length; i += LANES) {
            load(from, i).add(load(added, i)).sub(load(removed, i)).intoArray(into, i);
        }
    }

    @Override
    public void sum(float[] into, float[] a, float[] b, float[] c, float[] d) {
        for (int i = FIRST; i < into.length; i += LANES) {
            load(a, i).add(load(b, i)).add(load(c, i).add(load(d, i))).intoArray(into, i);
        }
    }

    @Override
    public void spread(float[] change, float[] a, float[] b) {
        for (int i = FIRST; i < change.length; i += LANES) {
            FloatVector amount = load(change, i);
            load(a, i).add(amount).intoArray(a, i);
            load(b, i).add(amount).intoArray(b, i);
        }
    }

    @Override
    public void transfer(float[] change, float[] added, float[] removed) {
        for (int i = FIRST; i < change.length; i += LANES) {
            FloatVector amount = load(change, i);
            load(added, i).add(amount).intoArray(added, i);
            load(removed, i).sub(amount).intoArray(removed, i);
        }
    }

    @Override
    public float output(float[] sums, float[] weights) {
        FloatVector total = FloatVector.zero(FLOATS);
        for (int i = FIRST; i < sums.length; i += LANES) {
            FloatVector cut = cut(load(sums, i));
            total = total.add(cut.mul(cut).mul(load(weights, i)));
        }
        return total.reduceLanes(VectorOperators.ADD);
    }

    @Override
    public void backward(float slope, float[] sums, float[] weights, float[] weightGradient, float[] total) {
        for (int i = FIRST; i < sums.length; i += LANES) {
            FloatVector cut = cut(load(sums, i));
            FloatVector sloped = cut.mul(slope);
            sloped.mul(cut).add(load(weightGradient, i)).intoArray(weightGradient, i);
            FloatVector change = sloped.add(sloped).mul(load(weights, i)).blend(0, cut.eq(1));
            change.intoArray(sums, i);
            change.add(load(total, i)).intoArray(total, i);
        }
    }

    @Override
    public void descend(float[] weights, float[] gradient, float[] means, float[] squares, Step step, float limit) {
        for (int i = FIRST; i < weights.length; i += LANES) {
            FloatVector slope = load(gradient, i).add(TINY);
            FloatVector mean = load(means, i).sub(slope).mul(step.meanDecay()).add(slope);
            FloatVector squared = slope.mul(slope);
            FloatVector square =
                    load(squares, i).sub(squared).mul(step.squareDecay()).add(squared);
            mean.intoArray(means, i);
            square.intoArray(squares, i);
            FloatVector move = mean.mul(step.size()).div(square.sqrt().add(1e6f * TINY));
            load(weights, i).mul(step.kept()).sub(move).max(-limit).min(limit).intoArray(weights, i);
            FloatVector.zero(FLOATS).intoArray(gradient, i);
        }
    }

    /** Floats order as their bits do, and the integer comparison has no NaN to care for. */
    private static FloatVector cut(FloatVector sums) {
        return sums.reinterpretAsInts().max(0).min(BITS_OF_ONE).reinterpretAsFloats();
    }

    private static FloatVector load(float[] row, int index) {
        return FloatVector.fromArray(FLOATS, row, index);
    }
}
