package io.github.plyglass.impl.platform;

import java.io.IOException;
import java.io.InputStream;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collector;
import java.util.stream.Collectors;

/** Stands in for the methods of the JDK that Android API 26 lacks and that its build tools do not add. */
public final class Backports {
    private static final int FIRST_BUFFER_BYTES = 1 << 13;

    private Backports() {}

    /** Collects into an unmodifiable list, as {@code Stream.toList()} does. */
    public static <T> Collector<T, ?, List<T>> toList() {
        return Collectors.collectingAndThen(Collectors.toList(), Collections::unmodifiableList);
    }

    /** Reads to the end of a stream. */
    public static byte[] readAllBytes(InputStream in) throws IOException {
        return readNBytes(in, Integer.MAX_VALUE - 8);
    }

    /** Reads so many bytes, or fewer where the stream ends. Memory grows with what is there, not with the count. */
    public static byte[] readNBytes(InputStream in, int count) throws IOException {
        byte[] bytes = new byte[Math.min(count, FIRST_BUFFER_BYTES)];
        int length = readNBytes(in, bytes, 0, bytes.length);
        while (length == bytes.length && length < count) {
            bytes = Arrays.copyOf(bytes, (int) Math.min(count, 2L * length));
            length += readNBytes(in, bytes, length, bytes.length - length);
        }
        return length == bytes.length ? bytes : Arrays.copyOf(bytes, length);
    }

    /** Fills part of an array, and returns the number of bytes read, which is less only where the stream ends. */
    public static int readNBytes(InputStream in, byte[] bytes, int from, int count) throws IOException {
        int length = 0;
        while (length < count) {
            int part = in.read(bytes, from + length, count - length);
            if (part < 0) {
                break;
            }
            length += part;
        }
        return length;
    }

    /** Sets a buffer's position and limit, with the methods of {@link Buffer} that Java 9 overrode, and returns it. */
    public static ByteBuffer range(ByteBuffer bytes, int from, int to) {
        ((Buffer) bytes).limit(to).position(from);
        return bytes;
    }
}
