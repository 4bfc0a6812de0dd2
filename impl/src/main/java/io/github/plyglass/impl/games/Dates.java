package io.github.plyglass.impl.games;

import io.github.plyglass.format.PgnDate;

/** Dates as numbers that sort: the year, the month and the day, with 0 for what is unknown. */
final class Dates {
    private static final int DAY_BITS = 5;
    private static final int YEAR_SHIFT = 9;
    private static final int DAY = (1 << DAY_BITS) - 1;
    private static final int MONTH_AND_DAY = (1 << YEAR_SHIFT) - 1;

    private Dates() {}

    static int pack(PgnDate date) {
        return date.year() << YEAR_SHIFT
                | date.month().orElse(0) << DAY_BITS
                | date.day().orElse(0);
    }

    static int year(int date) {
        return date >> YEAR_SHIFT;
    }

    static boolean hasDay(int date) {
        return (date & DAY) != 0;
    }

    /** Returns the first day that a date may stand for. */
    static int earliest(int date) {
        return hasDay(date) ? date : (date & MONTH_AND_DAY) == 0 ? date | 1 << DAY_BITS | 1 : date | 1;
    }

    /** Returns the last day that a date may stand for, as if every month had 31. */
    static int latest(int date) {
        return hasDay(date) ? date : (date & MONTH_AND_DAY) == 0 ? date | 12 << DAY_BITS | DAY : date | DAY;
    }

    /** Tells whether two dates may be one day. */
    static boolean agree(int one, int other) {
        return one == 0 || other == 0 || earliest(one) <= latest(other) && earliest(other) <= latest(one);
    }
}
