package io.github.plyglass.impl.protocol.wire;

import java.util.Arrays;
import java.util.OptionalLong;

/** A line cut at its white space. Asking past its end gives the empty text. */
public final class Words {
    private static final int LONGEST_QUOTE = 100;

    private final String text;
    private final int[] bounds;
    private final int count;

    /** Cuts a line. */
    public Words(String text) {
        int[] found = new int[16];
        int size = 0;
        for (int at = 0; at <= text.length(); at++) {
            boolean inWord = at < text.length() && text.charAt(at) > ' ';
            if (inWord == (size % 2 == 0)) {
                found = size < found.length ? found : Arrays.copyOf(found, 2 * size);
                found[size++] = at;
            }
        }
        this.text = text;
        this.bounds = found;
        this.count = size / 2;
    }

    /** Returns the number of words. */
    public int size() {
        return count;
    }

    /** Returns a word. */
    public String get(int index) {
        return between(index, index + 1);
    }

    /** Returns the text from a word to the end, with its inner spacing. */
    public String from(int index) {
        return between(index, count);
    }

    /** Returns the text from one word up to another, which is left out. */
    public String between(int first, int limit) {
        int last = Math.min(limit, count) - 1;
        return first > last ? "" : text.substring(bounds[2 * first], bounds[2 * last + 1]);
    }

    /** Returns the first place of a word at or after an index; {@link #size()} if it has none. */
    public int find(String word, int from) {
        for (int index = from; index < count; index++) {
            if (bounds[2 * index + 1] - bounds[2 * index] == word.length()
                    && text.startsWith(word, bounds[2 * index])) {
                return index;
            }
        }
        return count;
    }

    /** Returns a word as a whole number, read as by {@link #scaled}. */
    public OptionalLong number(int index) {
        return scaled(get(index), 0);
    }

    /**
     * Reads a decimal number, times a power of ten. What is left of a fraction is dropped, and a number beyond the range
     * of a long is cut to it.
     */
    public static OptionalLong scaled(String word, int powerOfTen) {
        boolean negative = word.startsWith("-");
        boolean anyDigit = false;
        boolean inFraction = false;
        int placesOwed = powerOfTen;
        long value = 0;
        for (int at = negative || word.startsWith("+") ? 1 : 0; at < word.length(); at++) {
            char c = word.charAt(at);
            if (c == '.' && !inFraction) {
                inFraction = true;
            } else if (c < '0' || c > '9') {
                return OptionalLong.empty();
            } else {
                anyDigit = true;
                if (!inFraction || placesOwed > 0) {
                    value = append(value, c - '0');
                    placesOwed -= inFraction ? 1 : 0;
                }
            }
        }
        for (; placesOwed > 0; placesOwed--) {
            value = append(value, 0);
        }
        return anyDigit ? OptionalLong.of(negative ? -value : value) : OptionalLong.empty();
    }

    private static long append(long value, int digit) {
        return value > (Long.MAX_VALUE - digit) / 10 ? Long.MAX_VALUE : 10 * value + digit;
    }

    /** Returns the nearest number within a range. */
    public static int clamp(long value, int least, int most) {
        return (int) Math.max(least, Math.min(most, value));
    }

    /** Cuts another program's text to a length that suits a message. */
    public static String brief(String text) {
        return text.length() <= LONGEST_QUOTE ? text : text.substring(0, LONGEST_QUOTE) + "...";
    }

    /** Replaces whatever could end a line or steer a terminal, so that a name or a message stays plain text. */
    public static String oneLine(String text) {
        char[] chars = text.toCharArray();
        for (int at = 0; at < chars.length; at++) {
            chars[at] = isControl(chars[at]) ? ' ' : chars[at];
        }
        return new String(chars);
    }

    /** The two ranges hold the line and paragraph separators, and the marks that reverse the direction of writing. */
    private static boolean isControl(char c) {
        return Character.isISOControl(c) || (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
    }
}
