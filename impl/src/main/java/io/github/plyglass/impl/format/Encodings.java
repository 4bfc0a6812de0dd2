package io.github.plyglass.impl.format;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** The one place that chooses a charset for bytes. The JDK does the decoding. */
final class Encodings {
    static final String BYTE_ORDER_MARK = "\uFEFF";

    private Encodings() {}

    /**
     * Decodes UTF-8 if the bytes are that, and otherwise Latin-1 as Windows extends it. Deciding string by string reads
     * collections that were joined from files in both.
     */
    static String decode(byte[] bytes, int from, int to) {
        String text = new String(bytes, from, to - from, StandardCharsets.UTF_8);
        if (text.indexOf('\uFFFD') < 0) {
            return text;
        }
        try {
            // The replacement character may really be in the text.
            return StandardCharsets.UTF_8
                    .newDecoder()
                    .decode(ByteBuffer.wrap(bytes, from, to - from))
                    .toString();
        } catch (CharacterCodingException e) {
            return new String(bytes, from, to - from, Charset.forName("windows-1252"));
        }
    }

    /** Returns UTF-16 or UTF-32 if a text begins as they do, and null if it is for {@link #decode}. */
    static @Nullable Charset wide(byte[] head) {
        String start = new String(head, StandardCharsets.ISO_8859_1);
        if (start.startsWith("\u00FF\u00FE\0\0") || start.startsWith("\0\0\u00FE\u00FF")) {
            return Charset.forName("UTF-32");
        } else if (start.startsWith("\u00FF\u00FE") || start.startsWith("\u00FE\u00FF")) {
            return StandardCharsets.UTF_16;
        }
        // With no byte order mark, UTF-16 shows in the zero that accompanies each ASCII character.
        int[] zeros = new int[2];
        for (int i = 0; i < head.length; i++) {
            zeros[i & 1] += head[i] == 0 ? 1 : 0;
        }
        if (Math.abs(zeros[0] - zeros[1]) <= head.length / 4) {
            return null;
        }
        return zeros[0] > zeros[1] ? StandardCharsets.UTF_16BE : StandardCharsets.UTF_16LE;
    }
}
