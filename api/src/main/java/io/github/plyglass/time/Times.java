package io.github.plyglass.time;

import java.time.Duration;
import java.util.concurrent.TimeUnit;

/** Microseconds, with arithmetic that saturates. */
final class Times {
    static final long SECOND = 1_000_000;
    static final long MINUTE = 60 * SECOND;

    private Times() {}

    static long micros(Duration duration) {
        // A duration's nanoseconds count upwards even when it is negative, and this rounds towards zero.
        long carry = duration.isNegative() && duration.getNano() > 0 ? 1 : 0;
        long fraction = (duration.getNano() - carry * 1_000_000_000) / 1000;
        return plus(TimeUnit.SECONDS.toMicros(duration.getSeconds() + carry), fraction);
    }

    static long notNegative(Duration duration, String what) {
        if (duration.isNegative()) {
            throw new IllegalArgumentException(
                    what + " cannot be negative: " + Durations.inSeconds(micros(duration)) + "s");
        }
        return micros(duration);
    }

    static Duration duration(long micros) {
        return Duration.ofSeconds(micros / SECOND, micros % SECOND * 1000);
    }

    static long plus(long a, long b) {
        return b >= 0 ? Math.min(a, Long.MAX_VALUE - b) + b : Math.max(a, Long.MIN_VALUE - b) + b;
    }

    /** Neither factor may be negative. */
    static long times(long micros, long count) {
        return count != 0 && micros > Long.MAX_VALUE / count ? Long.MAX_VALUE : micros * count;
    }
}
