package io.github.plyglass.shell.command;

import java.io.IOException;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/** Carries Ctrl-C to the command that is running. Unless the command says otherwise, its thread is interrupted. */
public final class Interrupts {
    /** Reads a line of a script, which may take for ever. */
    @FunctionalInterface
    public interface LineSource {
        @Nullable
        String next() throws IOException;
    }

    /** A script's thread holds this, except while it waits for a line. */
    private final ReentrantLock script = new ReentrantLock();

    private @Nullable Runnable action;
    private volatile boolean requested;

    /** Has Ctrl-C run this instead, on another thread, until the command ends. It must not block. */
    public synchronized void onInterrupt(Runnable stop) {
        action = stop;
        if (requested) {
            stop.run();
        }
    }

    /** Keeps Ctrl-C from the calling thread, even one already pressed, until {@link #onInterrupt} takes it. */
    synchronized void defer() {
        action = null;
        if (requested) {
            Thread.interrupted();
        }
    }

    /** Tells whether Ctrl-C was pressed. A script ends after the command in which that happened. */
    public boolean isRequested() {
        return requested;
    }

    /** Fails if Ctrl-C was pressed. */
    public void check() {
        if (requested) {
            throw CommandException.interrupted();
        }
    }

    /** Presses Ctrl-C. */
    public synchronized void request() {
        requested = true;
        if (action != null) {
            action.run();
        }
    }

    /** Forgets an earlier Ctrl-C. */
    public void clear() {
        requested = false;
    }

    /** Runs a script, with all that it prints at its end, and returns its exit status. */
    public int runScript(IntSupplier work) {
        script.lock();
        try {
            return work.getAsInt();
        } finally {
            script.unlock();
        }
    }

    /** Waits for a script's next line. After Ctrl-C it fails instead. */
    public @Nullable String awaitLine(LineSource source) throws IOException {
        check();
        if (!script.isHeldByCurrentThread()) {
            return source.next();
        }
        script.unlock();
        try {
            return source.next();
        } finally {
            script.lock();
        }
    }

    /** Does something as soon as the script, if there is one, has ended or is waiting for a line. */
    public void afterScript(Runnable then) {
        script.lock();
        try {
            then.run();
        } finally {
            script.unlock();
        }
    }

    synchronized void commandBegins() {
        onInterrupt(Thread.currentThread()::interrupt);
    }

    synchronized void commandEnds() {
        action = null;
        Thread.interrupted();
    }
}
