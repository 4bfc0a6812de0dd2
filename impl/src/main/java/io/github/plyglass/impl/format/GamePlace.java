package io.github.plyglass.impl.format;

import io.github.plyglass.format.PgnEntry;
import io.github.plyglass.format.PgnReader;
import java.io.IOException;
import java.io.InputStream;

/** Where a game stands in its file: all that is needed to read it again, or to read on from it. */
public record GamePlace(long number, long offset, int length, long line, long column) {
    /** Where a file begins. */
    public static final GamePlace FIRST = new GamePlace(1, 0, 0, 1, 1);

    public static GamePlace of(PgnEntry entry) {
        return ((GameText) entry).place();
    }

    /** Tells whether {@link #entry} can make an entry again: whether it is its own bytes, and no text around them. */
    public static boolean suffices(PgnEntry entry) {
        return ((GameText) entry).isOnlyItsBytes();
    }

    /** Returns the game that has these bytes. */
    public PgnEntry entry(String file, byte[] bytes) {
        return GameText.of(file, number, offset, line, column, bytes);
    }

    /** Returns a reader whose first game is this one, given the whole file. */
    public PgnReader reader(String file, InputStream bytes) throws IOException {
        TextSource source = new TextSource(bytes, null);
        try {
            source.skip(offset);
        } catch (IOException e) {
            source.close();
            throw e;
        }
        return new PgnSplitter(source, file, this);
    }

    /** Tells whether offsets count the file's own bytes, which they do not if it is packed or in UTF-16. */
    public static boolean countsBytesOf(InputStream file) throws IOException {
        TextSource source = new TextSource(file, null);
        source.read(new byte[1], 0, 1);
        return source.isVerbatim();
    }
}
