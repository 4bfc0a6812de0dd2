package io.github.plyglass.lab.neural;

/** The trainer's inner loops, over rows of equal length. */
public interface RowMath {
    /**
     * The index of a row's first value. With {@code -XX:ObjectAlignmentInBytes=64} it starts a cache line, so that no
     * vector straddles two.
     */
    int FIRST = 12;

    static float[] newRow(int width) {
        return new float[FIRST + width];
    }

    /** Loads the class that is compiled apart, against the incubating Vector API. */
    static RowMath vectorised() {
        try {
            return Class.forName(RowMath.class.getPackageName() + ".VectorRowMath")
                    .asSubclass(RowMath.class)
                    .getDeclaredConstructor()
                    .newInstance();
        } catch (ReflectiveOperationException | LinkageError e) {
            throw new IllegalStateException("the trainer needs the JVM option --add-modules jdk.incubator.vector", e);
        }
    }

    /** Sets {@code into} to {@code from + factor * row}. */
    void add(float[] into, float[] from, float factor, float[] row);

    /** Sets {@code into} to {@code from + added - removed}. */
    void swap(float[] into, float[] from, float[] added, float[] removed);

    /** Sets {@code into} to the sum of four rows. */
    void sum(float[] into, float[] a, float[] b, float[] c, float[] d);

    /** Adds a change to two rows. */
    void spread(float[] change, float[] a, float[] b);

    /** Adds a change to one row and takes it from another. */
    void transfer(float[] change, float[] added, float[] removed);

    /** Returns the weighted sum of the activations: the sums, cut to 0..1 and squared. */
    float output(float[] sums, float[] weights);

    /**
     * Takes the loss's slope by the output back through {@link #output}. It adds to the weights' gradient, replaces each
     * sum by its own slope, and adds that to {@code total}.
     */
    void backward(float slope, float[] sums, float[] weights, float[] weightGradient, float[] total);

    /** Moves weights by a step of Adam, within a limit, and clears the gradient. */
    void descend(float[] weights, float[] gradient, float[] means, float[] squares, Step step, float limit);

    /**
     * One step of the descent.
     *
     * @param size the step for a gradient that is always the same
     * @param kept the share of a weight that decay leaves
     */
    record Step(float size, float kept, float meanDecay, float squareDecay) {}
}
