package io.github.plyglass.impl.format;

import io.github.plyglass.impl.io.AtomicFile;
import java.io.BufferedWriter;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Set;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;

/** An {@link AtomicFile} of UTF-8, gzipped if its name says so. */
public final class TextFile implements Closeable {
    private static final Set<String> ARCHIVES =
            Set.of("zip", "zst", "zstd", "bz2", "xz", "7z", "lz4", "rar", "tar", "tgz");

    private final AtomicFile file;
    private final @Nullable GZIPOutputStream gzip;
    private final Writer writer;

    private TextFile(AtomicFile file, boolean gzipped) throws IOException {
        this.file = file;
        this.gzip = gzipped ? new GZIPOutputStream(file.stream(), 1 << 16) : null;
        this.writer =
                gzip == null ? file.writer() : new BufferedWriter(new OutputStreamWriter(gzip, StandardCharsets.UTF_8));
    }

    /** Begins a file. */
    public static TextFile create(Path path) throws IOException {
        requireTextName(path, true);
        return new TextFile(AtomicFile.create(path), extension(path).equals("gz"));
    }

    /**
     * Refuses a name that promises a book or an archive, which other programs would then fail to open.
     *
     * @param gzips whether the caller packs a file that is named {@code .gz}
     */
    public static void requireTextName(Path path, boolean gzips) {
        String extension = extension(path);
        if (extension.equals("bin")) {
            throw new IllegalArgumentException(
                    path + " is named as a Polyglot book is, but would hold text; choose another name");
        } else if (ARCHIVES.contains(extension) || extension.equals("gz") && !gzips) {
            throw new IllegalArgumentException("cannot pack " + path + " as its name says; leave out ." + extension
                    + (gzips ? ", or end the name in .gz" : ""));
        }
    }

    private static String extension(Path path) {
        String name = path.toString().toLowerCase(Locale.ROOT);
        return name.indexOf('.') < 0 ? "" : name.substring(name.lastIndexOf('.') + 1);
    }

    /** Adds UTF-8, more quickly than the writer does. That must have been flushed. */
    void write(byte[] text) throws IOException {
        (gzip == null ? file.stream() : gzip).write(text);
    }

    /** Returns the writer of the text. Do not close it. */
    public Writer writer() {
        return writer;
    }

    /** Puts the text in the file's place. */
    public void commit() throws IOException {
        writer.flush();
        if (gzip != null) {
            gzip.finish();
        }
        file.commit();
    }

    /** Discards the text unless it was committed. */
    @Override
    public void close() throws IOException {
        file.close();
    }
}
