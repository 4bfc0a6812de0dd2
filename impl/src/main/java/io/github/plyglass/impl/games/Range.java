package io.github.plyglass.impl.games;

import io.github.plyglass.format.PgnDate;
import java.io.Serializable;
import java.math.BigDecimal;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The numbers, or the {@linkplain Dates packed dates}, from one to another. Both ends belong to it. */
record Range(double least, double most) implements Serializable {
    private static final Pattern COMPARISON = Pattern.compile("([<>]=?|=)(.+)");
    private static final Pattern NUMBER = Pattern.compile("[-+]?\\d{1,15}(\\.\\d{1,15})?");
    private static final Pattern DATE = Pattern.compile("\\d{4}([-./]\\d\\d?){0,2}");

    /** Reads a range of numbers; null if it is none. */
    static @Nullable Range ofNumbers(String text) {
        return parse(text, Range::number);
    }

    /** Reads a range of dates; null if it is none. */
    static @Nullable Range ofDates(String text) {
        return parse(text, Range::date);
    }

    static Range between(PgnDate first, PgnDate last) {
        // The last day of a month counts as its 31st, as it does for a date with no day.
        boolean endsMonth = last.lastDay().getDayOfMonth() == last.lastDay().lengthOfMonth();
        return new Range(Dates.earliest(Dates.pack(first)), Dates.latest(Dates.pack(last)) | (endsMonth ? 31 : 0));
    }

    /** Tells whether a text has the form of a comparison, or of a range with two dots. */
    static boolean looksLikeOne(String text) {
        return text.startsWith("<") || text.startsWith(">") || text.contains("..");
    }

    private static @Nullable Range parse(String typed, Function<String, @Nullable Range> values) {
        String text = typed.replace(" ", "").replace('–', '-');
        Range single = values.apply(text);
        Matcher comparison =
                COMPARISON.matcher(text.endsWith("+") ? ">=" + text.substring(0, text.length() - 1) : text);
        if (single != null) {
            return single;
        } else if (comparison.matches()) {
            Range value = values.apply(comparison.group(2));
            return value == null ? null : value.compared(comparison.group(1));
        }
        String separator = text.contains("..") ? ".." : "-";
        Range all = new Range(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
        for (int at = text.indexOf(separator);
                at >= 0 && !text.equals(separator);
                at = text.indexOf(separator, at + 1)) {
            String rest = text.substring(at + separator.length());
            Range from = at == 0 ? all : values.apply(text.substring(0, at));
            Range to = rest.isEmpty() ? all : values.apply(rest);
            if (from != null && to != null && from.least <= to.most) {
                return new Range(from.least, to.most);
            }
        }
        return null;
    }

    private Range compared(String sign) {
        return switch (sign) {
            case ">" -> new Range(Math.nextUp(most), Double.POSITIVE_INFINITY);
            case ">=" -> new Range(least, Double.POSITIVE_INFINITY);
            case "<" -> new Range(Double.NEGATIVE_INFINITY, Math.nextDown(least));
            case "<=" -> new Range(Double.NEGATIVE_INFINITY, most);
            default -> this;
        };
    }

    private static @Nullable Range number(String text) {
        if (!NUMBER.matcher(text).matches()) {
            return null;
        }
        double number = new BigDecimal(text).doubleValue();
        return new Range(number, number);
    }

    /** A month or a day that does not exist is a slip, and must not widen the date. */
    private static @Nullable Range date(String text) {
        PgnDate date = DATE.matcher(text).matches() ? PgnDate.read(text).orElse(null) : null;
        int fields = text.split("[-./]", -1).length;
        return date == null
                        || fields > 1 && date.month().isEmpty()
                        || fields > 2 && date.day().isEmpty()
                ? null
                : between(date, date);
    }

    boolean has(double number) {
        return number >= least && number <= most;
    }

    boolean hasNumber(String text) {
        Range number = number(text.trim());
        return number != null && has(number.least);
    }

    boolean hasDate(int date) {
        return date != 0 && Dates.earliest(date) >= least && Dates.latest(date) <= most;
    }
}
