package io.github.plyglass.impl.games;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.Locale;

/** A name or another text as a person typed it, to be found in tags as files spell them. */
final class TypedText implements TextTest {
    private static final long serialVersionUID = 1L;

    /** Letters that Unicode does not take apart, and what people type for them. */
    private static final String WHOLE_LETTERS = "øđðłıħßæœþ";

    private static final String[] TYPED_LETTERS = {"o", "d", "d", "l", "i", "h", "ss", "ae", "oe", "th"};

    /** What each character becomes: a small letter or a digit, a space, or 0 for nothing. */
    private static final char[] ASCII = new char[0x80];

    static {
        for (char c = 0; c < ASCII.length; c++) {
            ASCII[c] = Character.isLetterOrDigit(c) ? Character.toLowerCase(c) : c == '\'' || c == '`' ? 0 : ' ';
        }
    }

    private final String typed;
    private final String folded;
    private final String[] words;
    private final long[] signatures;
    private final boolean isName;

    /** A name is looked for from the start of a word, and a single letter in a tag stands for any word that it begins. */
    TypedText(String typed, boolean isName) {
        this.typed = typed;
        this.folded = fold(typed);
        this.words = words(folded);
        this.isName = isName;
        // The longest word takes its match first, so that "J Jansen" finds "Jansen, J".
        Arrays.sort(words, (one, other) -> other.length() - one.length());
        long[] ofWords = Arrays.stream(words)
                .filter(word -> word.length() > 1)
                .mapToLong(word -> pairs(word) | (isName && !isIdeographic(word) ? wordStart(word, 0) : 0))
                .toArray();
        signatures = ofWords.length == 0 ? new long[1] : ofWords;
    }

    /** Returns a text in lower case, without accents and apostrophes, and with one space between its words. */
    static String fold(String text) {
        String plain = isAscii(text) ? text : withoutAccents(text);
        char[] folded = plain.toCharArray();
        int length = 0;
        for (char c : folded) {
            char letter =
                    c < ASCII.length ? ASCII[c] : Character.isLetterOrDigit(c) || Character.isSurrogate(c) ? c : ' ';
            if (letter > ' ' || letter == ' ' && length > 0 && folded[length - 1] != ' ') {
                folded[length++] = letter;
            }
        }
        length -= length > 0 && folded[length - 1] == ' ' ? 1 : 0;
        return new String(folded, 0, length).replace("defense", "defence");
    }

    private static String withoutAccents(String text) {
        StringBuilder plain = new StringBuilder();
        for (char c : Normalizer.normalize(text, Normalizer.Form.NFKD)
                .toLowerCase(Locale.ROOT)
                .toCharArray()) {
            int whole = WHOLE_LETTERS.indexOf(c);
            if (whole >= 0) {
                plain.append(TYPED_LETTERS[whole]);
            } else if (c != '’' && Character.getType(c) != Character.NON_SPACING_MARK) {
                plain.append(c);
            }
        }
        return plain.toString();
    }

    private static boolean isAscii(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) >= 0x80) {
                return false;
            }
        }
        return true;
    }

    static String[] words(String folded) {
        return folded.isEmpty() ? new String[0] : folded.split(" ", -1);
    }

    /**
     * Returns a bit for each pair of neighbouring letters. A text has all the bits of any part of it. A name has two more
     * for each place where a typed name may begin, since one pair alone rules out too few.
     */
    static long signature(String value, boolean isName) {
        String text = fold(value);
        return pairs(text) | (isName ? wordStarts(value, text) : 0);
    }

    private static long wordStarts(String value, String text) {
        long bits = 0;
        boolean anywhere = isUserName(value);
        for (int i = 0; i < text.length(); i++) {
            bits |= anywhere || i == 0 || text.charAt(i - 1) == ' ' ? wordStart(text, i) : 0;
        }
        for (int i = 1; i < value.length(); i++) {
            bits |= isInnerCapital(value, i) ? wordStart(fold(value.substring(i)), 0) : 0;
        }
        return bits;
    }

    private static long wordStart(String folded, int at) {
        if (at + 1 >= folded.length()) {
            return 0;
        }
        int hash = hash(folded.charAt(at), folded.charAt(at + 1));
        return 1L << (hash >>> 20) | 1L << (hash >>> 14);
    }

    private static int hash(char first, char second) {
        return (first * 131 + second) * 0x9E3779B1;
    }

    private static long pairs(String folded) {
        long bits = 0;
        for (int i = 1; i < folded.length(); i++) {
            char first = folded.charAt(i - 1);
            char second = folded.charAt(i);
            bits |= first == ' ' || second == ' ' ? 0 : 1L << (hash(first, second) >>> 26);
        }
        return bits;
    }

    @Override
    public long[] neededBits() {
        return signatures.clone();
    }

    @Override
    public boolean test(String value) {
        if (words.length == 0) {
            return value.contains(typed);
        }
        String text = fold(value);
        return text.contains(folded) && (!isName || beginsAWord(value, text)) || words.length > 1 && hasAllWords(text);
    }

    /** Tal is not in Vitaly, but Kelly is in O'Kelly, and a user name has no words to go by. */
    private boolean beginsAWord(String value, String text) {
        return text.startsWith(folded)
                || text.contains(" " + folded)
                || isUserName(value)
                || isIdeographic(folded)
                || beginsAtInnerCapital(value);
    }

    private static boolean isUserName(String value) {
        return !value.strip().contains(" ") && !value.contains(",");
    }

    private static boolean isIdeographic(String word) {
        return Character.isIdeographic(word.codePointAt(0));
    }

    private static boolean isInnerCapital(String value, int at) {
        char before = value.charAt(at - 1);
        return Character.isUpperCase(value.charAt(at))
                && (Character.isLowerCase(before) || before == '\'' || before == '’');
    }

    private boolean beginsAtInnerCapital(String value) {
        for (int i = 1; i < value.length(); i++) {
            if (isInnerCapital(value, i) && fold(value.substring(i)).startsWith(folded)) {
                return true;
            }
        }
        return false;
    }

    private boolean hasAllWords(String text) {
        boolean possible = false;
        for (String word : words) {
            possible |= word.length() > 1 && text.contains(word);
        }
        String[] unused = words(possible ? text : "");
        boolean spelledOut = false;
        for (String word : words) {
            if (take(unused, word, false)) {
                spelledOut |= word.length() > 1;
            } else if (!isName || !take(unused, word, true)) {
                return false;
            }
        }
        return spelledOut;
    }

    private static boolean take(String[] unused, String word, boolean asInitial) {
        for (int i = 0; i < unused.length; i++) {
            if (asInitial ? unused[i].length() == 1 && word.startsWith(unused[i]) : unused[i].startsWith(word)) {
                unused[i] = "";
                return true;
            }
        }
        return false;
    }
}
