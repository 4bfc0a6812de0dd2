package io.github.plyglass.lab.calls;

import io.github.plyglass.lab.deadline.Child;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.function.ToDoubleFunction;

/** The milliseconds of some work at its first time and at its best, and the peak resident memory. Each may be NaN. */
record Timing(double cold, double warm, double megabytes) {
    static final Timing NONE = new Timing(Double.NaN, Double.NaN, Double.NaN);

    /** Does some work once, and then again for a while. Before each time, the last one's files are deleted. */
    static Timing of(Callable<?> work, Inputs inputs) throws Exception {
        double cold = millis(work, inputs);
        double warm = Double.POSITIVE_INFINITY;
        long began = System.nanoTime();
        do {
            warm = Math.min(warm, millis(work, inputs));
        } while (Child.millisSince(began) < inputs.repeatMillis());
        return new Timing(cold, warm, Double.NaN);
    }

    private static double millis(Callable<?> work, Inputs inputs) throws Exception {
        inputs.deleteOutputs();
        long began = System.nanoTime();
        Objects.requireNonNull(work.call());
        return Child.millisSince(began);
    }

    /** Returns the median of each figure. */
    static Timing median(List<Timing> rounds) {
        return new Timing(
                median(rounds, Timing::cold), median(rounds, Timing::warm), median(rounds, Timing::megabytes));
    }

    private static double median(List<Timing> rounds, ToDoubleFunction<Timing> figure) {
        return rounds.stream().mapToDouble(figure).sorted().toArray()[rounds.size() / 2];
    }
}
