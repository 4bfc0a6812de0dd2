package io.github.plyglass.impl.format;

/** Cleaning and quoting of the strings in a file. */
final class Texts {
    private static final int LONGEST_TOKEN = 100;

    private Texts() {}

    /** Returns a text with spaces in place of its line breaks and other control characters. */
    static String oneLine(String text) {
        char[] cleaned = null;
        for (int i = 0; i < text.length(); i++) {
            if (Character.isISOControl(text.charAt(i))) {
                cleaned = cleaned == null ? text.toCharArray() : cleaned;
                cleaned[i] = ' ';
            }
        }
        return cleaned == null ? text : new String(cleaned);
    }

    /** Returns as much of a token as an error should carry. */
    static String shorten(String token) {
        return token.length() > LONGEST_TOKEN ? token.substring(0, LONGEST_TOKEN) : token;
    }

    /** Quotes a token for a message of one short line. */
    static String quote(String token) {
        String shown = shorten(token).replaceAll("\\p{Cc}", "?");
        return "'" + shown + (token.length() > LONGEST_TOKEN ? "...'" : "'");
    }

    /** Returns a string as PGN and EPD write it. */
    static String inDoubleQuotes(String text) {
        return '"' + text.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
    }

    /**
     * Undoes the escapes of {@link #inDoubleQuotes}. A text with any other backslash, such as a Windows path, was written
     * without escapes, so its double backslashes stay too.
     */
    static String unescape(String text) {
        if (text.indexOf('\\') < 0) {
            return text;
        }
        boolean escaped = text.replace("\\\\", "").replace("\\\"", "").indexOf('\\') < 0;
        StringBuilder plain = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            if (escaped && text.startsWith("\\\\", i) || text.startsWith("\\\"", i)) {
                i++;
            }
            plain.append(text.charAt(i));
        }
        return plain.toString();
    }

    static boolean isDigit(int c) {
        return c >= '0' && c <= '9';
    }

    static boolean isLetter(int c) {
        return (c | 0x20) >= 'a' && (c | 0x20) <= 'z';
    }
}
