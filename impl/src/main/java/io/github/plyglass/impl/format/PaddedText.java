package io.github.plyglass.impl.format;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/** A copy of a game's bytes, followed by zeros and a closing brace, so that loops over it need not watch for its end. */
final class PaddedText {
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

    static boolean isSpace(int c) {
        return c == ' ' || c == '\n' || c == '\r';
    }
}
