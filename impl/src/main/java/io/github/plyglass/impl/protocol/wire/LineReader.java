package io.github.plyglass.impl.protocol.wire;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** Cuts a stream into lines of bounded length, whichever way they end, and notes when each arrived. */
public final class LineReader {
    /** The most bytes in a line. */
    public static final int LIMIT = 1 << 20;

    /** Names the limit, for messages. */
    public static final String TOO_LONG = "a line is limited to 1 MiB";

    private static final int KEPT_OF_A_LONG_LINE = 200;

    private final InputStream input;
    private final byte[] buffer = new byte[8192];
    private int next;
    private int end;
    private long arrival;
    private boolean skipping;
    private boolean afterReturn;

    /** Creates a reader of UTF-8 text. */
    public LineReader(InputStream input) {
        this.input = input;
    }

    /** Returns the next line, or null at the end. One that is too long is returned as soon as that is known. */
    public @Nullable Line read() throws IOException {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        while (next < end || fill()) {
            if (afterReturn && buffer[next] == '\n') {
                next++;
            }
            afterReturn = false;
            int start = next;
            while (next < end && buffer[next] != '\n' && buffer[next] != '\r') {
                next++;
            }
            if (!skipping) {
                line.write(buffer, start, next - start);
            }
            if (line.size() > LIMIT) {
                skipping = true;
                return new Line(decode(line).substring(0, KEPT_OF_A_LONG_LINE), arrival, true);
            }
            if (next < end) {
                afterReturn = buffer[next++] == '\r';
                if (!skipping) {
                    return new Line(decode(line), arrival, false);
                }
                skipping = false;
            }
        }
        return line.size() == 0 ? null : new Line(decode(line), arrival, false);
    }

    private boolean fill() throws IOException {
        int count = input.read(buffer);
        arrival = System.nanoTime();
        next = 0;
        end = Math.max(0, count);
        return count > 0;
    }

    private static String decode(ByteArrayOutputStream line) {
        String text = new String(line.toByteArray(), StandardCharsets.UTF_8);
        return text.startsWith("\uFEFF") ? text.substring(1) : text;
    }
}
