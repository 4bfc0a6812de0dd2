package io.github.plyglass.impl.format;

import io.github.plyglass.format.Epd;
import io.github.plyglass.format.EpdReader;
import io.github.plyglass.format.FormatException;
import java.io.IOException;
import java.util.Optional;

/** Reads a file of EPD records line by line. */
final class EpdLines implements EpdReader {
    private final TextLines lines;
    private final String name;
    private long line;

    EpdLines(TextSource source, String name) {
        this.lines = new TextLines(source, EpdParser.MAX_LENGTH, EpdParser.TOO_LONG);
        this.name = name;
    }

    @Override
    public Optional<Epd> next() throws IOException {
        for (Optional<String> text = nextLine(); text.isPresent(); text = nextLine()) {
            if (holdsRecord(text.get())) {
                line = lines.line();
                return Optional.of(EpdParser.parse(text.get(), name, line));
            }
        }
        return Optional.empty();
    }

    private Optional<String> nextLine() throws IOException {
        try {
            return lines.nextOf(name);
        } catch (FormatException e) {
            line = e.line();
            throw e;
        }
    }

    private static boolean holdsRecord(String line) {
        int first = 0;
        while (first < line.length() && EpdParser.isSpace(line.charAt(first))) {
            first++;
        }
        return first < line.length() && "#%;".indexOf(line.charAt(first)) < 0 && !line.startsWith("//", first);
    }

    @Override
    public long line() {
        return line;
    }

    @Override
    public void close() throws IOException {
        lines.close();
    }
}
