package io.github.plyglass.impl.protocol.client;

import java.util.LinkedHashSet;
import java.util.Set;
import java.util.concurrent.TimeUnit;

/** A process with all that it has started. Every wait here is short, and keeps an interrupt for later. */
final class ProcessTree {
    private static final long PATIENCE_MILLIS = 1000;

    private interface Wait {
        void run() throws InterruptedException;
    }

    private final Process parent;
    private final Set<ProcessHandle> descendants = new LinkedHashSet<>();

    ProcessTree(Process parent) {
        this.parent = parent;
    }

    void takeCensus() {
        if (parent.isAlive()) {
            parent.descendants().forEach(descendants::add);
        }
    }

    boolean awaitExit() {
        patiently(() -> parent.waitFor(PATIENCE_MILLIS, TimeUnit.MILLISECONDS));
        return !parent.isAlive();
    }

    void kill() {
        takeCensus();
        // Through the handle, because Process would also close the pipes, and that can block.
        parent.toHandle().destroyForcibly();
        descendants.forEach(ProcessHandle::destroyForcibly);
        awaitExit();
    }

    static void join(Thread thread) {
        patiently(() -> thread.join(PATIENCE_MILLIS));
    }

    private static void patiently(Wait wait) {
        boolean interrupted = Thread.interrupted();
        try {
            wait.run();
        } catch (InterruptedException e) {
            interrupted = true;
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
