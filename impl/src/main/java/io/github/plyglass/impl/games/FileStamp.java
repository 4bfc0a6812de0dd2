package io.github.plyglass.impl.games;

import io.github.plyglass.impl.chess.Zobrist;
import io.github.plyglass.impl.platform.Backports;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.concurrent.TimeUnit;
import java.util.zip.CRC32;

/**
 * What the file system says of a file, by which a change is noticed without reading it.
 *
 * @param times a hash of the times at which it was last changed
 * @param settled whether those are old enough that a further change would alter them, since file clocks tick coarsely
 */
record FileStamp(long size, long times, boolean settled) {
    private static final long FINE_TICK_MILLIS = 20;
    private static final long COARSE_TICK_MILLIS = 2_000;

    static FileStamp of(Path file) throws IOException {
        long now = System.currentTimeMillis();
        BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
        FileTime modified = attributes.lastModifiedTime();
        // A program can set the time of modification back, but not this one.
        FileTime changed = file.getFileSystem().supportedFileAttributeViews().contains("unix")
                ? (FileTime) Files.getAttribute(file, "unix:ctime")
                : modified;
        long tick = changed.to(TimeUnit.MICROSECONDS) % 1_000_000 == 0 ? COARSE_TICK_MILLIS : FINE_TICK_MILLIS;
        long times = Zobrist.mix(modified.to(TimeUnit.NANOSECONDS)) + changed.to(TimeUnit.NANOSECONDS);
        return new FileStamp(attributes.size(), times, Math.abs(now - changed.toMillis()) > tick);
    }

    boolean looksLike(FileStamp later) {
        return size == later.size && times == later.times;
    }

    /** Tells whether the file has certainly not changed between this stamp and a later one. */
    boolean holdsFor(FileStamp later) {
        return settled && looksLike(later);
    }

    /** Returns the CRC-32 of a file's first bytes. */
    static int checksum(Path file, long length) throws IOException {
        CRC32 crc = new CRC32();
        ByteBuffer buffer = ByteBuffer.allocate(1 << 18);
        try (FileChannel channel = FileChannel.open(file)) {
            for (long left = length; left > 0; left -= buffer.position()) {
                Backports.range(buffer, 0, (int) Math.min(left, buffer.capacity()));
                if (channel.read(buffer) < 0) {
                    throw IndexedText.changed(file);
                }
                crc.update(buffer.array(), 0, buffer.position());
            }
        }
        return (int) crc.getValue();
    }
}
