package io.github.plyglass.impl.neural;

import java.util.function.LongSupplier;

/**
 * Chooses between two sets of kernels. Vector code is hundreds of times slower than plain loops until the JIT has compiled
 * it, so an evaluator begins with the plain ones. It exercises the others in short bursts, and changes over once they
 * prove quicker. No score depends on when that happens.
 */
final class KernelWarmUp {
    private static final long BURST_NANOS = 200_000;
    private static final int RUNS_PER_BURST = 16;

    /** The bursts get a seventh of the time. */
    private static final int TIME_PER_BURST = 7;

    /** These make enough calls to get the kernels compiled. Later ones only wait for that, and get a hundredth. */
    private static final int ENOUGH_BURSTS = 2000;

    private static final int TIME_PER_LATE_BURST = 100;

    private static final PackedLayers.OutputWeights NO_WEIGHTS =
            new PackedLayers.OutputWeights(new short[Layers.WIDTH_STEP]);

    private final Kernels plain;
    private final Kernels candidate;
    private final LongSupplier nanos;
    private final int[] scratch = newScratch();
    private long nextBurst;
    private long bursts;

    KernelWarmUp(Kernels plain, Kernels candidate, LongSupplier nanos, long firstBurst) {
        this.plain = plain;
        this.candidate = candidate;
        this.nanos = nanos;
        this.nextBurst = firstBurst;
    }

    /** Does a burst if one is due, and tells whether the candidate has become the quicker. */
    boolean hasOvertaken() {
        long start = nanos.getAsLong();
        if (start - nextBurst < 0) {
            return false;
        }
        long time = burst(candidate);
        nextBurst = start + time * (++bursts < ENOUGH_BURSTS ? TIME_PER_BURST : TIME_PER_LATE_BURST);
        // The better of two, since a pause of the thread must not pass for slowness.
        return time < BURST_NANOS && time < burst(plain) && time < burst(plain);
    }

    /** Returns how long a burst took. Unless its time ran out, it did a fixed amount of work. */
    private long burst(Kernels kernels) {
        long start = nanos.getAsLong();
        long time = 0;
        for (int i = 0; i < RUNS_PER_BURST && time < BURST_NANOS; i++) {
            runOnce(kernels, scratch);
            time = nanos.getAsLong() - start;
        }
        return time;
    }

    static int[] newScratch() {
        return new int[Layers.WIDTH_STEP / 2];
    }

    static void runOnce(Kernels kernels, int[] zeros) {
        kernels.move(zeros, zeros, zeros, zeros);
        kernels.capture(zeros, zeros, zeros, zeros, zeros);
        zeros[0] = kernels.captureAndWeigh(zeros, zeros, zeros, zeros, zeros, NO_WEIGHTS);
    }
}
