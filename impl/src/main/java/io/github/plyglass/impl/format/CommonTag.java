package io.github.plyglass.impl.format;

import org.jspecify.annotations.Nullable;

/** The tags that collections are searched by. Their names are known in any case, since files have Eco as well as ECO. */
public enum CommonTag {
    WHITE("White"),
    BLACK("Black"),
    EVENT("Event"),
    SITE("Site"),
    ROUND("Round"),
    DATE("Date"),
    UTC_DATE("UTCDate"),
    UTC_TIME("UTCTime"),
    END_TIME("EndTime"),
    RESULT("Result"),
    WHITE_ELO("WhiteElo"),
    BLACK_ELO("BlackElo"),
    ECO("ECO"),
    OPENING("Opening"),
    VARIATION("Variation"),
    TIME_CONTROL("TimeControl"),
    FEN("FEN"),
    VARIANT("Variant");

    private static final @Nullable CommonTag[] BY_SLOT = new CommonTag[256];

    static {
        for (CommonTag tag : values()) {
            int length = tag.spelling.length();
            int slot = slot(tag.spelling.charAt(0), tag.spelling.charAt(length - 2), length);
            if (BY_SLOT[slot] != null) {
                throw new AssertionError(tag + " shares a slot with " + BY_SLOT[slot]);
            }
            BY_SLOT[slot] = tag;
        }
    }

    private final String spelling;

    CommonTag(String spelling) {
        this.spelling = spelling;
    }

    private static int slot(int first, int lastButOne, int length) {
        return (first | 0x20) * 7 + (lastButOne | 0x20) + 29 * length & 0xFF;
    }

    static @Nullable CommonTag named(String name) {
        int length = name.length();
        CommonTag tag = length < 2 ? null : BY_SLOT[slot(name.charAt(0), name.charAt(length - 2), length)];
        return tag != null && tag.spelling.equalsIgnoreCase(name) ? tag : null;
    }

    /** Returns the tag that the letters and digits after a bracket name. */
    static @Nullable CommonTag named(byte[] text, int from, int to) {
        CommonTag tag = BY_SLOT[slot(text[from], text[to - 2], to - from)];
        if (tag == null || tag.spelling.length() != to - from) {
            return null;
        }
        int differences = 0;
        for (int i = from; i < to; i++) {
            differences |= text[i] ^ tag.spelling.charAt(i - from);
        }
        return (differences & ~0x20) == 0 ? tag : null;
    }
}
