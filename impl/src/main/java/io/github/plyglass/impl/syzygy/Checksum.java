package io.github.plyglass.impl.syzygy;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;

/**
 * The checksum at the end of a file, which alone shows damage inside a block. Each 16 MB of the other bytes has a digest,
 * and the checksum is the hash of the digests.
 */
final class Checksum {
    private static final int CHUNK_BYTES = 16 << 20;
    private static final int DIGEST_BYTES = 32;

    /** More digests than fit into so many bytes are hashed as a chunk is. */
    private static final int SHORT_BYTES = 900;

    private Checksum() {}

    /** Throws if a file's checksum is wrong, or a {@link CancellationException} once the answer is no longer wanted. */
    static void verify(FileBytes file, BooleanSupplier isWanted) {
        long length = file.size() - Table.CHECKSUM_BYTES;
        long[] sum = of(file, length, isWanted);
        if (sum[0] != file.u64(length) || sum[1] != file.u64(length + Long.BYTES)) {
            throw new DamagedTableException("is damaged: its checksum is wrong");
        }
    }

    /** Returns the two words of the checksum of a file's first bytes. */
    static long[] of(FileBytes file, long length, BooleanSupplier isWanted) {
        int chunks = (int) ((length - 1) / CHUNK_BYTES + 1);
        ByteBuffer digests = ByteBuffer.allocate(chunks * DIGEST_BYTES).order(ByteOrder.LITTLE_ENDIAN);
        for (long start = 0; start < length; start += CHUNK_BYTES) {
            if (!isWanted.getAsBoolean()) {
                throw new CancellationException();
            }
            int bytes = (int) Math.min(CHUNK_BYTES, length - start);
            for (long word : CityHashCrc256.of(file.segment(start), FileBytes.offset(start), bytes)) {
                digests.putLong(word);
            }
        }
        if (digests.capacity() <= SHORT_BYTES) {
            return CityHash128.of(digests);
        }
        long[] digest = CityHashCrc256.of(digests, 0, digests.capacity());
        return new long[] {digest[2], digest[3]};
    }
}
