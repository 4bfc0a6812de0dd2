package io.github.plyglass.impl.neural;

import io.github.plyglass.impl.platform.NotOnAndroid;
import java.util.Optional;

/** Finds the kernels that use the Vector API, if the JVM has that module. Nothing else refers to it. */
final class VectorApi {
    private static final Optional<Kernels> KERNELS = load();

    /** The JIT has the search to compile first, and a short command is over by then. */
    static final long PRACTICE_FROM = System.nanoTime() + 600_000_000;

    private VectorApi() {}

    static boolean isAvailable() {
        return KERNELS.isPresent();
    }

    static Optional<Kernels> kernels() {
        return KERNELS;
    }

    @NotOnAndroid("without the Vector API, the plain kernels are used")
    private static Optional<Kernels> load() {
        try {
            Module vectors = Class.forName("jdk.incubator.vector.ShortVector").getModule();
            VectorApi.class.getModule().addReads(vectors);
            Kernels kernels = Class.forName("io.github.plyglass.impl.neural.VectorKernels")
                    .asSubclass(Kernels.class)
                    .getDeclaredConstructor()
                    .newInstance();
            // The first calls load dozens of classes, which no timed search can wait for.
            KernelWarmUp.runOnce(kernels, KernelWarmUp.newScratch());
            return Optional.of(kernels);
        } catch (ReflectiveOperationException | LinkageError e) {
            return Optional.empty();
        }
    }
}
