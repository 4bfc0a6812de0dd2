package io.github.plyglass.eval;

import java.io.IOException;
import java.nio.ByteBuffer;

/**
 * The bytes of one Syzygy file. Implement it to keep tables somewhere other than in a folder, such as in memory or among
 * an app's assets. Its methods may be called from any thread, but from only one at a time.
 */
public interface TablebaseFile {
    /** Returns the file's usual name, such as {@code KQvKR.rtbw}, which tells what it holds. */
    String name();

    /** Returns the length in bytes. */
    long size() throws IOException;

    /**
     * Returns a buffer whose remaining bytes are a part of the file. It is called when the table is first needed, and the
     * buffer is read until the tablebase is closed. A file of up to 1 GB is asked for in one part.
     */
    ByteBuffer map(long offset, int length) throws IOException;
}
