package io.github.plyglass.impl.format;

import io.github.plyglass.format.PgnEntry;
import io.github.plyglass.format.PgnReader;
import io.github.plyglass.impl.io.OrderedWork;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Cuts the games of a reader into tasks that are small enough to be done with before the next collection of young garbage. */
public final class Batches<R> implements OrderedWork.Tasks<R> {
    private static final int BYTES = 1 << 16;
    private static final int HUGE_BYTES = 1 << 19;

    /** What an entry weighs beyond its text, so that a batch of empty games ends too. */
    private static final int ENTRY_BYTES = 100;

    private final PgnReader reader;
    private final Function<List<PgnEntry>, R> work;
    private int bytes;

    /** The work is given batches that are not empty. */
    public Batches(PgnReader reader, Function<List<PgnEntry>, R> work) {
        this.reader = reader;
        this.work = work;
    }

    @Override
    public @Nullable Callable<R> next() throws IOException {
        List<PgnEntry> batch = new ArrayList<>();
        for (bytes = 0; bytes < BYTES; ) {
            Optional<PgnEntry> entry = reader.next();
            if (entry.isEmpty()) {
                break;
            }
            batch.add(entry.get());
            bytes += ENTRY_BYTES + ((GameText) entry.get()).weight();
        }
        return batch.isEmpty() ? null : () -> work.apply(batch);
    }

    @Override
    public boolean wasHuge() {
        return bytes > HUGE_BYTES;
    }
}
