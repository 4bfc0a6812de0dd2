package io.github.plyglass.impl.neural;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class KernelWarmUpTest {
    private long now;

    /** Kernels that only move the fake clock on. */
    private final class Timed implements Kernels {
        long nanosPerRun;
        long spent;

        Timed(long nanosPerRun) {
            this.nanosPerRun = nanosPerRun;
        }

        @Override
        public void move(int[] into, int[] from, int[] added, int[] removed) {}

        @Override
        public void capture(int[] into, int[] from, int[] added, int[] removed, int[] captured) {}

        @Override
        public int captureAndWeigh(
                int[] into,
                int[] from,
                int[] added,
                int[] removed,
                int[] captured,
                PackedLayers.OutputWeights weights) {
            now += nanosPerRun;
            spent += nanosPerRun;
            return 0;
        }
    }

    @Test
    void slowKernelsGetShortBurstsAndTakeOverOnlyOnceTheyAreQuicker() {
        Timed vector = new Timed(50_000);
        KernelWarmUp practice = new KernelWarmUp(new Timed(150), vector, () -> now, now);
        while (now < 100_000_000) {
            long before = now;
            assertThat(practice.hasOvertaken()).isFalse();
            assertThat(now - before).isLessThanOrEqualTo(250_000);
            now += 30_000;
        }
        assertThat(vector.spent).isBetween(now / 10, now / 6);

        vector.nanosPerRun = 200;
        now += 10_000_000;
        assertThat(practice.hasOvertaken()).isFalse();
        vector.nanosPerRun = 30;
        now += 10_000_000;
        assertThat(practice.hasOvertaken()).isTrue();
    }

    @Test
    void kernelsThatAreNeverCompiledSoonCostNextToNothing() {
        Timed vector = new Timed(20_000);
        KernelWarmUp practice = new KernelWarmUp(new Timed(150), vector, () -> now, now);
        for (; now < 5_000_000_000L; now += 100_000) {
            practice.hasOvertaken();
        }
        vector.spent = 0;
        for (; now < 6_000_000_000L; now += 100_000) {
            practice.hasOvertaken();
        }
        assertThat(vector.spent).isBetween(1L, 15_000_000L);
    }
}
