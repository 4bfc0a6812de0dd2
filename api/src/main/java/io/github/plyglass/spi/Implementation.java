package io.github.plyglass.spi;

import java.util.Iterator;
import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;

/** Finds the implementation once, with the API's own class loader. Not for users. */
public final class Implementation {
    private static final @Nullable Provider PROVIDER = find();

    private Implementation() {}

    private static @Nullable Provider find() {
        Iterator<Provider> found = ServiceLoader.load(Provider.class, Provider.class.getClassLoader())
                .iterator();
        return found.hasNext() ? found.next() : null;
    }

    /**
     * Returns the implementation.
     *
     * @throws IllegalStateException if {@code plyglass-impl} is missing
     */
    public static Provider get() {
        if (PROVIDER == null) {
            throw new IllegalStateException("Plyglass has no implementation: add the artifact"
                    + " io.github.plyglass:plyglass-impl to the class path or the module path");
        }
        return PROVIDER;
    }
}
