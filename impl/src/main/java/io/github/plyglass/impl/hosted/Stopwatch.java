package io.github.plyglass.impl.hosted;

import io.github.plyglass.impl.time.Micros;
import java.time.Duration;
import java.util.function.LongSupplier;

/** Measures one turn. It moves on only when told to, so all that one call does happens at one instant. */
final class Stopwatch {
    private final LongSupplier nanoTime;
    private long lastReading;
    private Duration used;

    Stopwatch(LongSupplier nanoTime, Duration used) {
        this.nanoTime = nanoTime;
        this.used = used;
        lastReading = nanoTime.getAsLong();
    }

    /** Reads the source, and counts the time since the last reading if a clock was running. A step back counts as none. */
    void advance(boolean running) {
        long now = nanoTime.getAsLong();
        if (running) {
            used = used.plusNanos(Math.max(0, now - lastReading));
        }
        lastReading = now;
    }

    /** Returns whole microseconds, which is what clocks count in. */
    Duration used() {
        return Micros.toDuration(Micros.of(used));
    }

    void set(Duration time) {
        used = time;
    }
}
