package io.github.plyglass.shell.games;

import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import java.io.BufferedInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.zip.ZipException;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.tukaani.xz.XZInputStream;

/** The kinds of archive that the shell opens, told by their first bytes. */
public enum Unpacking {
    GZIP("1f8b...."),
    ZIP("504b0304|504b0506"),
    /** Lichess's files begin with a skippable frame. */
    ZSTD("28b52ffd|5.2a4d18"),
    BZIP2("425a683[1-9]"),
    XZ("fd377a58");

    private static final int BUFFER_BYTES = 1 << 16;

    private final String magic;

    Unpacking(String magic) {
        this.magic = magic;
    }

    /** Reads a stream's first bytes. */
    private static Optional<Unpacking> of(InputStream bytes) throws IOException {
        byte[] head = Arrays.copyOf(bytes.readNBytes(Integer.BYTES), Integer.BYTES);
        String digits = Integer.toHexString(ByteBuffer.wrap(head).getInt());
        return Arrays.stream(values())
                .filter(kind -> digits.matches(kind.magic))
                .findFirst();
    }

    static boolean isReadByLibrary(Path file) throws IOException {
        return of(file).orElse(GZIP) == GZIP;
    }

    /** Looks only at a regular file, since a pipe would lose its first bytes. */
    static Optional<Unpacking> of(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            return Optional.empty();
        }
        try (InputStream in = Files.newInputStream(file)) {
            return of(in);
        }
    }

    /** Returns what a stream holds, whether or not it is packed. */
    public static InputStream open(InputStream bytes, String name) throws IOException {
        // A PgnReader opens gzip itself.
        InputStream in = new BufferedInputStream(bytes, BUFFER_BYTES);
        try {
            in.mark(Integer.BYTES);
            Optional<Unpacking> kind = of(in);
            in.reset();
            return kind.isEmpty() || kind.get() == GZIP
                    ? in
                    : new Unpacked(kind.get().unpack(in));
        } catch (IOException | LinkageError e) {
            bytes.close();
            throw new IOException("cannot unpack " + name + ": " + e.getMessage(), e);
        }
    }

    private InputStream unpack(InputStream in) throws IOException {
        return this == ZIP ? new ZippedGames(in) : Libraries.unpack(this, in);
    }

    /** Apart, so that the libraries are loaded only for a file that needs one. */
    private static final class Libraries {
        /** The window of {@code zstd --long=31}, as a power of two. */
        private static final int LARGEST_WINDOW = 31;

        static InputStream unpack(Unpacking kind, InputStream in) throws IOException {
            if (kind == ZSTD) {
                return new ZstdInputStreamNoFinalizer(new LastByteApart(in)).setLongMax(LARGEST_WINDOW);
            }
            return kind == BZIP2 ? new BZip2CompressorInputStream(in, true) : new XZInputStream(in);
        }
    }

    /** The zstd library takes a frame that is cut short for whole, if it came in one read with the end of the frame before. */
    private static final class LastByteApart extends PushbackInputStream {
        LastByteApart(InputStream in) {
            super(in);
        }

        @Override
        public int read(byte[] buffer, int offset, int length) throws IOException {
            int count = super.read(buffer, offset, length);
            if (count > 1) {
                unread(buffer[offset + --count]);
            }
            return count;
        }
    }

    /** Reports damage as the JDK's gzip does, so that a reader gives the whole games before it, and then a bad one. */
    private static final class Unpacked extends FilterInputStream {
        Unpacked(InputStream in) {
            super(in);
        }

        @Override
        public int read(byte[] buffer, int offset, int length) throws IOException {
            try {
                return in.read(buffer, offset, length);
            } catch (IOException e) {
                throw (ZipException) new ZipException(e.getMessage()).initCause(e);
            }
        }

        @Override
        public int available() {
            return 1;
        }
    }
}
