package io.github.plyglass.impl.driver;

/** Shares a virtual thread's carrier. Nothing preempts a virtual thread, and a search never blocks. */
final class VirtualThreads {
    private VirtualThreads() {}

    /** Java 17 has no {@code Thread.isVirtual}, but all virtual threads are of the JDK's classes with this name. */
    static boolean isCurrent() {
        String type = Thread.currentThread().getClass().getName();
        return type.startsWith("java.lang.") && type.endsWith("VirtualThread");
    }

    @SuppressWarnings("ThreadPriorityCheck") // for a virtual thread, yielding is the only way to share
    static void yieldIfVirtual() {
        if (isCurrent()) {
            Thread.yield();
        }
    }
}
