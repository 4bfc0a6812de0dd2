package io.github.plyglass.impl.report;

import io.github.plyglass.impl.chess.English;
import java.util.Locale;
import java.util.OptionalDouble;

/** How a report writes its numbers. */
final class Figures {
    private Figures() {}

    /** Writes a count, or points that may have a half. */
    static String exact(double count) {
        return count == Math.rint(count) ? English.number((long) count) : decimal(count);
    }

    /** Writes an estimate, with a decimal only if it is small. */
    static String rough(double count) {
        return count < 9.95 ? decimal(count) : English.number(Math.round(count));
    }

    static String decimal(double number) {
        return String.format(Locale.ROOT, "%.1f", number);
    }

    static String accuracy(OptionalDouble percent) {
        return percent.isPresent() ? Math.round(percent.getAsDouble()) + "%" : "-";
    }
}
