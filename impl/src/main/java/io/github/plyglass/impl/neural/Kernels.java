package io.github.plyglass.impl.neural;

/** The inner loops of a network, over {@link PackedLayers packed} rows of one length. Every implementation gives exactly the same results. */
interface Kernels {
    /** Sets {@code into} to {@code from + added - removed}. */
    void move(int[] into, int[] from, int[] added, int[] removed);

    /** Sets {@code into} to {@code from + added - removed - captured}. */
    void capture(int[] into, int[] from, int[] added, int[] removed, int[] captured);

    /** Returns the weighted sum of both sides' activations, as {@link Layers} defines them. */
    int output(
            int[] ours, PackedLayers.OutputWeights ourWeights, int[] theirs, PackedLayers.OutputWeights theirWeights);
}
