package io.github.plyglass.impl.format;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What the value of a Result tag means.
 *
 * @param text what the tag is to hold: a forfeit as it was written, and any other result in the standard's spelling
 * @param result one of the standard's four results
 */
record ResultTag(String text, String result, boolean forfeit) {
    static final ResultTag UNKNOWN = standard("*");

    /** Each side's score, with the mark that some pairing programs add: F for forfeit, R for "by regulation". */
    private static final String SCORE = "([-+=10½io]|1/2|0[.,]5)(ff|[fr])?";

    private static final Pattern SCORES = Pattern.compile(SCORE + "[-:/]{0,2}?" + SCORE + "\\(?([a-z][a-z./]*)?\\)?");
    private static final Pattern FORFEIT_WORD =
            Pattern.compile("ff?|forf.*|def(ault.*)?|w/?o|walkover|bye|kl|kampflos|incomp.*");

    private static final int LONGEST = 40;

    static ResultTag standard(String result) {
        return new ResultTag(result, result, false);
    }

    /** Returns what a value means; null if it is no result. */
    static @Nullable ResultTag parse(String value) {
        String text = value.strip();
        String usual = text.isEmpty() || text.equals("?") || text.equals("-") ? "*" : PgnSymbols.result(text);
        if (usual != null) {
            return standard(usual);
        }
        Matcher scores =
                SCORES.matcher(PgnSymbols.plain(text).toLowerCase(Locale.ROOT).replaceAll("\\h", ""));
        if (text.length() > LONGEST || !scores.matches()) {
            return null;
        }
        int white = halfPoints(scores.group(1));
        int black = halfPoints(scores.group(3));
        String word = scores.group(5) == null ? "" : scores.group(5).replace(".", "");
        String rest = (scores.group(4) == null ? "" : scores.group(4)) + word;
        boolean forfeit = "+-io".contains(scores.group(1))
                || "+-io".contains(scores.group(3))
                || scores.group(2) != null
                || rest.equals("r")
                || FORFEIT_WORD.matcher(rest).matches()
                || white + black < 2;
        if (white + black > 2) {
            return null;
        }
        String result = white + black < 2 ? "*" : white == 2 ? "1-0" : white == 0 ? "0-1" : "1/2-1/2";
        return forfeit ? new ResultTag(text, result, true) : standard(result);
    }

    private static int halfPoints(String score) {
        return switch (score) {
            case "1", "+", "i" -> 2;
            case "0", "-", "o" -> 0;
            default -> 1;
        };
    }
}
