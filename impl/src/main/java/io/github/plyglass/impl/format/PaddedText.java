package io.github.plyglass.impl.format;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A copy of a game's bytes, and the ends of its usual tokens. Zeros and a closing brace follow the copy, so that loops over
 * it need not watch for its end.
 */
final class PaddedText {
    /** What a method returns in place of an index, on meeting anything that programs do not usually write. */
    static final int GIVE_UP = Integer.MAX_VALUE;

    private static final int ZEROS = 8;
    private static final int PADDING = ZEROS + 1 + Long.BYTES;
    private static final long EACH_BYTE = 0x0101010101010101L;

    private byte[] bytes = {};
    private ByteBuffer words = ByteBuffer.wrap(bytes);
    private int length;

    void set(byte[] text) {
        length = text.length;
        if (bytes.length < length + PADDING) {
            bytes = new byte[length + PADDING + Math.min(length, 1 << 16)];
            words = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        }
        System.arraycopy(text, 0, bytes, 0, length);
        Arrays.fill(bytes, length, length + PADDING, (byte) 0);
        bytes[length + ZEROS] = '}';
    }

    byte[] bytes() {
        return bytes;
    }

    int length() {
        return length;
    }

    /** Returns the index after the next closing brace, which is past the end if the comment is not closed. */
    int afterComment(int from) {
        for (int at = from; ; at += Long.BYTES) {
            long word = words.getLong(at) ^ EACH_BYTE * '}';
            long found = word - EACH_BYTE & ~word & EACH_BYTE << 7;
            if (found != 0) {
                return at + (Long.numberOfTrailingZeros(found) >>> 3) + 1;
            }
        }
    }

    /** Returns the result with which the text ends; null if there is none. */
    @Nullable
    String ending() {
        for (String result : PgnSymbols.RESULTS) {
            int start = length - result.length();
            int same = 0;
            while (start > 0 && same < result.length() && bytes[start + same] == result.charAt(same)) {
                same++;
            }
            if (same == result.length()) {
                return result;
            }
        }
        return null;
    }

    int afterSpace(int from) {
        int at = from;
        while (isSpace(bytes[at])) {
            at++;
        }
        return at;
    }

    int afterCheckSign(int at) {
        return bytes[at] == '+' || bytes[at] == '#' ? at + 1 : at;
    }

    /** Passes over a sign such as {@code !?}. */
    int afterMarks(int from) {
        int at = from;
        while (at < from + 2 && (bytes[at] == '!' || bytes[at] == '?')) {
            at++;
        }
        return at;
    }

    /** Checks that a word ends here. */
    int afterWord(int at) {
        int c = bytes[at];
        return isSpace(c) ? at + 1 : c == '{' || c == '(' || c == ')' ? at : GIVE_UP;
    }

    int afterMoveNumber(int from) {
        int at = from + 1;
        while (Texts.isDigit(bytes[at])) {
            at++;
        }
        if (bytes[at] != '.') {
            return GIVE_UP;
        }
        while (bytes[at] == '.') {
            at++;
        }
        return bytes[at] == ' ' ? at + 1 : at;
    }

    int afterGlyph(int dollar) {
        int at = dollar + 1;
        while (at <= dollar + 3 && Texts.isDigit(bytes[at])) {
            at++;
        }
        return at > dollar + 1 && afterWord(at) != GIVE_UP && glyph(dollar) <= 255 ? at : GIVE_UP;
    }

    int glyph(int dollar) {
        int glyph = 0;
        for (int at = dollar + 1; Texts.isDigit(bytes[at]); at++) {
            glyph = glyph * 10 + bytes[at] - '0';
        }
        return glyph;
    }

    String decode(int from, int to) {
        return Encodings.decode(bytes, from, to);
    }

    static boolean isSpace(int c) {
        return c == ' ' || c == '\n' || c == '\r';
    }
}
