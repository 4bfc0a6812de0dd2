package io.github.plyglass.impl.protocol.client;

import io.github.plyglass.impl.platform.NotOnAndroid;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;

/**
 * A process with all that it has started. A shutdown hook, which lasts until {@link #kill}, keeps them from outliving the
 * JVM. Every wait here is short, and keeps an interrupt for later.
 */
@NotOnAndroid("only external engines need it")
final class ProcessTree {
    private static final long PATIENCE_MILLIS = 1000;

    private interface Wait {
        void run() throws InterruptedException;
    }

    private final Process parent;
    private final Set<ProcessHandle> descendants = ConcurrentHashMap.newKeySet();
    private final Thread hook = new Thread(this::endWithJvm, "plyglass-engine-shutdown");
    private volatile boolean shuttingDown;

    private ProcessTree(Process parent) {
        this.parent = parent;
    }

    /** Takes charge of a process. If the JVM is already shutting down, the process is ended at once. */
    static ProcessTree of(Process parent) {
        ProcessTree tree = new ProcessTree(parent);
        try {
            Runtime.getRuntime().addShutdownHook(tree.hook);
        } catch (IllegalStateException tooLate) {
            tree.shuttingDown = true;
            tree.kill();
        }
        return tree;
    }

    /** The wait lets the program's own hooks stop the search and close the searcher in good order. */
    private void endWithJvm() {
        shuttingDown = true;
        noteDescendants();
        awaitExit();
        kill();
    }

    boolean isShuttingDown() {
        return shuttingDown;
    }

    void noteDescendants() {
        if (parent.isAlive()) {
            parent.descendants().forEach(descendants::add);
        }
    }

    boolean awaitExit() {
        patiently(() -> parent.waitFor(PATIENCE_MILLIS, TimeUnit.MILLISECONDS));
        return !parent.isAlive();
    }

    void kill() {
        noteDescendants();
        // Through the handle, because Process would also close the pipes, and that can block.
        parent.toHandle().destroyForcibly();
        descendants.forEach(ProcessHandle::destroyForcibly);
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException hookHasStarted) {
            shuttingDown = true;
        }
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
