package io.github.plyglass.time;

import io.github.plyglass.chess.NotationException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads and writes lengths of time as time controls, search limits and the shell spell them, in any locale. */
public final class Durations {
    private static final int LONGEST_TEXT = 100;

    /** A number and perhaps its unit. {@link #micros} reads a match. */
    static final Pattern SPELLING = Pattern.compile(
            "([0-9][0-9_]*(?:\\.[0-9_]*)?|\\.[0-9][0-9_]*)\\p{javaWhitespace}*(us|ms|sec|s|min|m|h)?",
            Pattern.CASE_INSENSITIVE);

    private Durations() {}

    /**
     * Reads a time such as {@code 500ms}, {@code 2s}, {@code 1.5m} or {@code 1h}, to the microsecond. The units are
     * {@code us}, {@code ms}, {@code s} or {@code sec}, {@code m} or {@code min}, and {@code h}, in either case.
     *
     * @param text a number that is not negative, and perhaps a unit
     * @param bareUnit the unit of a number that has none
     * @return the time
     * @throws NotationException if the text is no such time
     */
    public static Duration parse(String text, ChronoUnit bareUnit) {
        if (text.length() > LONGEST_TEXT) {
            throw new NotationException("a time has at most " + LONGEST_TEXT + " characters", text, LONGEST_TEXT);
        }
        int start = text.startsWith("+") ? 1 : 0;
        Matcher match = SPELLING.matcher(text).region(start, text.length());
        int end = match.lookingAt() ? match.end() : start;
        if (end == start || end < text.length()) {
            throw new NotationException(
                    "'" + text.replaceAll("\\p{Cntrl}", " ") + "' is no time such as 2s or 500ms", text, end);
        }
        return Times.duration(micros(match, Times.micros(bareUnit.getDuration())));
    }

    static long micros(Matcher match, long bareUnit) {
        long unit = switch (match.group(2) == null ? "" : match.group(2).toLowerCase(Locale.ROOT)) {
            case "us" -> 1;
            case "ms" -> 1000;
            case "s", "sec" -> Times.SECOND;
            case "m", "min" -> Times.MINUTE;
            case "h" -> 60 * Times.MINUTE;
            default -> bareUnit;
        };
        BigDecimal micros = new BigDecimal(match.group(1).replace("_", "")).multiply(BigDecimal.valueOf(unit));
        return micros.min(BigDecimal.valueOf(Long.MAX_VALUE)).longValue();
    }

    /**
     * Writes a time with all its digits, in the form that {@link #parse} reads.
     *
     * @param time any time
     * @return a text such as {@code 90s}, {@code 1.5s} or {@code 0.25ms}
     */
    public static String exact(Duration time) {
        BigDecimal seconds = seconds(time);
        return seconds.abs().compareTo(BigDecimal.ONE) < 0
                ? plain(seconds.movePointRight(3)) + "ms"
                : plain(seconds) + "s";
    }

    /**
     * Writes a measured time for a person, with the digits that matter.
     *
     * @param time any time
     * @return a text such as {@code 0.35 ms}, {@code 12 ms}, {@code 1.50 s} or {@code 2:05}
     */
    public static String rounded(Duration time) {
        BigDecimal seconds = seconds(time);
        BigDecimal millis = seconds.movePointRight(3);
        double size = seconds.abs().doubleValue();
        if (size < 1) {
            return plain(millis.setScale(size < 0.001 ? 2 : 0, RoundingMode.DOWN)) + " ms";
        } else if (size < 60) {
            return seconds.setScale(2, RoundingMode.HALF_UP).toPlainString() + " s";
        }
        return clock(Duration.ofSeconds(seconds.longValue()));
    }

    /**
     * Writes a time as a chess clock shows it. The fraction is cut to milliseconds, unless that would leave nothing.
     *
     * @param time any time
     * @return a text such as {@code 4:53}, {@code 1:30:00} or {@code -0:00.25}
     */
    public static String clock(Duration time) {
        long micros = Times.micros(time);
        long minutes = Math.abs(micros / Times.MINUTE);
        long rest = Math.abs(micros % Times.MINUTE);
        rest -= minutes > 0 || rest >= 1000 ? rest % 1000 : 0;
        String front = minutes < 60 ? "" + minutes : minutes / 60 + (minutes % 60 < 10 ? ":0" : ":") + minutes % 60;
        return (micros < 0 ? "-" : "") + front + (rest < 10 * Times.SECOND ? ":0" : ":") + inSeconds(rest);
    }

    /** Returns a number of seconds with no unit, as PGN writes it. */
    static String inSeconds(long micros) {
        return plain(BigDecimal.valueOf(micros, 6));
    }

    private static BigDecimal seconds(Duration time) {
        return BigDecimal.valueOf(time.getSeconds()).add(BigDecimal.valueOf(time.getNano(), 9));
    }

    private static String plain(BigDecimal number) {
        return number.stripTrailingZeros().toPlainString();
    }
}
