package io.github.plyglass.impl.io;

import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.zip.CRC32;

/**
 * The file in which a long job keeps its finished work. The job locks it, reads it through, and then appends to it.
 *
 * <p>The file only grows, so a kill or a full disk can tear nothing but its last entry. Reading ends before a torn
 * entry, and the next append overwrites it. An entry is a line of text, or a record: its length and CRC-32 as two
 * big-endian ints, and then its bytes.
 *
 * <p>An appended entry outlives the process at once, and is forced to the disk about once a second. A log that was
 * created here and never got an entry is deleted when it is closed. Not thread-safe.
 */
public final class ResumableLog implements Closeable {
    private static final long SYNC_NANOS = 1_000_000_000;
    private static final int RECORD_HEADER_BYTES = 2 * Integer.BYTES;
    private static final int LONGEST_LINE = 4 << 20;

    private final Path path;
    private final LockedFile locked;
    private final RandomAccessFile file;
    private final byte[] block = new byte[1 << 16];

    /** The part of the block that has not been read yet. */
    private ByteBuffer buffer = ByteBuffer.allocate(0);

    /** Where the last whole entry that was read or appended ends. */
    private long end;

    private boolean isAtEnd;
    private boolean isDamaged;
    private boolean hasAppended;
    private boolean isClosed;
    private long lastSync = System.nanoTime();

    private ResumableLog(Path path, LockedFile locked) {
        this.path = path;
        this.locked = locked;
        this.file = locked.file;
    }

    /**
     * Opens or creates a log, at its start.
     *
     * @param refusal what to say after the file's name if another job is using it
     */
    public static ResumableLog open(Path path, String refusal) throws IOException {
        return new ResumableLog(path, LockedFile.open(path, refusal));
    }

    public Path path() {
        return path;
    }

    /**
     * Tells whether the file is of the kind that begins with these bytes: it holds them, or it ends within them because
     * a kill tore its header. Reading then starts from the beginning.
     */
    public boolean isOfKind(byte[] mark) throws IOException {
        rewind();
        byte[] found = take(mark.length);
        rewind();
        return Arrays.equals(found, Arrays.copyOf(mark, found.length));
    }

    /** Goes back to the start, to read again. */
    public void rewind() throws IOException {
        file.seek(0);
        buffer = ByteBuffer.allocate(0);
        end = 0;
        isAtEnd = false;
        isDamaged = false;
    }

    /** Returns the next line in UTF-8, without its ending or a byte order mark; empty if no whole line follows. */
    public Optional<String> readLine() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        for (long length = 1; !isAtEnd && fill(); length++) {
            byte next = buffer.get();
            if (next == '\n') {
                end += length;
                String line = new String(bytes.toByteArray(), StandardCharsets.UTF_8);
                return Optional.of(line.substring(
                        line.startsWith("\uFEFF") ? 1 : 0, line.length() - (line.endsWith("\r") ? 1 : 0)));
            } else if (bytes.size() < LONGEST_LINE) {
                bytes.write(next);
            }
        }
        isAtEnd = true;
        return Optional.empty();
    }

    /** Returns the next record; empty if no whole and sound one follows. */
    public Optional<byte[]> readRecord() throws IOException {
        long room = file.length() - end - RECORD_HEADER_BYTES;
        if (!isAtEnd && room > 0) {
            ByteBuffer header = ByteBuffer.wrap(take(RECORD_HEADER_BYTES));
            int length = header.getInt();
            // A power cut can leave zeros, which would pass for an empty record.
            if (length > 0 && length <= room) {
                byte[] body = take(length);
                if (checksum(body) == header.getInt()) {
                    end += RECORD_HEADER_BYTES + length;
                    return Optional.of(body);
                }
                isDamaged = length < room;
            }
        }
        isAtEnd = true;
        return Optional.empty();
    }

    /** Tells whether reading ended at a record that has a wrong checksum and is not the last, which no kill causes. */
    public boolean isDamaged() {
        return isDamaged;
    }

    /** Returns so many bytes, or fewer where the file ends. They count as whole, so an append goes after them. */
    public byte[] readBytes(int count) throws IOException {
        byte[] bytes = isAtEnd ? new byte[0] : take(count);
        end += bytes.length;
        isAtEnd |= bytes.length < count;
        return bytes;
    }

    private byte[] take(int count) throws IOException {
        byte[] bytes = new byte[count];
        int taken = 0;
        while (taken < count && fill()) {
            int part = Math.min(count - taken, buffer.remaining());
            buffer.get(bytes, taken, part);
            taken += part;
        }
        return taken == count ? bytes : Arrays.copyOf(bytes, taken);
    }

    private boolean fill() throws IOException {
        if (!buffer.hasRemaining()) {
            buffer = ByteBuffer.wrap(block, 0, Math.max(0, file.read(block)));
        }
        return buffer.hasRemaining();
    }

    /** Empties the log, and writes a header that does not count as an entry. */
    public void restart(byte[] header) throws IOException {
        end = 0;
        isAtEnd = true;
        write(header);
    }

    /** Appends text in UTF-8. A line needs its line feed. */
    public void append(String text) throws IOException {
        append(text.getBytes(StandardCharsets.UTF_8));
    }

    /** Appends bytes after the last whole entry. The log must have been read to its end. */
    public void append(byte[] bytes) throws IOException {
        if (!isAtEnd) {
            throw new IllegalStateException(path + " has entries that have not been read");
        }
        write(bytes);
        hasAppended = true;
    }

    /** Returns the bytes to append for a record with this body, which may not be empty. */
    public static byte[] asRecord(byte[] body) {
        return ByteBuffer.allocate(RECORD_HEADER_BYTES + body.length)
                .putInt(body.length)
                .putInt(checksum(body))
                .put(body)
                .array();
    }

    private void write(byte[] bytes) throws IOException {
        try {
            file.setLength(end);
            file.seek(end);
            file.write(bytes);
            end += bytes.length;
            if (System.nanoTime() - lastSync > SYNC_NANOS) {
                file.getFD().sync();
                lastSync = System.nanoTime();
            }
        } catch (IOException e) {
            throw FileErrors.cannotWrite(path, e);
        }
    }

    private static int checksum(byte[] bytes) {
        CRC32 crc = new CRC32();
        crc.update(bytes);
        return (int) crc.getValue();
    }

    /** Closes the log and deletes its file, once the job no longer needs it. */
    public void delete() throws IOException {
        isClosed = true;
        locked.close();
        Files.deleteIfExists(path);
    }

    @Override
    public void close() throws IOException {
        if (isClosed) {
            return;
        } else if (locked.isNew && !hasAppended) {
            delete();
            return;
        }
        isClosed = true;
        try (locked) {
            file.getFD().sync();
        }
    }
}
