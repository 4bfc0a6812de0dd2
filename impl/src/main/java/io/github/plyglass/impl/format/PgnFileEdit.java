package io.github.plyglass.impl.format;

import io.github.plyglass.format.PgnEntry;
import io.github.plyglass.impl.io.AtomicFile;
import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Reader;
import java.io.Writer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipException;

/**
 * Adds a game to a PGN file, or replaces one, and copies all other bytes as they are. The new game takes the file's line
 * ends and its encoding. A file that is not UTF-16 or UTF-32 is copied as Latin-1, in which a byte is a character.
 */
final class PgnFileEdit implements Closeable {
    private static final int HEAD = 4096;
    private static final int BUFFER = 1 << 16;

    private static final Charset WINDOWS = Charset.forName("windows-1252");

    private final Path path;
    private final boolean gzipped;
    private final FileTime modified;
    private final Charset charset;
    private final boolean crlf;
    private final Reader in;
    private final AtomicFile file;
    private final OutputStream bytesOut;
    private final Writer out;

    private PgnFileEdit(Path path, InputStream raw) throws IOException {
        this.path = path;
        modified = Files.getLastModifiedTime(path);
        gzipped = head(raw).startsWith("\u001f\u008b");
        InputStream bytes = gzipped ? new BufferedInputStream(new GZIPInputStream(raw, BUFFER)) : raw;
        String head = head(bytes);
        charset = charsetOf(head);
        if (charset.equals(StandardCharsets.ISO_8859_1)
                && head.substring(0, Math.min(64, head.length())).contains("\0")) {
            throw new IOException(path + " is not text, or is packed with something other than gzip; unpack it first");
        }
        crlf = head.replace("\0", "").contains("\r\n");
        in = new BufferedReader(new InputStreamReader(bytes, charset.newDecoder()), BUFFER);
        file = AtomicFile.create(path);
        bytesOut = gzipped ? new GZIPOutputStream(file.stream(), BUFFER) : file.stream();
        out = new BufferedWriter(new OutputStreamWriter(bytesOut, charset), BUFFER);
    }

    private static String head(InputStream in) throws IOException {
        byte[] head = new byte[HEAD];
        in.mark(HEAD);
        int length = Math.max(0, in.read(head));
        in.reset();
        return new String(head, 0, length, StandardCharsets.ISO_8859_1);
    }

    /** The byte order is named, so that a byte order mark is copied as a character. */
    private static Charset charsetOf(String head) {
        Charset wide =
                Encodings.wide(head.substring(0, Math.min(16, head.length())).getBytes(StandardCharsets.ISO_8859_1));
        if (wide == null) {
            return StandardCharsets.ISO_8859_1;
        }
        return wide.name().endsWith("E") ? wide : Charset.forName(wide.name() + (head.charAt(0) == 0xFF ? "LE" : "BE"));
    }

    /** Adds a text, after as much of a separator as the file does not end with. */
    static void append(String text, String separator, Path path) throws IOException {
        if (!Files.isRegularFile(path) || Files.size(path) == 0) {
            try (TextFile file = TextFile.create(path)) {
                file.writer().write(text);
                file.commit();
            }
            return;
        }
        try (InputStream raw = new BufferedInputStream(Files.newInputStream(path));
                PgnFileEdit edit = new PgnFileEdit(path, raw)) {
            String end = edit.copyTheRest().replace("\r\n", "\n");
            edit.write((end.endsWith(separator) ? "" : end.endsWith("\n") ? "\n" : separator) + text);
            edit.commit();
        } catch (EOFException | ZipException e) {
            throw damaged(path, e);
        }
    }

    private static IOException damaged(Path path, IOException cause) {
        return new IOException(path + " is damaged or cut short, and is left as it is", cause);
    }

    static void replace(GameText old, String game, Path path) throws IOException {
        try (InputStream raw = new BufferedInputStream(Files.newInputStream(path));
                PgnFileEdit edit = new PgnFileEdit(path, raw)) {
            edit.copyUpTo(old);
            // A tag must not join the line on which the game before ends.
            edit.write((old.column() > 1 && old.number() > 1 ? "\n" : "") + game.strip());
            edit.copyTheRest();
            edit.commit();
        } catch (EOFException | ZipException e) {
            throw damaged(path, e);
        }
    }

    /** Copies what stands before a game, and skips the game. */
    private void copyUpTo(GameText game) throws IOException {
        String wanted = isWide() ? game.text() : new String(game.bytes(), charset);
        char[] buffer = new char[BUFFER];
        char previous = 0;
        for (long line = 1; line < game.line(); ) {
            in.mark(BUFFER);
            int count = in.read(buffer);
            if (count < 0) {
                throw changed(game);
            }
            int used = 0;
            while (used < count && line < game.line()) {
                char c = buffer[used++];
                line += c == '\r' || (c == '\n' && previous != '\r') ? 1 : 0;
                previous = c;
            }
            out.write(buffer, 0, used);
            if (used < count) {
                in.reset();
                in.read(buffer, 0, used);
            }
        }
        StringBuilder text = new StringBuilder();
        // Columns count characters, of which each has up to four bytes; a byte order mark and a line feed may come too.
        long longest = wanted.length() + 4 * game.column() + 4;
        int start = -1;
        while (start < 0 || !isAtColumn(text.substring(0, start), game) || text.indexOf(wanted, start) != start) {
            if (text.length() > longest || wanted.isEmpty()) {
                throw changed(game);
            }
            start = text.append((char) next(game)).length() - wanted.length();
        }
        out.append(text, 0, start);
    }

    /** One line may hold the same short game twice. */
    private static boolean isAtColumn(String before, GameText game) {
        return before.length() >= game.column() - 1;
    }

    private int next(PgnEntry game) throws IOException {
        int c = in.read();
        if (c < 0) {
            throw changed(game);
        }
        return c;
    }

    private IOException changed(PgnEntry game) {
        return new IOException(path + " has changed: game " + game.number() + " is no longer where it was read");
    }

    /** Returns the last few characters. */
    private String copyTheRest() throws IOException {
        char[] buffer = new char[BUFFER];
        String end = "";
        for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
            out.write(buffer, 0, count);
            end = count >= 4 ? new String(buffer, count - 4, 4) : end + new String(buffer, 0, count);
        }
        return end;
    }

    private boolean isWide() {
        return !charset.equals(StandardCharsets.ISO_8859_1);
    }

    private void write(String game) throws IOException {
        String text = crlf ? game.replace("\n", "\r\n") : game;
        out.write(isWide() ? text : new String(text.getBytes(narrowCharsetFor(text)), charset));
    }

    /** Other programs read a whole file in one encoding. So only a text that Windows-1252 cannot hold makes such a file mixed. */
    private Charset narrowCharsetFor(String text) throws IOException {
        boolean isAscii = StandardCharsets.US_ASCII.newEncoder().canEncode(text);
        return !isAscii && readsBackFromWindows(text) && !isUtf8() ? WINDOWS : StandardCharsets.UTF_8;
    }

    /** Each tag and comment is decoded by itself, and a few pairs of letters would then be taken for UTF-8. */
    private static boolean readsBackFromWindows(String text) {
        return Arrays.stream(text.split("[\"{}]")).allMatch(part -> {
            byte[] bytes = part.getBytes(WINDOWS);
            return Encodings.decode(bytes, 0, bytes.length).equals(part);
        });
    }

    private boolean isUtf8() throws IOException {
        try (InputStream raw = Files.newInputStream(path);
                Reader text = new InputStreamReader(
                        gzipped ? new GZIPInputStream(raw, BUFFER) : raw, StandardCharsets.UTF_8.newDecoder())) {
            text.skip(Long.MAX_VALUE);
            return true;
        } catch (CharacterCodingException e) {
            return false;
        }
    }

    private void commit() throws IOException {
        out.flush();
        if (bytesOut instanceof GZIPOutputStream gzip) {
            gzip.finish();
        }
        in.close();
        if (!Files.getLastModifiedTime(path).equals(modified)) {
            throw new IOException(path + " was changed by another program meanwhile, and is left as that wrote it");
        }
        file.commit();
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
