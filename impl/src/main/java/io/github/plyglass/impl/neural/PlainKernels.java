package io.github.plyglass.impl.neural;

import io.github.plyglass.impl.neural.PackedLayers.OutputWeights;

/** The kernels as plain loops. Each array is indexed from 0 by the counter alone, which lets HotSpot vectorise them. */
final class PlainKernels implements Kernels {
    private static final int BOTH_SIGNS = 0x8000_8000;
    private static final int BOTH_ACTIVE = Layers.MOST_ACTIVE << Short.SIZE | Layers.MOST_ACTIVE;

    /** Added to a neuron above {@link Layers#MOST_ACTIVE}, this reaches its sign bit. */
    private static final int BOTH_HEADROOMS = 0x7fff_7fff - BOTH_ACTIVE;

    /** Scratch, which is why each evaluator has its own kernels. */
    private final int[] cutSums = new int[Layers.MOST_WIDTH / 2];

    @Override
    public void move(int[] into, int[] from, int[] added, int[] removed) {
        for (int i = 0; i < into.length; i++) {
            into[i] = from[i] + added[i] - removed[i];
        }
    }

    @Override
    public void capture(int[] into, int[] from, int[] added, int[] removed, int[] captured) {
        for (int i = 0; i < into.length; i++) {
            into[i] = from[i] + added[i] - removed[i] - captured[i];
        }
    }

    /** Two loops, which HotSpot unrolls further than it would one long loop. */
    @Override
    public int captureAndWeigh(
            int[] into, int[] from, int[] added, int[] removed, int[] captured, OutputWeights weights) {
        captureAndCut(into, from, added, removed, captured, cutSums);
        return weigh(cutSums, weights.even, weights.odd);
    }

    /** Cuts both neurons of a pair to the range with masks, since HotSpot 17 does not vectorise min and max here. */
    private static void captureAndCut(int[] into, int[] from, int[] added, int[] removed, int[] captured, int[] cut) {
        for (int i = 0; i < into.length; i++) {
            int sums = from[i] + added[i] - removed[i] - captured[i];
            into[i] = sums;
            // With the odd neuron offset like the even one, a top bit is set where a neuron is not negative.
            int pair = sums ^ Integer.MIN_VALUE;
            int notNegative = pair & bitsBelow(pair & BOTH_SIGNS);
            cut[i] = (notNegative | bitsBelow(notNegative + BOTH_HEADROOMS & BOTH_SIGNS)) & BOTH_ACTIVE;
        }
    }

    /** Turns each half's top bit into the 15 bits below it. */
    private static int bitsBelow(int topBits) {
        return topBits - (topBits >>> Short.SIZE - 1);
    }

    private static int weigh(int[] pairs, int[] even, int[] odd) {
        int total = 0;
        for (int i = 0; i < even.length; i++) {
            total += activation(pairs[i] & Layers.MOST_ACTIVE) * even[i] + activation(pairs[i] >>> Short.SIZE) * odd[i];
        }
        return total;
    }

    private static int activation(int cut) {
        return (cut * cut + Layers.ONE / 2) >> Layers.BITS_OF_ONE;
    }
}
