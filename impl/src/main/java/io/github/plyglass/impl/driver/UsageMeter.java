package io.github.plyglass.impl.driver;

import io.github.plyglass.time.Usage;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Adds up what the threads of one search consume. Any thread may read it. */
public final class UsageMeter {
    private final AtomicLong nodes = new AtomicLong();
    private final List<Thread> threads = new ArrayList<>();
    private volatile long startNanos;
    private volatile long startNodes;

    /** The CPU time of threads that have left, less what each had on joining and less the total at a restart. */
    private long cpuOffset;

    private boolean cpuKnown = ThreadCpu.isAvailable();
    private boolean remote;

    /** What the clocks show while time stands still. */
    private volatile @Nullable Time frozen;

    /** A reading of both clocks. */
    public record Time(long wallNanos, long cpuNanos) {
        public static final Time ZERO = new Time(0, 0);
    }

    UsageMeter(long startNanos) {
        this.startNanos = startNanos;
    }

    /** Begins to charge the calling thread's CPU time. */
    synchronized void join() {
        threads.add(Thread.currentThread());
        cpuOffset -= read(Thread.currentThread());
    }

    synchronized void leave() {
        if (threads.remove(Thread.currentThread())) {
            cpuOffset += read(Thread.currentThread());
        }
    }

    private long read(Thread thread) {
        long nanos = ThreadCpu.nanos(thread);
        cpuKnown &= nanos >= 0;
        return nanos;
    }

    /** Counts afresh, as after a ponder hit. */
    synchronized void restart(long nanoTime) {
        startNanos = nanoTime;
        startNodes = nodes.get();
        cpuOffset -= Math.max(0, cpuNanos());
    }

    /** Makes time stand still, and returns what the clocks show. Nodes are still counted. */
    public synchronized Time freeze() {
        Time now = new Time(wallNanos(System.nanoTime()), cpuNanos());
        frozen = now;
        return now;
    }

    public void freezeAt(Time time) {
        frozen = time;
    }

    /** Lets time go on from a reading. */
    public synchronized void thawAt(Time time) {
        startNanos = System.nanoTime() - time.wallNanos();
        cpuOffset += time.cpuNanos() - runningCpuNanos();
        frozen = null;
    }

    boolean isFrozen() {
        return frozen != null;
    }

    /** Takes the totals that another process reports, in place of this one's. */
    synchronized void setRemote(long totalNodes, long cpuNanos) {
        remote = true;
        threads.clear();
        startNodes = 0;
        nodes.set(Math.max(0, totalNodes));
        cpuKnown = cpuNanos >= 0;
        cpuOffset = cpuNanos;
    }

    synchronized boolean isRemote() {
        return remote;
    }

    void addNodes(long count) {
        nodes.addAndGet(count);
    }

    public long nodes() {
        return sinceRestart(nodes.get());
    }

    long sinceRestart(long totalNodes) {
        return totalNodes - startNodes;
    }

    long wallNanos(long now) {
        Time still = frozen;
        return still == null ? Math.max(0, now - startNanos) : still.wallNanos();
    }

    /** Returns the CPU time so far, or {@link ThreadCpu#UNKNOWN}. */
    synchronized long cpuNanos() {
        Time still = frozen;
        long total = still == null ? runningCpuNanos() : still.cpuNanos();
        return cpuKnown ? Math.max(0, total) : ThreadCpu.UNKNOWN;
    }

    private long runningCpuNanos() {
        long total = cpuOffset;
        for (int i = 0; i < threads.size(); i++) {
            total += read(threads.get(i));
        }
        return total;
    }

    synchronized Usage usage() {
        long cpu = cpuNanos();
        Duration wall = Duration.ofNanos(wallNanos(System.nanoTime()));
        return cpu < 0 ? Usage.of(wall, nodes()) : Usage.of(wall, Duration.ofNanos(cpu), nodes());
    }
}
