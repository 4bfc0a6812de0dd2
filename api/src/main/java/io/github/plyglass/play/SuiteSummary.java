package io.github.plyglass.play;

import java.time.Duration;

/** The totals of a test suite. Immutable. Not for users to implement. */
public interface SuiteSummary {
    /** Returns the number of positions searched. */
    long positions();

    /** Returns the number of positions solved. */
    long solved();

    /** Returns the sum of {@link SuiteResult#points()}. */
    long points();

    /** Returns the sum of {@link SuiteResult#maxPoints()}; 0 if the suite gives no points. */
    long maxPoints();

    /** Returns the number of records that could not be read or asked nothing. */
    long badRecords();

    /** Returns the nodes of all searches. */
    long nodes();

    /** Returns the time of all searches, on the clock of the limits. */
    Duration elapsed();
}
