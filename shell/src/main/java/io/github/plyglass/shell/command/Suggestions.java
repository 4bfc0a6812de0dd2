package io.github.plyglass.shell.command;

import java.util.Collection;
import java.util.Locale;
import org.jline.utils.Levenshtein;

/** Guesses what a mistyped word was meant to be. */
public final class Suggestions {
    private static final int LONGEST_WORD = 64;

    private Suggestions() {}

    /** Returns "; did you mean 'x'?" to end a message with, or nothing if no word is near. */
    public static String hint(String word, Collection<String> known) {
        if (word.length() > LONGEST_WORD) {
            return "";
        }
        String typed = word.toLowerCase(Locale.ROOT);
        String best = null;
        int least = typed.length() <= 4 ? 2 : 3;
        for (String candidate : known) {
            String lower = candidate.toLowerCase(Locale.ROOT);
            int distance = typed.length() >= 3 && lower.startsWith(typed) ? 1 : Levenshtein.distance(typed, lower);
            if (distance < least && distance < typed.length()) {
                least = distance;
                best = candidate;
            }
        }
        return best == null ? "" : "; did you mean '" + best + "'?";
    }
}
