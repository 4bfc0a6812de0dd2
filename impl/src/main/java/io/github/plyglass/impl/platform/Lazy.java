package io.github.plyglass.impl.platform;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A value that is made when it is first wanted. If that fails, each caller gets the exception itself, where a static
 * initialiser would hide it in an {@link ExceptionInInitializerError}.
 */
public final class Lazy<T> {
    private final Supplier<T> maker;
    private @Nullable T value;

    public Lazy(Supplier<T> maker) {
        this.maker = maker;
    }

    public synchronized T get() {
        if (value == null) {
            value = maker.get();
        }
        return value;
    }
}
