package io.github.plyglass.impl.format;

import io.github.plyglass.format.FormatException;
import io.github.plyglass.format.TextReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Optional;

/** Cuts a text into lines of a limited length. */
final class TextLines implements TextReader {
    private final TextSource source;
    private final int longest;
    private final String tooLong;
    private final byte[] buffer = new byte[1 << 13];
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private int position;
    private int limit;
    private long line;
    private boolean afterCarriageReturn;
    private boolean inRefusedLine;
    private boolean finished;

    /** A line of more than {@code longest} bytes is refused with the message {@code tooLong}. */
    TextLines(TextSource source, int longest, String tooLong) {
        this.source = source;
        this.longest = longest;
        this.tooLong = tooLong;
    }

    @Override
    public Optional<String> next() throws IOException {
        bytes.reset();
        while (!finished && fill()) {
            position += afterCarriageReturn && buffer[position] == '\n' ? 1 : 0;
            afterCarriageReturn = false;
            int start = position;
            while (position < limit && !ByteWindow.isLineBreak(buffer[position])) {
                position++;
            }
            bytes.write(buffer, start, inRefusedLine ? 0 : position - start);
            if (bytes.size() > longest) {
                inRefusedLine = true;
                throw new FormatException(tooLong, ++line, 1, "");
            } else if (position < limit) {
                afterCarriageReturn = buffer[position++] == '\r';
                if (!inRefusedLine) {
                    return takeLine();
                }
                inRefusedLine = false;
            }
        }
        String damage = finished ? null : source.damage();
        finished = true;
        if (damage != null) {
            throw new FormatException(damage, ++line, 1, "");
        }
        return bytes.size() == 0 ? Optional.empty() : takeLine();
    }

    /** As {@link #next()}, with the file and the line in the message of an error. */
    Optional<String> nextOf(String file) throws IOException {
        try {
            return next();
        } catch (FormatException e) {
            throw Faults.at(file, line, 1, "", String.valueOf(e.getMessage()), null);
        }
    }

    private boolean fill() throws IOException {
        while (position == limit) {
            int count = source.read(buffer, 0, buffer.length);
            if (count < 0) {
                return false;
            }
            position = 0;
            limit = count;
        }
        return true;
    }

    private Optional<String> takeLine() {
        line++;
        String text = Encodings.decode(bytes.toByteArray(), 0, bytes.size());
        return Optional.of(text.startsWith(Encodings.BYTE_ORDER_MARK) ? text.substring(1) : text);
    }

    @Override
    public long line() {
        return line;
    }

    @Override
    public void close() throws IOException {
        source.close();
    }
}
