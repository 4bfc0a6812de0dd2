package io.github.plyglass.impl.driver;

import org.jspecify.annotations.Nullable;

/**
 * All that a search thread knows about stopping: before each move it asks, and the answer is yes or no. Nodes are
 * granted in batches, so the question is nearly always a decrement and a node limit is still exact.
 */
public final class NodeCounter {
    private static final int LARGEST_BATCH = 1024;

    /** The batch is sized to last about this long, however slow the evaluator or cold the JVM. */
    private static final long POLL_NANOS = 100_000;

    /** How long a virtual thread keeps its carrier. */
    private static final long TIME_SLICE_NANOS = 2_000_000;

    private final StopCondition condition;
    private final boolean isMain;
    private Lockstep.@Nullable Lane lane;
    private int batch = 1;
    private int remaining;
    private boolean wasRefused;
    private long granted;
    private long published;
    private long pauseAt = Long.MAX_VALUE;
    private long lastPoll = System.nanoTime();
    private long lastYield = lastPoll;

    NodeCounter(StopCondition condition, boolean isMain) {
        this.condition = condition;
        this.isMain = isMain;
    }

    /** Takes further nodes from a lane of a {@link Lockstep} search. */
    void follow(Lockstep.Lane own) {
        settle();
        lane = own;
    }

    /** Says that the thread has done its searching. In lockstep it then waits for the others. */
    void finish() {
        settle();
        Lockstep.Lane own = lane;
        // The lane leads to the table, which a finished search must not hold.
        lane = null;
        if (own != null) {
            own.finish();
        }
    }

    /** Counts a node and returns true, or returns false if the search must unwind. */
    public boolean count() {
        if (remaining == 0 && !refill()) {
            return false;
        }
        remaining--;
        return true;
    }

    /** Returns the nodes that this thread has counted. */
    public long nodes() {
        return granted - remaining;
    }

    /** Tells whether the thread has asked for a node after the search's end. */
    public boolean wasRefused() {
        return wasRefused;
    }

    /** Refuses nodes from this total on, without ending the search; {@link Long#MAX_VALUE} lifts that. */
    public void pauseAt(long total) {
        settle();
        pauseAt = total;
    }

    /** Brings the shared totals up to date, and hands back what is left of the batch. */
    void settle() {
        granted -= remaining;
        if (lane == null) {
            condition.settle(granted - published, remaining);
        } else {
            lane.settle(granted - published, remaining);
        }
        published = granted;
        remaining = 0;
    }

    /** Lets other virtual threads run, now and then. */
    void shareCarrier(long now) {
        if (now - lastYield >= TIME_SLICE_NANOS) {
            VirtualThreads.yieldIfVirtual();
            lastYield = System.nanoTime();
            VirtualThreads.joinPause(lastYield);
        } else {
            VirtualThreads.joinPause(now);
        }
    }

    private boolean refill() {
        settle();
        long now = System.nanoTime();
        batch = now - lastPoll < POLL_NANOS ? Math.min(2 * batch, LARGEST_BATCH) : Math.max(batch / 2, 1);
        lastPoll = now;
        shareCarrier(now);
        int wanted = (int) Math.min(batch, pauseAt - granted);
        if (wanted > 0) {
            remaining = draw(isMain ? condition.allowMain(wanted, granted, now) : wanted);
            granted += remaining;
            wasRefused |= remaining == 0;
        }
        return remaining > 0;
    }

    private int draw(int wanted) {
        if (wanted == 0) {
            return 0;
        } else if (lane != null) {
            return lane.grant(wanted);
        }
        return isMain ? condition.grant(wanted) : condition.grantToHelper(wanted);
    }
}
