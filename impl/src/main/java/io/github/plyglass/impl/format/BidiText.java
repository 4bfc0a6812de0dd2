package io.github.plyglass.impl.format;

import java.text.Bidi;

/** Keeps a user's text, such as a name in Arabic or Hebrew, from reordering the words and numbers around it. */
public final class BidiText {
    private static final char FIRST_STRONG_ISOLATE = 0x2068;
    private static final char POP_DIRECTIONAL_ISOLATE = 0x2069;

    private BidiText() {}

    /** Drops the text's own direction controls, which could end the isolate. Left-to-right text needs no isolate. */
    public static String isolate(String text) {
        String plain = text.replaceAll("[\\u202A-\\u202E\\u2066-\\u2069]", "");
        return Bidi.requiresBidi(plain.toCharArray(), 0, plain.length())
                ? FIRST_STRONG_ISOLATE + plain + POP_DIRECTIONAL_ISOLATE
                : plain;
    }
}
