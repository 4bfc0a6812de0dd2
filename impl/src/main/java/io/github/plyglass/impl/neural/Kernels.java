package io.github.plyglass.impl.neural;

/** The inner loops of a network, over arrays of one length. Every implementation gives exactly the same results. */
interface Kernels {
    /** Sets {@code into} to {@code from + added - removed}. */
    void move(short[] into, short[] from, short[] added, short[] removed);

    /** Sets {@code into} to {@code from + added - removed - captured}. */
    void capture(short[] into, short[] from, short[] added, short[] removed, short[] captured);

    /** Returns the weighted sum of the neurons' activations, as {@link Layers} defines them. */
    int output(short[] sums, short[] weights);
}
