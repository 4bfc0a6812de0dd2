package io.github.plyglass.impl.format;

import io.github.plyglass.format.Epd;
import io.github.plyglass.format.EpdWriter;
import java.io.IOException;
import java.nio.file.Path;

/** Writes EPD records. */
final class EpdExport implements EpdWriter {
    @Override
    public void write(Epd record, Appendable out) throws IOException {
        out.append(record.toString()).append('\n');
    }

    @Override
    public void write(Iterable<Epd> records, Path file) throws IOException {
        try (TextFile out = TextFile.create(file)) {
            for (Epd record : records) {
                write(record, out.writer());
            }
            out.commit();
        }
    }

    @Override
    public void append(Epd record, Path file) throws IOException {
        PgnFileEdit.append(record + "\n", "\n", file);
    }
}
