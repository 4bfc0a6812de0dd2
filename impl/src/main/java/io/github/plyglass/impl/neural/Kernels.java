package io.github.plyglass.impl.neural;

import io.github.plyglass.impl.neural.PackedLayers.OutputWeights;

/** The inner loops of a network, over {@link PackedLayers packed} rows of one length. Every implementation gives exactly the same results. */
interface Kernels {
    /** Sets {@code into} to {@code from + added - removed}. */
    void move(int[] into, int[] from, int[] added, int[] removed);

    /** Sets {@code into} to {@code from + added - removed - captured}. */
    void capture(int[] into, int[] from, int[] added, int[] removed, int[] captured);

    /** Does a {@link #capture}, and returns the weighted sum of the new activations, as {@link Layers} defines them. */
    int captureAndWeigh(int[] into, int[] from, int[] added, int[] removed, int[] captured, OutputWeights weights);
}
