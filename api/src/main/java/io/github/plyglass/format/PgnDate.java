package io.github.plyglass.format;

import java.time.LocalDate;
import java.time.YearMonth;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;

/** The date of a game, whose day or month may be unknown. Immutable. */
public final class PgnDate {
    private static final int LAST_YEAR = 9999;

    private final int year;
    private final int month;
    private final int day;

    private PgnDate(int year, int month, int day) {
        this.year = year;
        this.month = month;
        this.day = day;
    }

    /**
     * Returns a year.
     *
     * @throws IllegalArgumentException unless it is from 1 to 9,999
     */
    public static PgnDate ofYear(int year) {
        if (year < 1 || year > LAST_YEAR) {
            throw new IllegalArgumentException("a year is from 1 to 9999, not " + year);
        }
        return new PgnDate(year, 0, 0);
    }

    /**
     * Returns a day.
     *
     * @throws IllegalArgumentException unless its year is from 1 to 9,999
     */
    public static PgnDate of(LocalDate date) {
        return new PgnDate(ofYear(date.getYear()).year, date.getMonthValue(), date.getDayOfMonth());
    }

    /**
     * Reads as much as is certain of a text such as {@code 2024.05.31}, {@code 2024.??.??}, {@code 2024-5} or
     * {@code 2024}. Of {@code 01/02/2024} that is the year, since countries differ on the rest. It is empty if there is
     * no year.
     */
    public static Optional<PgnDate> read(String text) {
        int[] fields = new int[3];
        int[] digits = new int[3];
        int field = 0;
        for (int i = 0; i < text.length() && field < fields.length; i++) {
            char c = text.charAt(i);
            if (c >= '0' && c <= '9') {
                fields[field] = ++digits[field] > 8 ? 0 : fields[field] * 10 + c - '0';
            } else if (c == '.' || c == '-' || c == '/') {
                field++;
            } else if (field == 2 && digits[2] > 0) {
                break;
            }
        }
        if (digits[0] == 8) {
            return certainPart(fields[0] / 10_000, fields[0] / 100 % 100, fields[0] % 100);
        } else if (digits[0] == 4) {
            return certainPart(fields[0], fields[1], fields[2]);
        }
        boolean ambiguous = fields[0] <= 12 && fields[1] <= 12 && fields[0] != fields[1];
        int month = ambiguous ? 0 : Math.min(fields[0], fields[1]);
        return certainPart(digits[2] == 4 ? fields[2] : 0, month, Math.max(fields[0], fields[1]));
    }

    private static Optional<PgnDate> certainPart(int year, int month, int day) {
        if (year < 1) {
            return Optional.empty();
        } else if (month < 1 || month > 12) {
            return Optional.of(new PgnDate(year, 0, 0));
        }
        boolean exists = day <= 28 || YearMonth.of(year, month).isValidDay(day);
        return Optional.of(new PgnDate(year, month, exists ? day : 0));
    }

    /** Returns the year. */
    public int year() {
        return year;
    }

    /** Returns the month, from 1 to 12, if it is known. */
    public OptionalInt month() {
        return month == 0 ? OptionalInt.empty() : OptionalInt.of(month);
    }

    /** Returns the day of the month, if it is known. */
    public OptionalInt day() {
        return day == 0 ? OptionalInt.empty() : OptionalInt.of(day);
    }

    /** Returns the first day that this date may stand for. */
    public LocalDate firstDay() {
        return LocalDate.of(year, Math.max(1, month), Math.max(1, day));
    }

    /** Returns the last day that this date may stand for. */
    public LocalDate lastDay() {
        return day > 0
                ? firstDay()
                : YearMonth.of(year, month == 0 ? 12 : month).atEndOfMonth();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof PgnDate date && year == date.year && month == date.month && day == date.day;
    }

    @Override
    public int hashCode() {
        return (year * 100 + month) * 100 + day;
    }

    /** Returns the date as PGN writes it, such as {@code 2024.05.??}. */
    @Override
    public String toString() {
        return String.format(Locale.ROOT, "%04d.%02d.%02d", year, month, day).replace(".00", ".??");
    }
}
