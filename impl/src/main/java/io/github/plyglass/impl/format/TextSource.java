package io.github.plyglass.impl.format;

import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;

/**
 * The bytes of a text file, unpacked, in an encoding that extends ASCII. UTF-16 and UTF-32 become UTF-8 here; UTF-8 and
 * Latin-1 pass unchanged and are told apart string by string, in {@link Encodings#decode}.
 */
final class TextSource implements Closeable {
    private static final int HEAD = 16;
    private static final int GZIP_MAGIC = 0x1f8b;

    /** Each format's first four bytes, as a pattern over hexadecimal digits. Zstd may begin with a skippable frame. */
    private static final Map<String, String> ARCHIVES = Map.of(
            "zip", "504b0304|504b0506",
            "zstd", "28b52ffd|5.2a4d18",
            "bzip2", "425a683[1-9]",
            "xz", "fd377a58",
            "7z", "377abcaf",
            "lz4", "4224d18",
            "rar", "52617221");

    private final @Nullable Charset charset;
    private InputStream in;
    private boolean begun;
    private boolean gzipped;
    private boolean verbatim;
    private @Nullable String damage;

    TextSource(InputStream bytes, @Nullable Charset charset) {
        this.in = bytes;
        this.charset = charset;
    }

    TextSource(Reader characters) {
        this(new Utf8Stream(characters), null);
        begun = true;
    }

    /** As {@link InputStream#read(byte[], int, int)}. Damaged data ends the text early: see {@link #damage()}. */
    int read(byte[] buffer, int offset, int length) throws IOException {
        try {
            if (!begun) {
                begun = true;
                begin();
            }
            return damage == null ? in.read(buffer, offset, length) : -1;
        } catch (ZipException | EOFException e) {
            damage = "the " + (gzipped ? "gzip" : "packed")
                    + " data is damaged or cut short, so nothing can be read from here on";
            return -1;
        }
    }

    /** Passes over so many bytes of the text, or all that it has. */
    void skip(long count) throws IOException {
        byte[] one = new byte[1];
        for (long left = count; left > 0 && read(one, 0, 1) > 0; ) {
            left -= 1 + in.skip(left - 1);
        }
    }

    /** Tells whether what has been read are the stream's own bytes. */
    boolean isVerbatim() {
        return verbatim;
    }

    /** Tells whether more is known to follow at once, as it does in a file. */
    boolean isReady() {
        try {
            return in.available() > 0;
        } catch (IOException e) {
            // A named pipe cannot tell; a real failure comes again with the next read.
            return false;
        }
    }

    /** Returns why the text ended early, if it did. */
    @Nullable
    String damage() {
        return damage;
    }

    private void begin() throws IOException {
        byte[] head = peek();
        gzipped = magic(head) >>> 16 == GZIP_MAGIC;
        if (gzipped) {
            in = new GZIPInputStream(neverExhausted(in), 1 << 16);
            head = peek();
        }
        String magic = Integer.toHexString(magic(head));
        for (Map.Entry<String, String> archive : ARCHIVES.entrySet()) {
            if (magic.matches(archive.getValue())) {
                damage = "the file is packed with " + archive.getKey()
                        + "; unpack it first, since only gzip is read directly";
            }
        }
        Charset encoding = charset != null ? charset : Encodings.wide(head);
        if (encoding != null) {
            in = new Utf8Stream(new InputStreamReader(in, encoding));
        }
        verbatim = !gzipped && damage == null && encoding == null;
    }

    /** Returns the first bytes and leaves them unread. It does not wait past a line's end, since a pipe may pause there. */
    private byte[] peek() throws IOException {
        byte[] head = new byte[HEAD];
        int length = 0;
        for (boolean lineEnded = false; length < HEAD && !lineEnded; ) {
            int count = in.read(head, length, HEAD - length);
            if (count < 0) {
                break;
            }
            for (int end = length + count; length < end; length++) {
                lineEnded |= ByteWindow.isLineBreak(head[length]);
            }
        }
        PushbackInputStream stream = new PushbackInputStream(in, HEAD) {
            @Override
            public int read(byte[] buffer, int offset, int wanted) throws IOException {
                return super.read(buffer, offset, pos < HEAD ? Math.min(wanted, HEAD - pos) : wanted);
            }
        };
        stream.unread(head, 0, length);
        in = stream;
        return Arrays.copyOf(head, length);
    }

    /** Java 17 looks for a further gzip member only if bytes are available, which a pipe denies at random moments. */
    private static InputStream neverExhausted(InputStream stream) {
        return new PushbackInputStream(stream) {
            @Override
            public int available() {
                return 1;
            }
        };
    }

    private static int magic(byte[] head) {
        return ByteBuffer.wrap(Arrays.copyOf(head, Integer.BYTES)).getInt();
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
