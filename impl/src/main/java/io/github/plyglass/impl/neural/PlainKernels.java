package io.github.plyglass.impl.neural;

import java.util.Arrays;

/** The kernels as plain loops. Each array is indexed from 0 by the counter alone, which lets HotSpot vectorise them. */
final class PlainKernels implements Kernels {
    static final Kernels INSTANCE = new PlainKernels();

    /** By a sum's 16 bits. JDK 17 cannot cut shorts to a range in one vector loop, and a lookup beats several. */
    private static final short[] ACTIVATIONS = new short[1 << Short.SIZE];

    static {
        for (int sum = 0; sum <= Layers.MOST_ACTIVE; sum++) {
            ACTIVATIONS[sum] = (short) ((sum * sum + Layers.ONE / 2) / Layers.ONE);
        }
        Arrays.fill(ACTIVATIONS, Layers.ONE, Short.MAX_VALUE + 1, ACTIVATIONS[Layers.MOST_ACTIVE]);
    }

    private PlainKernels() {}

    @Override
    public void move(short[] into, short[] from, short[] added, short[] removed) {
        for (int i = 0; i < into.length; i++) {
            into[i] = (short) (from[i] + added[i] - removed[i]);
        }
    }

    @Override
    public void capture(short[] into, short[] from, short[] added, short[] removed, short[] captured) {
        for (int i = 0; i < into.length; i++) {
            into[i] = (short) (from[i] + added[i] - removed[i] - captured[i]);
        }
    }

    @Override
    public int output(short[] sums, short[] weights) {
        int total = 0;
        for (int i = 0; i < sums.length; i++) {
            total += ACTIVATIONS[sums[i] & 0xffff] * weights[i];
        }
        return total;
    }
}
