package io.github.plyglass.impl.syzygy;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Loads and verifies the tables for which a timed search cannot wait. Its thread lives only while there is work. */
public final class BackgroundLoader {
    private static final long POLL_NANOS = 200_000;

    private final Deque<LazyTable> waiting = new ArrayDeque<>();
    private volatile @Nullable Thread worker;
    private @Nullable Thread lastStarted;
    private volatile long loaded;

    BackgroundLoader() {}

    /** The table that was asked for last is the likeliest to be needed now, so it goes first. */
    synchronized void request(LazyTable table) {
        if (table.isRequested) {
            return;
        }
        table.isRequested = true;
        waiting.push(table);
        if (worker == null) {
            Thread thread = new Thread(this::work, "plyglass-tablebase");
            thread.setDaemon(true);
            worker = thread;
            lastStarted = thread;
            thread.start();
        }
    }

    private void work() {
        for (LazyTable table; (table = next()) != null; ) {
            try {
                table.load(this::isAtWork);
            } finally {
                finish(table);
            }
        }
    }

    private boolean isAtWork() {
        return Thread.currentThread().equals(worker);
    }

    private synchronized @Nullable LazyTable next() {
        if (isAtWork() && waiting.isEmpty()) {
            worker = null;
        }
        return isAtWork() ? waiting.pop() : null;
    }

    private synchronized void finish(LazyTable table) {
        table.isRequested = false;
        loaded++;
    }

    /** Returns a count that grows with each table that is done. */
    public long loaded() {
        return loaded;
    }

    /** Waits for the count to pass a value, and tells whether it did while there was work and time. */
    public boolean awaitMoreThan(long count, BooleanSupplier hasTime) {
        while (worker != null && loaded == count && hasTime.getAsBoolean()) {
            LockSupport.parkNanos(POLL_NANOS);
        }
        return loaded != count && hasTime.getAsBoolean();
    }

    /** Drops the work and waits for the thread to end. A table that is still needed will be asked for again. */
    public void stop() {
        Thread thread;
        synchronized (this) {
            waiting.forEach(table -> table.isRequested = false);
            waiting.clear();
            worker = null;
            thread = lastStarted;
        }
        try {
            if (thread != null) {
                thread.join();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
