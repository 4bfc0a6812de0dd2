package io.github.plyglass.impl.neural;

import io.github.plyglass.impl.neural.PackedLayers.OutputWeights;
import io.github.plyglass.impl.platform.NotOnAndroid;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.ShortVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/** The kernels on the widest vectors that the processor has. Only {@link VectorApi} names this class, by reflection. */
@NotOnAndroid("without the Vector API, the plain kernels are used")
final class VectorKernels implements Kernels {
    private static final VectorSpecies<Short> SHORTS = ShortVector.SPECIES_PREFERRED;
    private static final VectorSpecies<Integer> INTS = SHORTS.withLanes(int.class);
    private static final int LANES = INTS.length();

    @Override
    public void move(int[] into, int[] from, int[] added, int[] removed) {
        for (int i = 0; i < into.length; i += LANES) {
            load(from, i).add(load(added, i)).sub(load(removed, i)).intoArray(into, i);
        }
    }

    @Override
    public void capture(int[] into, int[] from, int[] added, int[] removed, int[] captured) {
        for (int i = 0; i < into.length; i += LANES) {
            load(from, i)
                    .add(load(added, i))
                    .sub(load(removed, i))
                    .sub(load(captured, i))
                    .intoArray(into, i);
        }
    }

    /** In one loop, the arithmetic is done while the processor waits for the rows. Split into methods, it is far slower. */
    @Override
    public int captureAndWeigh(
            int[] into, int[] from, int[] added, int[] removed, int[] captured, OutputWeights weights) {
        IntVector even = IntVector.zero(INTS);
        IntVector odd = IntVector.zero(INTS);
        for (int i = 0; i < into.length; i += LANES) {
            IntVector sums =
                    load(from, i).add(load(added, i)).sub(load(removed, i)).sub(load(captured, i));
            sums.intoArray(into, i);
            ShortVector cut = sums.lanewise(VectorOperators.XOR, PackedLayers.EVEN_OFFSET)
                    .reinterpretAsShorts()
                    .max((short) 0)
                    .min((short) Layers.MOST_ACTIVE);
            ShortVector active =
                    cut.mul(cut).add((short) (Layers.ONE / 2)).lanewise(VectorOperators.LSHR, Layers.BITS_OF_ONE);
            // Each int holds two products, which shifts take apart and widen.
            IntVector pairs = active.mul(ShortVector.fromArray(SHORTS, weights.all, 2 * i))
                    .reinterpretAsInts();
            even = even.add(
                    pairs.lanewise(VectorOperators.LSHL, Short.SIZE).lanewise(VectorOperators.ASHR, Short.SIZE));
            odd = odd.add(pairs.lanewise(VectorOperators.ASHR, Short.SIZE));
        }
        return even.add(odd).reduceLanes(VectorOperators.ADD);
    }

    private static IntVector load(int[] array, int index) {
        return IntVector.fromArray(INTS, array, index);
    }
}
