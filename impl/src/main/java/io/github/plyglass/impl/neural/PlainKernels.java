package io.github.plyglass.impl.neural;

/** The kernels as plain loops. Each array is indexed from 0 by the counter alone, which lets HotSpot vectorise them. */
final class PlainKernels implements Kernels {
    static final Kernels INSTANCE = new PlainKernels();

    private PlainKernels() {}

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

    @Override
    public int output(int[] sums, PackedLayers.OutputWeights weights) {
        int[] even = weights.even;
        int[] odd = weights.odd;
        int total = 0;
        for (int i = 0; i < sums.length; i++) {
            total += activation((sums[i] & 0xffff) - PackedLayers.EVEN_OFFSET) * even[i]
                    + activation(sums[i] >> Short.SIZE) * odd[i];
        }
        return total;
    }

    /** Cuts to the range with shifts and masks, since HotSpot 17 does not vectorise this loop with min and max. */
    private static int activation(int sum) {
        int notNegative = sum & ~(sum >> 31);
        int cut = (notNegative | (Layers.MOST_ACTIVE - notNegative) >> 31) & Layers.MOST_ACTIVE;
        return (cut * cut + Layers.ONE / 2) >> Layers.BITS_OF_ONE;
    }
}
