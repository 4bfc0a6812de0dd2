package io.github.plyglass.impl.games;

import io.github.plyglass.impl.platform.Backports;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * An index that has been mapped and found whole. The file is a line that names its kind and version, the
 * {@linkplain BlockLayout blocks}, and a trailer: the PGN file's {@link FileStamp} (8, 8 and 4 bytes) and CRC-32 (4), and a
 * CRC-32 of the blocks' checksums and those fields (4).
 *
 * <p>The version must rise with any change to the layout, to {@link PositionKeys}, to the signatures or to how PGN is
 * read. An index holds nothing of a user's, so one of another version is simply written again.
 */
@SuppressWarnings("ByteBufferBackingArray") // those buffers come from BlockWriter.buffer
record IndexFile(List<IndexBlock> blocks, FileStamp pgn, int pgnChecksum) {
    private static final String KIND = "Plyglass index ";
    private static final byte[] HEADER = (KIND + "2\n").getBytes(StandardCharsets.US_ASCII);
    private static final int TRAILER_BYTES = 28;

    static Path of(Path pgn) {
        return pgn.resolveSibling(pgn.getFileName() + ".plyx");
    }

    /** Tells whether a file begins as an index does, of any version and however much of it is left. */
    static boolean isIndex(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return KIND.startsWith(new String(Backports.readNBytes(in, KIND.length()), StandardCharsets.US_ASCII));
        }
    }

    /** Returns null if the file is damaged or of another version. */
    static @Nullable IndexFile read(Path file) throws IOException {
        try (FileChannel channel = FileChannel.open(file)) {
            long end = channel.size() - TRAILER_BYTES;
            if (end < HEADER.length
                    || !Arrays.equals(read(channel, 0, HEADER.length).array(), HEADER)) {
                return null;
            }
            List<IndexBlock> blocks = new ArrayList<>();
            CRC32 chain = new CRC32();
            for (long at = HEADER.length; at < end; ) {
                ByteBuffer head = read(channel, at, BlockLayout.COUNTS);
                int length = head.getInt(0);
                if (length < BlockLayout.PLACES || length > end - at) {
                    return null;
                }
                ByteBuffer block = channel.map(FileChannel.MapMode.READ_ONLY, at, length);
                if (IndexBlock.checksum(block) != head.getInt(BlockLayout.CHECKSUM)) {
                    return null;
                }
                blocks.add(new IndexBlock(block.order(ByteOrder.LITTLE_ENDIAN)));
                chain.update(head.array());
                at += length;
            }
            ByteBuffer trailer = read(channel, end, TRAILER_BYTES);
            chain.update(trailer.array(), 0, TRAILER_BYTES - Integer.BYTES);
            FileStamp stamp = new FileStamp(trailer.getLong(0), trailer.getLong(8), trailer.getInt(16) != 0);
            return trailer.getInt(24) == (int) chain.getValue()
                    ? new IndexFile(blocks, stamp, trailer.getInt(20))
                    : null;
        }
    }

    private static ByteBuffer read(FileChannel channel, long at, int length) throws IOException {
        ByteBuffer bytes = BlockWriter.buffer(length);
        channel.read(bytes, at);
        return bytes;
    }

    /** Tells whether the PGN file still begins with the bytes that were indexed. */
    boolean describesStartOf(Path file, FileStamp now) throws IOException {
        return pgn.holdsFor(now) || now.size() >= pgn.size() && FileStamp.checksum(file, pgn.size()) == pgnChecksum;
    }

    /** Returns the blocks that still hold once the file has this size. What is appended may go on with the last game. */
    List<IndexBlock> blocksFor(long size) {
        return size == pgn.size() || blocks.isEmpty() ? blocks : blocks.subList(0, blocks.size() - 1);
    }

    /** Writes an index, block by block. */
    static final class Writer {
        private final OutputStream out;
        private final CRC32 chain = new CRC32();
        private final byte[] copy = new byte[1 << 16];

        Writer(OutputStream out) throws IOException {
            this.out = out;
            out.write(HEADER);
        }

        void write(ByteBuffer block) throws IOException {
            chain.update(Backports.range(block.duplicate(), 0, BlockLayout.COUNTS));
            while (block.hasRemaining()) {
                int length = Math.min(copy.length, block.remaining());
                block.get(copy, 0, length);
                out.write(copy, 0, length);
            }
        }

        void finish(FileStamp pgn, int pgnChecksum) throws IOException {
            ByteBuffer trailer = BlockWriter.buffer(TRAILER_BYTES);
            trailer.putLong(pgn.size())
                    .putLong(pgn.times())
                    .putInt(pgn.settled() ? 1 : 0)
                    .putInt(pgnChecksum);
            chain.update(trailer.array(), 0, trailer.position());
            out.write(trailer.putInt((int) chain.getValue()).array());
        }
    }
}
