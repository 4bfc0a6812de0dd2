package io.github.plyglass.impl.format;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStreamWriter;
import java.io.Reader;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;

/** A reader as a stream of UTF-8, for the scanners, which work on bytes. */
final class Utf8Stream extends InputStream {
    private final Reader reader;
    private final char[] chars = new char[8192];
    private final ByteArrayOutputStream encoded = new ByteArrayOutputStream();
    private final Writer encoder = new OutputStreamWriter(encoded, StandardCharsets.UTF_8);
    private ByteBuffer bytes = ByteBuffer.allocate(0);

    Utf8Stream(Reader reader) {
        this.reader = reader;
    }

    @Override
    public int read() throws IOException {
        return fill() ? bytes.get() & 0xFF : -1;
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
        if (!fill()) {
            return -1;
        }
        int count = Math.min(length, bytes.remaining());
        bytes.get(buffer, offset, count);
        return count;
    }

    @Override
    public int available() throws IOException {
        return bytes.hasRemaining() || reader.ready() ? 1 : 0;
    }

    private boolean fill() throws IOException {
        while (!bytes.hasRemaining()) {
            int count = reader.read(chars);
            if (count < 0) {
                return false;
            }
            encoder.write(chars, 0, count);
            encoder.flush();
            bytes = ByteBuffer.wrap(encoded.toByteArray());
            encoded.reset();
        }
        return true;
    }

    @Override
    public void close() throws IOException {
        reader.close();
    }
}
