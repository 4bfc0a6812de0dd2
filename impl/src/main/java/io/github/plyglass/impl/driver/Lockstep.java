package io.github.plyglass.impl.driver;

import java.util.concurrent.Phaser;

/**
 * Makes the threads of a search advance in epochs, so that its course does not depend on how they are scheduled.
 *
 * <p>Each thread has a quota of nodes for an epoch, and sees nothing of the others' work until all have spent theirs.
 * Then they meet, merge what they have written, and get new quotas. Only then are the helpers' nodes counted, so every
 * total that the main thread reads is the same in each run. The search ends at such a meeting too, unless it is cut short
 * by something that would not repeat anyway: a clock, or a stop from another thread.
 */
public final class Lockstep {
    /** What the threads of a search share. */
    public interface SharedState {
        /** Takes in one thread's slice of what all have written in the epoch. Every thread does this at the same time. */
        void merge(int thread);

        /** Lets a thread forget what it wrote, once every slice is merged. */
        void beginEpoch(int thread);
    }

    /** Longer epochs wait less at meetings, and shorter ones repeat less of each other's work. */
    public static final int LONGEST_EPOCH = 8192;

    private static final int SHORTEST_EPOCH = 64;

    /** An epoch is at most this fraction of the search so far, so a short search shares early and overshoots little. */
    private static final int EPOCHS_SO_FAR = 16;

    /** Waking a parked thread takes about this long, so a wait that may be shorter is spent spinning. */
    private static final long SPIN_NANOS = 100_000;

    private final StopCondition condition;
    private final UsageMeter meter;
    private final SharedState shared;
    private final Lane[] lanes;
    private final Phaser barrier;
    private final boolean hasCoreForEach;

    /** Changed only at a meeting. */
    private boolean isOver;

    Lockstep(int threads, SharedState shared, StopCondition condition, UsageMeter meter) {
        this.condition = condition;
        this.meter = meter;
        this.shared = shared;
        this.hasCoreForEach = threads <= Runtime.getRuntime().availableProcessors();
        this.lanes = new Lane[threads];
        for (int number = 0; number < threads; number++) {
            lanes[number] = new Lane(number);
        }
        this.barrier = new Phaser(threads) {
            @Override
            protected boolean onAdvance(int phase, int parties) {
                // A meeting has two phases: the end of the searching, and the end of the merge.
                if (phase % 2 == 0) {
                    planEpoch();
                }
                return false;
            }
        };
        planEpoch();
    }

    /** Returns a thread's lane. The main thread's is number 0. */
    Lane lane(int number) {
        return lanes[number];
    }

    /** Deals out the nodes of the next epoch. Under a node limit the last quotas add up to exactly what is left. */
    private void planEpoch() {
        countHelpersNodes();
        int working = 0;
        for (Lane lane : lanes) {
            working += lane.isDone ? 0 : 1;
        }
        long spent = meter.nodes();
        long length = Math.max(SHORTEST_EPOCH, Math.min(LONGEST_EPOCH, spent / lanes.length / EPOCHS_SO_FAR));
        int nodes = lanes[0].isDone ? 0 : (int) Math.min(length * working, condition.nodeCap() - spent);
        isOver = nodes <= 0;
        for (Lane lane : lanes) {
            lane.quota = isOver || lane.isDone ? 0 : (nodes + working - 1) / working--;
            lane.left = lane.quota;
            nodes -= lane.quota;
        }
    }

    /** Adds what the helpers have spent to the search's total. None of them may be searching. */
    void countHelpersNodes() {
        for (int number = 1; number < lanes.length; number++) {
            Lane lane = lanes[number];
            meter.addNodes(lane.quota - lane.left);
            lane.quota = lane.left;
        }
    }

    /** Releases every thread that waits, and grants no more nodes. */
    void abandon() {
        barrier.forceTermination();
    }

    private boolean goesOn() {
        if (condition.isCutShort()) {
            abandon();
        }
        return !isOver && !barrier.isTerminated();
    }

    private boolean awaitOthers() {
        int phase = barrier.arrive();
        if (hasCoreForEach && !VirtualThreads.isCurrent()) {
            long end = System.nanoTime() + SPIN_NANOS;
            boolean spins = phase >= 0;
            while (spins) {
                spins = barrier.getPhase() == phase && System.nanoTime() - end < 0;
            }
        }
        return barrier.awaitAdvance(phase) >= 0;
    }

    /** One thread's share of the epochs. Outside a meeting, only that thread uses it. */
    final class Lane {
        private final int number;
        private int quota;
        private int left;
        private boolean isDone;

        private Lane(int number) {
            this.number = number;
        }

        /** Grants up to so many nodes, after a meeting if the quota is spent; none once the search is over. */
        int grant(int wanted) {
            while (goesOn()) {
                if (left > 0) {
                    int granted = Math.min(wanted, left);
                    left -= granted;
                    return granted;
                }
                meet();
            }
            if (number == 0 && !barrier.isTerminated()) {
                condition.stopAtNodeCap();
            }
            return 0;
        }

        /** Takes back nodes that were granted and not used. Only the main thread's are counted before the meeting. */
        void settle(long spent, int unused) {
            if (number == 0) {
                meter.addNodes(spent);
            }
            if (unused > 0) {
                left += unused;
            }
        }

        /** Says that the thread wants no more nodes, and attends the meetings that remain. */
        void finish() {
            isDone = true;
            while (goesOn()) {
                meet();
            }
        }

        private void meet() {
            if (awaitOthers()) {
                shared.merge(number);
                if (awaitOthers()) {
                    shared.beginEpoch(number);
                }
            }
        }
    }
}
