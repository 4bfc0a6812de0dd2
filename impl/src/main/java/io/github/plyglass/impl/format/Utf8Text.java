package io.github.plyglass.impl.format;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Collects text as UTF-8, in a buffer that is used again. Each call must append whole characters. */
final class Utf8Text implements Appendable {
    private byte[] bytes = new byte[1 << 12];
    private int length;

    /** Appends the start of an array, and makes no string if that is ASCII. */
    void append(char[] text, int count) {
        makeRoom(count);
        byte[] room = bytes;
        int start = length;
        int all = 0;
        for (int i = 0; i < count; i++) {
            all |= text[i];
            room[start + i] = (byte) text[i];
        }
        if (all < 0x80) {
            length += count;
        } else {
            append(new String(text, 0, count));
        }
    }

    @Override
    public Utf8Text append(CharSequence text) {
        byte[] more = text.toString().getBytes(StandardCharsets.UTF_8);
        makeRoom(more.length);
        System.arraycopy(more, 0, bytes, length, more.length);
        length += more.length;
        return this;
    }

    @Override
    public Utf8Text append(CharSequence text, int start, int end) {
        return append(text.subSequence(start, end));
    }

    @Override
    public Utf8Text append(char c) {
        return append(String.valueOf(c));
    }

    private void makeRoom(int count) {
        if (length + count > bytes.length) {
            bytes = Arrays.copyOf(bytes, 2 * (length + count));
        }
    }

    void clear() {
        length = 0;
    }

    byte[] toBytes() {
        return Arrays.copyOf(bytes, length);
    }
}
