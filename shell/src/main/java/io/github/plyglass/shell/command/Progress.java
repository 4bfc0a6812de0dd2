package io.github.plyglass.shell.command;

import io.github.plyglass.time.Durations;
import java.time.Duration;

/** A progress bar on the status line. It shows nothing where there is no terminal. Thread-safe. */
public final class Progress implements AutoCloseable {
    private static final int BAR_WIDTH = 20;
    private static final long REDRAW_NANOS = 100_000_000;

    private final Screen screen;
    private final String label;
    private final long total;
    private final boolean visible;
    private final long began = System.nanoTime();
    private long drawn = began - REDRAW_NANOS;
    private long doneAtFirst = -1;
    private boolean closed;

    Progress(Screen screen, String label, long total) {
        this.screen = screen;
        this.label = label;
        this.total = total;
        this.visible = screen.hasStatus();
    }

    /** Says how much is done, with a note to show after the bar. It may be called as often as is handy. */
    public synchronized void update(long done, String note) {
        long now = System.nanoTime();
        if (doneAtFirst < 0) {
            doneAtFirst = done;
        }
        if (closed || !visible || now - drawn < REDRAW_NANOS) {
            return;
        }
        drawn = now;
        String amount = total > 0 ? bar(Math.max(0, Math.min(done, total)), now) : Text.count(done);
        screen.status(Text.printable(label + " " + amount + "  " + note));
    }

    private String bar(long done, long now) {
        double share = (double) done / total;
        int full = (int) (share * BAR_WIDTH);
        String bar = screen.hasUnicode()
                ? "█".repeat(full) + "░".repeat(BAR_WIDTH - full)
                : "[" + "#".repeat(full) + "-".repeat(BAR_WIDTH - full) + "]";
        // Work that was resumed took no time in this run, so the rate counts from the first update.
        long secondsLeft =
                done > doneAtFirst ? Math.round((now - began) / 1e9 * (total - done) / (done - doneAtFirst)) : 0;
        String left = Durations.clock(Duration.ofSeconds(secondsLeft));
        return bar + " " + Text.percent(share) + (secondsLeft > 0 ? ", " + left + " left" : "");
    }

    @Override
    public synchronized void close() {
        closed = true;
        screen.status("");
    }
}
