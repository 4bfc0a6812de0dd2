package io.github.plyglass.impl.syzygy;

import static io.github.plyglass.impl.syzygy.DamagedTableException.require;

import org.jspecify.annotations.Nullable;

/** The values of one section, by index. Its three parts lie apart in the file, and are located after it is created. */
final class CompressedValues {
    private static final int ALL_ALIKE = 0x80;
    private static final int SPARSE_ENTRY_BYTES = 6;

    private final FileBytes bytes;

    /** Null if all values are alike. */
    private final @Nullable SymbolCode code;

    private int onlyValue;
    private int blockBits;
    private int spanBits;
    private long spans;
    private long blocks;
    private long lengthEntries;

    private long sparseIndex;
    private long blockLengths;
    private long firstBlock;

    /** Reads the description that follows a section's flags. */
    CompressedValues(FileBytes bytes, HeaderReader header, int flags, long count, boolean isDtz) {
        this.bytes = bytes;
        if ((flags & ALL_ALIKE) != 0) {
            int stored = header.u8();
            onlyValue = isDtz ? 0 : stored;
            code = null;
            return;
        }
        blockBits = header.u8();
        spanBits = header.u8();
        require(blockBits >= 3 && blockBits < Integer.numberOfTrailingZeros(FileBytes.OVERLAP), "block size");
        require(spanBits >= 1 && spanBits <= 32, "block index");
        spans = (count - 1 >>> spanBits) + 1;
        int spareEntries = header.u8();
        blocks = header.u32();
        lengthEntries = blocks + spareEntries;
        code = new SymbolCode(header);
    }

    void locateSparseIndex(HeaderReader header) {
        sparseIndex = header.skip(spans * SPARSE_ENTRY_BYTES);
    }

    void locateBlockLengths(HeaderReader header) {
        blockLengths = header.skip(2 * lengthEntries);
    }

    void locateBlocks(HeaderReader header) {
        header.align(64);
        firstBlock = header.skip(blocks << blockBits);
    }

    int get(long index) {
        if (code == null) {
            return onlyValue;
        }
        // Start from the value in the middle of the index's span, and walk to the block that holds the wanted one.
        long entry = sparseIndex + (index >>> spanBits) * SPARSE_ENTRY_BYTES;
        long block = bytes.u32(entry);
        long before = bytes.u16(entry + 4) + (index & (1L << spanBits) - 1) - (1L << spanBits - 1);
        while (before < 0) {
            before += valuesIn(--block);
        }
        for (int length; before >= (length = valuesIn(block)); block++) {
            before -= length;
        }
        require(block < blocks, "block index");
        long address = firstBlock + (block << blockBits);
        return code.valueInBlock(bytes.segment(address), FileBytes.offset(address), 1 << blockBits, (int) before);
    }

    private int valuesIn(long block) {
        require(block >= 0 && block < lengthEntries, "block index");
        return bytes.u16(blockLengths + 2 * block) + 1;
    }
}
