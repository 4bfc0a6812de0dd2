package io.github.plyglass.time;

import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** What a search has consumed: wall time, CPU time and nodes. Immutable. */
public final class Usage {
    /** Nothing consumed. */
    public static final Usage ZERO = of(Duration.ZERO, Duration.ZERO, 0);

    private final Duration wallTime;
    private final @Nullable Duration cpuTime;
    private final long nodes;

    private Usage(Duration wallTime, @Nullable Duration cpuTime, long nodes) {
        if (wallTime.isNegative() || (cpuTime != null && cpuTime.isNegative()) || nodes < 0) {
            throw new IllegalArgumentException("usage cannot be negative: " + wallTime + ", " + cpuTime + ", " + nodes);
        }
        this.wallTime = wallTime;
        this.cpuTime = cpuTime;
        this.nodes = nodes;
    }

    /**
     * Returns a usage whose CPU time is unknown.
     *
     * @throws IllegalArgumentException if an amount is negative
     */
    public static Usage of(Duration wallTime, long nodes) {
        return new Usage(wallTime, null, nodes);
    }

    /**
     * Returns a usage with all three measures.
     *
     * @throws IllegalArgumentException if an amount is negative
     */
    public static Usage of(Duration wallTime, Duration cpuTime, long nodes) {
        return new Usage(wallTime, Objects.requireNonNull(cpuTime, "cpuTime"), nodes);
    }

    /** Returns the real time since the request arrived. */
    public Duration wallTime() {
        return wallTime;
    }

    /** Returns the CPU time of the search threads, summed; empty where it cannot be measured. */
    public Optional<Duration> cpuTime() {
        return Optional.ofNullable(cpuTime);
    }

    /** Returns the number of moves made in the search, null and quiescence moves included. */
    public long nodes() {
        return nodes;
    }

    /** Returns CPU time ÷ wall time: 1 for one thread that had a core to itself. Empty if either is unknown. */
    public OptionalDouble utilisation() {
        if (cpuTime == null || wallTime.isZero()) {
            return OptionalDouble.empty();
        }
        return OptionalDouble.of(seconds(cpuTime) / seconds(wallTime));
    }

    /** Returns nodes for each second of wall time; 0 if no time has passed. */
    public long nodesPerSecond() {
        return wallTime.isZero() ? 0 : Math.round(nodes / seconds(wallTime));
    }

    @SuppressWarnings("JavaDurationGetSecondsGetNano") // toNanos() overflows on a huge duration
    private static double seconds(Duration duration) {
        return duration.getSeconds() + duration.getNano() / 1e9;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Usage usage
                && wallTime.equals(usage.wallTime)
                && Objects.equals(cpuTime, usage.cpuTime)
                && nodes == usage.nodes;
    }

    @Override
    public int hashCode() {
        return Objects.hash(wallTime, cpuTime, nodes);
    }

    /** Returns a text such as {@code 4000 nodes in 0.0125s, CPU 0.004s}. */
    @Override
    public String toString() {
        return nodes + " nodes in " + text(wallTime) + (cpuTime == null ? "" : ", CPU " + text(cpuTime));
    }

    private static String text(Duration time) {
        return Durations.inSeconds(Times.micros(time)) + "s";
    }
}
