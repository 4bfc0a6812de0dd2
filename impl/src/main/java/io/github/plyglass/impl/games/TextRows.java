package io.github.plyglass.impl.games;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Function;

/** Lends rows to tasks, so that their buffers are made once for each thread. Thread-safe. */
final class TextRows {
    private final Queue<TextRow> idle = new ConcurrentLinkedQueue<>();

    <R> R lend(Function<TextRow, R> task) {
        TextRow known = idle.poll();
        TextRow row = known == null ? new TextRow() : known;
        R result = task.apply(row);
        idle.add(row);
        return result;
    }
}
