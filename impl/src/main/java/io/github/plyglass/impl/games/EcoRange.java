package io.github.plyglass.impl.games;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The ECO codes from one to another. */
record EcoRange(String first, String last) implements TextTest {
    private static final int LENGTH = 3;
    private static final Pattern RANGE = Pattern.compile("([A-E]\\d{0,2})(?:(?:-|\\.\\.)([A-E]\\d{0,2}|\\d\\d))?");

    static EcoRange parse(String text) {
        Matcher range = RANGE.matcher(text.trim().toUpperCase(Locale.ROOT));
        if (range.matches()) {
            String first = range.group(1);
            String last = range.group(2) == null ? first : range.group(2);
            String wholeLast = Character.isDigit(last.charAt(0)) ? first.charAt(0) + last : last;
            EcoRange codes = new EcoRange((first + "00").substring(0, LENGTH), (wholeLast + "99").substring(0, LENGTH));
            if (codes.first.compareTo(codes.last) <= 0) {
                return codes;
            }
        }
        throw FilterWords.expected("ECO codes such as B90, B2 or B20-B99", text);
    }

    /** Some programs add letters of their own, as in B90a. */
    static boolean isCode(String value) {
        String code = value.trim();
        return code.length() >= LENGTH
                && "ABCDEabcde".indexOf(code.charAt(0)) >= 0
                && Character.isDigit(code.charAt(1))
                && Character.isDigit(code.charAt(2));
    }

    @Override
    public boolean test(String value) {
        if (!isCode(value)) {
            return false;
        }
        String code = value.trim().substring(0, LENGTH).toUpperCase(Locale.ROOT);
        return code.compareTo(first) >= 0 && code.compareTo(last) <= 0;
    }
}
