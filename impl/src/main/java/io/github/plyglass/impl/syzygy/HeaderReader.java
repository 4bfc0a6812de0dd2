package io.github.plyglass.impl.syzygy;

/** Walks through a file from its start, and never into its checksum. */
final class HeaderReader {
    private final FileBytes bytes;
    private long address;

    HeaderReader(FileBytes bytes) {
        this.bytes = bytes;
    }

    /** Steps over some bytes, and returns the address of the first. */
    long skip(long length) {
        if (length > bytes.size() - Table.CHECKSUM_BYTES - address) {
            throw new DamagedTableException("is shorter than its header says: it was cut or is damaged");
        }
        address += length;
        return address - length;
    }

    /** Steps on to the next multiple of a power of two. */
    void align(int multiple) {
        skip(-address & multiple - 1);
    }

    int u8() {
        return bytes.u8(skip(1));
    }

    int u16() {
        return bytes.u16(skip(2));
    }

    long u32() {
        return bytes.u32(skip(4));
    }
}
