package io.github.plyglass.lab.neural;

import java.util.Locale;

/** Squared errors of predicted points: in all, and of the differences within families. */
final class Errors {
    private long positions;
    private double squares;
    private double squaresWithinFamilies;

    void add(long count, double inAll, double withinFamilies) {
        positions += count;
        squares += inAll;
        squaresWithinFamilies += withinFamilies;
    }

    void add(Errors other) {
        add(other.positions, other.squares, other.squaresWithinFamilies);
    }

    long positions() {
        return positions;
    }

    double meanSquare() {
        return squares / positions;
    }

    @Override
    public String toString() {
        return String.format(
                Locale.ROOT, "%.6f (%.6f within families)", meanSquare(), squaresWithinFamilies / positions);
    }
}
