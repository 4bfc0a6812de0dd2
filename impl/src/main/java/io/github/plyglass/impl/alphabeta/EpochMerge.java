package io.github.plyglass.impl.alphabeta;

import io.github.plyglass.impl.driver.Lockstep;
import java.util.ArrayList;
import java.util.List;

/** Brings the threads' pending writes into the table. No bucket lies in two slices, so slices cannot affect each other. */
final class EpochMerge implements Lockstep.SharedState {
    private final TranspositionTable table;
    private final List<Worker> workers;
    private final List<PendingWrites> pending = new ArrayList<>();

    /** Makes each worker hold back its writes, until it is told otherwise. */
    EpochMerge(TranspositionTable table, List<Worker> workers) {
        this.table = table;
        this.workers = workers;
        for (Worker worker : workers) {
            PendingWrites writes = new PendingWrites(workers.size());
            pending.add(writes);
            worker.setPendingWrites(writes);
        }
    }

    /** The main thread's entries come last, so that they replace the helpers' of about the same depth. */
    @Override
    public void merge(int thread) {
        for (int writer = pending.size() - 1; writer >= 0; writer--) {
            pending.get(writer).mergeInto(table, thread);
        }
        workers.get(thread).tablebase.noteMeeting();
    }

    @Override
    public void beginEpoch(int thread) {
        pending.get(thread).clear();
    }
}
