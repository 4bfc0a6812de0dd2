package io.github.plyglass.shell.games;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;

/** The PGN files of a zip archive, one after another, with a line break between them. */
final class ZippedGames extends InputStream {
    private final ZipInputStream zip;
    private boolean ended;

    ZippedGames(InputStream archive) throws IOException {
        // Only the ends of the names matter, and every name can be read in this charset.
        zip = new ZipInputStream(archive, StandardCharsets.ISO_8859_1);
        if (!nextFile()) {
            throw new IOException("it has no file whose name ends in .pgn");
        }
    }

    private boolean nextFile() throws IOException {
        for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
            // macOS adds a file named ._NAME for each real one.
            if (entry.getName().matches("(?is)(.*/)?(?!\\._)[^/]*\\.pgn")) {
                return true;
            }
        }
        ended = true;
        return false;
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
        int count = ended ? -1 : zip.read(buffer, offset, length);
        if (count >= 0 || ended || !nextFile()) {
            return count;
        }
        buffer[offset] = '\n';
        return 1;
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
    }

    @Override
    public void close() throws IOException {
        zip.close();
    }
}
