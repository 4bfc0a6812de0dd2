package io.github.plyglass.impl.time;

import io.github.plyglass.time.Durations;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.concurrent.TimeUnit;

/** Times as signed 64-bit microseconds. Every operation saturates instead of overflowing. */
public final class Micros {
    /** The microseconds in a second. */
    public static final long SECOND = 1_000_000;

    private Micros() {}

    /** Returns a duration's whole microseconds. */
    public static long of(Duration duration) {
        // A duration's nanoseconds count upwards even when it is negative, and this rounds towards zero.
        long carry = duration.isNegative() && duration.getNano() > 0 ? 1 : 0;
        long fraction = (duration.getNano() - carry * 1_000_000_000) / 1000;
        return add(TimeUnit.SECONDS.toMicros(duration.getSeconds() + carry), fraction);
    }

    /** Returns the microseconds as a duration. */
    public static Duration toDuration(long micros) {
        return Duration.ofSeconds(micros / SECOND, micros % SECOND * 1000);
    }

    /** Returns the microseconds as nanoseconds. */
    public static long toNanos(long micros) {
        return multiply(micros, 1000);
    }

    /** Returns a + b. */
    public static long add(long a, long b) {
        long sum = a + b;
        return ((a ^ sum) & (b ^ sum)) >= 0 ? sum : saturated(a < 0);
    }

    /** Returns a − b. */
    public static long subtract(long a, long b) {
        long difference = a - b;
        return ((a ^ b) & (a ^ difference)) >= 0 ? difference : saturated(a < 0);
    }

    /** Returns a × b. */
    public static long multiply(long a, long b) {
        long product = a * b;
        return Math.multiplyHigh(a, b) == product >> 63 ? product : saturated((a ^ b) < 0);
    }

    /** Returns a time scaled by a factor, rounded towards zero. */
    public static long scale(long micros, double factor) {
        return (long) (micros * factor);
    }

    /** Returns the most nodes that fit into a time on a node clock. Neither argument may be negative. */
    public static long toNodes(long micros, long rate) {
        long fraction = micros % SECOND;
        long inFraction = fraction * (rate / SECOND) + fraction * (rate % SECOND) / SECOND;
        return add(multiply(micros / SECOND, rate), inFraction);
    }

    /** Returns a time for a sentence, such as {@code 0.35 ms}, {@code 120 ms} or {@code 12.50 s}. */
    public static String format(long micros) {
        return Durations.rounded(Duration.of(micros, ChronoUnit.MICROS));
    }

    private static long saturated(boolean negative) {
        return negative ? Long.MIN_VALUE : Long.MAX_VALUE;
    }
}
