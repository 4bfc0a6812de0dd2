package io.github.plyglass.shell.command;

import io.github.plyglass.time.Durations;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;

/** How the shell writes numbers, times and the user's own words. */
public final class Text {
    private static final int LONGEST_QUOTE = 60;

    private Text() {}

    /** Returns a count such as {@code 1,234,567}. */
    public static String count(long number) {
        StringBuilder text = new StringBuilder(Long.toString(number));
        for (int i = text.length() - 3; i > (number < 0 ? 1 : 0); i -= 3) {
            text.insert(i, ',');
        }
        return text.toString();
    }

    /** Returns a count with its noun, such as {@code 1 move} or {@code 20 moves}. */
    public static String count(long number, String noun) {
        return count(number) + " " + noun + (number == 1 ? "" : "s");
    }

    /** Returns a rough count such as {@code 950}, {@code 12.3k} or {@code 4.56M}. */
    public static String rough(long number) {
        if (number < 1_000) {
            return Long.toString(number);
        } else if (number < 999_950) {
            return decimal(number / 1e3, 1) + "k";
        }
        return number < 999_995_000 ? decimal(number / 1e6, 2) + "M" : decimal(number / 1e9, 2) + "G";
    }

    /** Returns a finite number with so many decimal places. */
    public static String decimal(double number, int places) {
        return BigDecimal.valueOf(number).setScale(places, RoundingMode.HALF_UP).toPlainString();
    }

    /** Returns a share from 0 to 1 as {@code 37%}. */
    public static String percent(double share) {
        return Math.round(100 * share) + "%";
    }

    /** Returns a time such as {@code 12 ms}, {@code 1.50 s} or {@code 2:05}. */
    public static String time(Duration time) {
        return Durations.rounded(time);
    }

    /** Pads a text on the left to a width. */
    public static String right(String text, int width) {
        return " ".repeat(Math.max(0, width - text.length())) + text;
    }

    /** Pads a text on the right to a width. */
    public static String left(String text, int width) {
        return text + " ".repeat(Math.max(0, width - text.length()));
    }

    /** Quotes the user's word for a message, cut short if it is long. */
    public static String quote(String word) {
        return "'" + (word.length() > LONGEST_QUOTE ? word.substring(0, LONGEST_QUOTE) + "..." : word) + "'";
    }

    /** Replaces line ends and other control characters, so that text from a file cannot steer the terminal. */
    public static String printable(String text) {
        StringBuilder safe = new StringBuilder(text);
        for (int i = 0; i < safe.length(); i++) {
            char c = safe.charAt(i);
            if (Character.isISOControl(c)) {
                safe.setCharAt(i, Character.isWhitespace(c) ? ' ' : '?');
            }
        }
        return safe.toString();
    }

    /** Breaks a line at spaces, so that it stays short of a width. */
    public static String wrap(String line, int width) {
        StringBuilder text = new StringBuilder(line);
        int start = 0;
        while (text.length() - start >= width) {
            int space = text.lastIndexOf(" ", start + width - 1);
            if (space < start) {
                space = text.indexOf(" ", start);
            }
            if (space < 0) {
                break;
            }
            text.setCharAt(space, '\n');
            start = space + 1;
        }
        return text.toString();
    }

    /** Cuts a text that ends in moves so that it stays short of a width, and drops a move number left at the end. */
    public static String cutMoves(String text, int width) {
        if (text.length() < width) {
            return text;
        }
        String cut = text.substring(0, Math.max(0, text.lastIndexOf(' ', width - 1)));
        return cut.endsWith(".") ? cut.substring(0, Math.max(0, cut.lastIndexOf(' '))) : cut;
    }
}
