package io.github.plyglass.impl.driver;

import io.github.plyglass.impl.platform.NotOnAndroid;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;

/** Reads a thread's CPU time. Some runtimes have no {@code java.lang.management}, so only a nested class names it. */
final class ThreadCpu {
    static final long UNKNOWN = -1;

    private static final boolean AVAILABLE = probe();

    private ThreadCpu() {}

    static boolean isAvailable() {
        return AVAILABLE;
    }

    /** Returns user and system time together, which is finer than user time. Virtual and ended threads have none. */
    @NotOnAndroid("it is not called unless the probe succeeds")
    static long nanos(Thread thread) {
        return AVAILABLE ? Management.THREADS.getThreadCpuTime(thread.getId()) : UNKNOWN;
    }

    @NotOnAndroid("a missing class means that CPU time is unknown")
    private static boolean probe() {
        try {
            return Management.THREADS.isThreadCpuTimeSupported();
        } catch (LinkageError | SecurityException e) {
            return false;
        }
    }

    @NotOnAndroid("only the probe loads it")
    private static final class Management {
        static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();
    }
}
