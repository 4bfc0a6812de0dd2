package io.github.plyglass.shell.protocol;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;

/** Gives a reader at most one line at a time, so that what follows a script's {@code uci} is left for the protocol. */
public final class LineByLineInput extends FilterInputStream {
    public LineByLineInput(InputStream in) {
        super(in);
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
        int count = 0;
        while (count < length) {
            int next = in.read();
            if (next < 0) {
                return count == 0 ? -1 : count;
            }
            buffer[offset + count++] = (byte) next;
            if (next == '\n' || in.available() == 0) {
                break;
            }
        }
        return count;
    }
}
