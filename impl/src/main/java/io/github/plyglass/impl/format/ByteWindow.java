package io.github.plyglass.impl.format;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The part of a text that has not been consumed. Index 0 is its first byte, whose place it knows. */
final class ByteWindow {
    /** What {@link #at} returns past the end of the text. */
    static final int END = -1;

    private static final boolean[] LINE_BREAKS = setOf("\r\n");

    private static final long EACH_BYTE = 0x0101010101010101L;
    private static final int FIRST_BYTES = 1 << 14;
    private static final int USUAL_BYTES = 1 << 18;

    /**
     * A scan has run past what was read: {@link #fill()} and begin it again. Reading on the spot would put a call into
     * every scanning loop, which makes them slow to run and slow to compile.
     */
    static final class Starved extends RuntimeException {
        private static final long serialVersionUID = 1L;

        @SuppressWarnings("StaticAssignmentOfThrowable") // it has no stack trace and no state
        private static final Starved INSTANCE = new Starved();

        private Starved() {
            super(null, null, false, false);
        }
    }

    private final int capacity;
    private @Nullable TextSource source;
    private byte[] buffer;
    private int base;
    private int limit;
    private long offset;
    private long line;
    private long column;
    private boolean afterCarriageReturn;

    /** A window on a stream. It grows as needed, up to a capacity in bytes. */
    ByteWindow(TextSource source, int capacity) {
        this(source, capacity, GamePlace.FIRST);
    }

    /** A window on a stream that begins at a place in its file. */
    ByteWindow(TextSource source, int capacity, GamePlace place) {
        this(new byte[FIRST_BYTES], 0, capacity, place.line(), place.column());
        this.offset = place.offset();
        this.source = source;
    }

    /** A window on a whole text, which begins at that place in its file. */
    ByteWindow(byte[] text, long line, long column) {
        this(text, text.length, text.length, line, column);
    }

    private ByteWindow(byte[] buffer, int limit, int capacity, long line, long column) {
        this.buffer = buffer;
        this.limit = limit;
        this.capacity = capacity;
        this.line = line;
        this.column = column;
    }

    /**
     * Returns a byte from 0 to 255, or {@link #END}.
     *
     * @throws Starved if the byte has not been read yet
     */
    int at(int index) {
        int position = base + index;
        return position < limit ? buffer[position] & 0xFF : end();
    }

    /** Tells whether all that has been read has been consumed. */
    boolean isEmpty() {
        return base == limit;
    }

    private int end() {
        if (source != null) {
            throw Starved.INSTANCE;
        }
        return END;
    }

    /** Reads more of the text, unless the window is at its capacity, and tells whether it did. */
    boolean fill() {
        int held = limit - base;
        if (held >= capacity) {
            return false;
        }
        boolean grow = buffer.length < capacity && buffer.length < Math.max(USUAL_BYTES, 2 * held);
        byte[] room = grow && limit == buffer.length ? new byte[grownLength()] : buffer;
        System.arraycopy(buffer, base, room, 0, held);
        buffer = room;
        base = 0;
        limit = held;
        // A long text must double each time, or scanning it anew would take quadratic time.
        int wanted = Math.min(buffer.length, held < FIRST_BYTES ? held + 1 : 2 * held);
        try {
            while (source != null && limit < wanted) {
                int count = source.read(buffer, limit, buffer.length - limit);
                source = count < 0 ? null : source;
                limit += Math.max(0, count);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return true;
    }

    /**
     * Reads ahead if the window runs low and the source has kept it full so far. Scans then seldom starve, which matters
     * because each new place where one does makes the JVM compile the scanner again.
     */
    void topUp() {
        if (source != null && limit == buffer.length && limit - base < buffer.length / 4) {
            fill();
        }
    }

    private int grownLength() {
        return 4L * buffer.length > capacity ? capacity : 2 * buffer.length;
    }

    /** Returns the index of the first line break at or after an index, or that of the end. */
    int lineEnd(int from) {
        return find(from, LINE_BREAKS);
    }

    /** Returns the index of the first byte of a set at or after an index, or that of the end. */
    int find(int from, boolean[] set) {
        byte[] bytes = buffer;
        for (int i = base + from; i < limit; i++) {
            if (set[bytes[i] & 0xFF]) {
                return i - base;
            }
        }
        end();
        return Math.max(from, limit - base);
    }

    /** Returns a set of bytes for {@link #find}. */
    static boolean[] setOf(String ascii) {
        boolean[] set = new boolean[256];
        for (int i = 0; i < ascii.length(); i++) {
            set[ascii.charAt(i)] = true;
        }
        return set;
    }

    boolean startsLine(int index) {
        return index == 0 ? column == 1 : isLineBreak(at(index - 1));
    }

    boolean startsWith(int index, String ascii) {
        for (int i = 0, length = ascii.length(); i < length; i++) {
            if (at(index + i) != ascii.charAt(i)) {
                return false;
            }
        }
        return true;
    }

    static boolean isLineBreak(int c) {
        return c == '\n' || c == '\r';
    }

    /** Moves past bytes that have been looked at. */
    void consume(int count) {
        byte[] bytes = buffer;
        int end = base + count;
        int lineStart = base;
        boolean ascii = true;
        ByteBuffer words = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        for (int i = nextUnusual(words, base, end); i < end; i = nextUnusual(words, i + 1, end)) {
            ascii &= bytes[i] >= 0;
            if (isLineBreak(bytes[i])) {
                boolean secondHalf = bytes[i] == '\n' && (i == base ? afterCarriageReturn : bytes[i - 1] == '\r');
                line += secondHalf ? 0 : 1;
                column = 1;
                lineStart = i + 1;
            }
        }
        if (count > 0) {
            column += ascii ? end - lineStart : width(Encodings.decode(bytes, lineStart, end));
            afterCarriageReturn = bytes[end - 1] == '\r';
            base = end;
            offset += count;
        }
        if (source != null && count > USUAL_BYTES && limit - base < buffer.length / 2) {
            // Whoever parses a huge game needs the memory more.
            buffer = Arrays.copyOfRange(buffer, base, Math.max(limit, base + FIRST_BYTES));
            limit -= base;
            base = 0;
        }
    }

    private static int width(String text) {
        String shown = text.replace(Encodings.BYTE_ORDER_MARK, "");
        return shown.codePointCount(0, shown.length());
    }

    /** Passes over ASCII above the line breaks, eight bytes at a time. Near the end it passes over nothing. */
    private static int nextUnusual(ByteBuffer words, int from, int end) {
        int i = from;
        for (; i + Long.BYTES <= end; i += Long.BYTES) {
            long word = words.getLong(i);
            long unusual = ((word - EACH_BYTE * ('\r' + 1)) | word) & (EACH_BYTE << 7);
            if (unusual != 0) {
                return i + Long.numberOfTrailingZeros(unusual) / Byte.SIZE;
            }
        }
        return i;
    }

    /** Moves to the end of the line, however long it is. */
    void consumeLine() {
        while (true) {
            try {
                consume(lineEnd(0));
                return;
            } catch (Starved e) {
                consume(limit - base);
                fill();
            }
        }
    }

    byte[] copy(int length) {
        return Arrays.copyOfRange(buffer, base, base + length);
    }

    String decode(int from, int to) {
        return Encodings.decode(buffer, base + from, base + to);
    }

    long offset() {
        return offset;
    }

    long line() {
        return line;
    }

    long column() {
        return column;
    }
}
