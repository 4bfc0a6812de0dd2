package io.github.plyglass.impl.format;

import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The words of movetext that are not moves, as people spell them. */
final class PgnSymbols {
    static final List<String> RESULTS = List.of("1-0", "0-1", "1/2-1/2", "*");

    static final int NOVELTY = 146;

    /** A pawn's move to the last rank, after which N is a knight. */
    private static final Pattern PROMOTING = Pattern.compile("P?[a-h1-8x:-]*[18][=/]?");

    private PgnSymbols() {}

    /** Returns the result that a word stands for, if any. */
    static @Nullable String result(String word) {
        return switch (withoutPunctuation(plain(word).replace(" ", "").replace("\u00A0", ""))) {
            case "1-0", "1:0" -> "1-0";
            case "0-1", "0:1" -> "0-1";
            case "1/2-1/2", "1/2:1/2", "1/2", "½-½", "½:½", "½", "0.5-0.5", "0.5:0.5", "0,5-0,5", "0,5:0,5" ->
                "1/2-1/2";
            case "*" -> "*";
            default -> null;
        };
    }

    /** Returns the numeric annotation glyph that a word stands for; -1 if it is none. */
    static int nag(String word) {
        return switch (word) {
            case "!" -> 1;
            case "?" -> 2;
            case "!!", "‼" -> 3;
            case "??", "⁇" -> 4;
            case "!?", "⁉" -> 5;
            case "?!", "⁈" -> 6;
            case "□" -> 7;
            case "=" -> 10;
            case "∞" -> 13;
            case "+=", "+/=", "⩲" -> 14;
            case "=+", "=/+", "⩱" -> 15;
            case "+/-", "±" -> 16;
            case "-/+", "∓" -> 17;
            case "+-" -> 18;
            case "-+" -> 19;
            case "N", "TN" -> NOVELTY;
            default -> -1;
        };
    }

    /** Returns where the signs such as {@code !?} or {@code +-} begin that end a word; 0 if it has nothing else. */
    static int glyphsStart(String word) {
        int end = word.length();
        for (int glyphs = 0; glyphs < 3; glyphs++) {
            for (int start = Math.max(0, end - 3); start < end; start++) {
                int nag = nag(word.substring(start, end));
                if (nag >= 0
                        && !(nag == NOVELTY
                                && PROMOTING.matcher(word).region(0, start).matches())) {
                    end = start;
                }
            }
        }
        return end;
    }

    /** Returns a word without the full stops and commas of the sentence that it stood in. */
    static String withoutPunctuation(String word) {
        int end = word.length();
        while (end > 0 && ".,…".indexOf(word.charAt(end - 1)) >= 0 && !word.startsWith("e.p.", end - 4)) {
            end--;
        }
        return word.substring(0, end);
    }

    static boolean isNullMove(String word) {
        return switch (word.charAt(0)) {
            case '-' -> word.equals("--") || word.equals("---");
            case 'n' -> word.equals("null");
            case 'Z' -> word.equals("Z0");
            case '0' -> word.equals("0000");
            case '@' -> word.equals("@@@@");
            default -> false;
        };
    }

    /** Returns a word with a hyphen for each dash that a word processor may have put in. */
    static String plain(String word) {
        for (int i = 0; i < word.length(); i++) {
            if (word.charAt(i) > 0x7F) {
                return word.replaceAll("[\\u2010-\\u2014\\u2212]", "-").replace('×', 'x');
            }
        }
        return word;
    }
}
