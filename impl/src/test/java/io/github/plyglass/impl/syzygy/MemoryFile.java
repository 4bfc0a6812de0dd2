package io.github.plyglass.impl.syzygy;

import io.github.plyglass.eval.TablebaseFile;
import java.nio.ByteBuffer;

/** A table in memory. */
final class MemoryFile implements TablebaseFile {
    final byte[] bytes;
    private final String name;

    MemoryFile(String name, byte[] bytes) {
        this.name = name;
        this.bytes = bytes;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public long size() {
        return bytes.length;
    }

    @Override
    public ByteBuffer map(long offset, int length) {
        return ByteBuffer.wrap(bytes, (int) offset, length);
    }
}
