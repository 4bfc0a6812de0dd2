package io.github.plyglass.impl.syzygy;

import io.github.plyglass.eval.TablebaseFile;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** A mapped file of any size. A buffer holds at most 2 GB, so a large file is mapped in segments that overlap. */
final class FileBytes {
    /** So many bytes from any address lie in that address's segment, if they lie in the file. */
    static final int OVERLAP = 1 << 16;

    private static final int SEGMENT_BITS = 30;

    private final ByteBuffer[] segments;
    private final ByteBuffer firstSegment;
    private final long size;

    FileBytes(TablebaseFile file, long size) throws IOException {
        this.size = size;
        segments = new ByteBuffer[Math.toIntExact((size - 1 >>> SEGMENT_BITS) + 1)];
        for (int i = 0; i < segments.length; i++) {
            long start = (long) i << SEGMENT_BITS;
            int length = (int) Math.min(size - start, (1 << SEGMENT_BITS) + OVERLAP);
            segments[i] = file.map(start, length).slice().order(ByteOrder.LITTLE_ENDIAN);
        }
        firstSegment = segments[0];
    }

    long size() {
        return size;
    }

    ByteBuffer segment(long address) {
        return address < 1 << SEGMENT_BITS ? firstSegment : segments[(int) (address >>> SEGMENT_BITS)];
    }

    /** Returns where an address lies in its {@link #segment}. */
    static int offset(long address) {
        return (int) address & (1 << SEGMENT_BITS) - 1;
    }

    int u8(long address) {
        return segment(address).get(offset(address)) & 0xff;
    }

    int u16(long address) {
        return segment(address).getChar(offset(address));
    }

    long u32(long address) {
        return segment(address).getInt(offset(address)) & 0xffffffffL;
    }

    long u64(long address) {
        return segment(address).getLong(offset(address));
    }
}
