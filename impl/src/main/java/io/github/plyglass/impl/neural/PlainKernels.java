package io.github.plyglass.impl.neural;

/** The kernels as plain loops. Each array is indexed from 0 by the counter alone, which lets HotSpot vectorise them. */
final class PlainKernels implements Kernels {
    private static final int BOTH_SIGNS = 0x8000_8000;
    private static final int BOTH_ACTIVE = Layers.MOST_ACTIVE << Short.SIZE | Layers.MOST_ACTIVE;

    /** Added to a neuron above {@link Layers#MOST_ACTIVE}, this reaches its sign bit. */
    private static final int BOTH_HEADROOMS = 0x7fff_7fff - BOTH_ACTIVE;

    /** Scratch, which is why each evaluator has its own kernels. */
    private final int[] cutSums = new int[Layers.MOST_WIDTH / 2];

    private final int[] products = new int[Layers.MOST_WIDTH / 2];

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

    /**
     * Short loops, which HotSpot unrolls further than it would one long loop. Adding up a vector's lanes is slow, and it
     * does that at every step, so only the last loop has a total.
     */
    @Override
    public int output(
            int[] ours, PackedLayers.OutputWeights ourWeights, int[] theirs, PackedLayers.OutputWeights theirWeights) {
        cut(ours, products);
        weighInPlace(products, ourWeights.even, ourWeights.odd);
        cut(theirs, cutSums);
        return weighAndAdd(cutSums, theirWeights.even, theirWeights.odd, products);
    }

    /** Cuts both neurons of a pair to the range with masks, since HotSpot 17 does not vectorise min and max here. */
    private static void cut(int[] sums, int[] into) {
        for (int i = 0; i < sums.length; i++) {
            // With the odd neuron offset like the even one, a top bit is set where a neuron is not negative.
            int pair = sums[i] ^ Integer.MIN_VALUE;
            int notNegative = pair & bitsBelow(pair & BOTH_SIGNS);
            into[i] = (notNegative | bitsBelow(notNegative + BOTH_HEADROOMS & BOTH_SIGNS)) & BOTH_ACTIVE;
        }
    }

    /** Turns each half's top bit into the 15 bits below it. */
    private static int bitsBelow(int topBits) {
        return topBits - (topBits >>> Short.SIZE - 1);
    }

    private static void weighInPlace(int[] pairs, int[] even, int[] odd) {
        for (int i = 0; i < even.length; i++) {
            pairs[i] = weigh(pairs[i], even[i], odd[i]);
        }
    }

    private static int weighAndAdd(int[] pairs, int[] even, int[] odd, int[] others) {
        int total = 0;
        for (int i = 0; i < even.length; i++) {
            total += weigh(pairs[i], even[i], odd[i]) + others[i];
        }
        return total;
    }

    private static int weigh(int pair, int even, int odd) {
        return activation(pair & Layers.MOST_ACTIVE) * even + activation(pair >>> Short.SIZE) * odd;
    }

    private static int activation(int cut) {
        return (cut * cut + Layers.ONE / 2) >> Layers.BITS_OF_ONE;
    }
}
