package io.github.plyglass.impl.driver;

import java.util.function.Supplier;

/**
 * Knows whether the calling thread is inside a search or a completion callback, of any searcher. Such a thread must not
 * wait in {@code close}: the search that it waits for may be closing this thread's searcher, and waiting too.
 */
final class Callbacks {
    private static final ThreadLocal<Boolean> INSIDE = new ThreadLocal<>();

    private Callbacks() {}

    static boolean holdThisThread() {
        return INSIDE.get() != null;
    }

    /** Runs work that may call the user's listeners or callbacks. */
    static <T> T during(Supplier<T> work) {
        if (holdThisThread()) {
            return work.get();
        }
        INSIDE.set(true);
        try {
            return work.get();
        } finally {
            INSIDE.remove();
        }
    }
}
