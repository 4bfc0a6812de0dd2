package io.github.plyglass.impl.driver;

import java.util.concurrent.locks.LockSupport;

/** Shares a virtual thread's carrier. Nothing preempts a virtual thread, and a search never blocks. */
final class VirtualThreads {
    private static final long PERIOD_NANOS = 10_000_000;

    /** Long enough for every search to look at the time, which it does about every 0.1 ms. */
    private static final long PAUSE_NANOS = 400_000;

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

    /**
     * Parks a virtual thread for the rest of the pause, if it is now. Yielding is not enough: a carrier keeps to one queue
     * while that has work, so searches that yield to each other can starve the other queues. All searches therefore pause
     * at the same moments, which empties the queues.
     */
    static void joinPause(long now) {
        long left = PAUSE_NANOS - Math.floorMod(now, PERIOD_NANOS);
        if (left > 0 && isCurrent()) {
            LockSupport.parkNanos(left);
        }
    }
}
