package io.github.plyglass.impl.syzygy;

import static io.github.plyglass.impl.syzygy.DamagedTableException.require;

import io.github.plyglass.impl.chess.Pieces;
import io.github.plyglass.impl.chess.Placement;

/** The contents of one WDL or DTZ file. Immutable once it is created. The package's page gives the layout. */
final class Table {
    static final int CHECKSUM_BYTES = 16;
    static final long WDL_MAGIC = 0x5d23e871L;
    static final long DTZ_MAGIC = 0xa50c66d7L;

    /** What a DTZ file answers if it holds only the positions with the other side to move. */
    static final int OTHER_SIDE = -1;

    private final FileBytes bytes;
    private final long checksumEnd;
    private final boolean hasPawns;
    private final boolean isSymmetric;

    /** The number of sections for each file of the leading pawn. */
    private final int sides;

    /** These three are by section. A WDL file has no distances. */
    private final PositionIndex[] indices;

    private final CompressedValues[] values;
    private final DistanceCode[] distances;

    Table(Ending ending, boolean isDtz, FileBytes bytes) {
        this.bytes = bytes;
        checksumEnd = bytes.u64(bytes.size() - Long.BYTES);
        hasPawns = ending.sidesWithPawns() > 0;
        isSymmetric = ending.isSymmetric();
        sides = isDtz || isSymmetric ? 1 : 2;
        HeaderReader header = new HeaderReader(bytes);
        if (header.u32() != (isDtz ? DTZ_MAGIC : WDL_MAGIC)) {
            throw new DamagedTableException("is not a Syzygy " + (isDtz ? "DTZ" : "WDL") + " file");
        }
        int kind = header.u8();
        require(isDtz || (kind & 1) == sides - 1, "list of men");
        indices = readIndices(ending, header);

        int[] flags = new int[indices.length];
        values = new CompressedValues[indices.length];
        for (int i = 0; i < values.length; i++) {
            flags[i] = header.u8();
            values[i] = new CompressedValues(bytes, header, flags[i], indices[i].size(), isDtz);
        }
        distances = new DistanceCode[isDtz ? indices.length : 0];
        for (int i = 0; i < distances.length; i++) {
            distances[i] = new DistanceCode(header, flags[i]);
        }
        header.align(2);
        for (CompressedValues section : values) {
            section.locateSparseIndex(header);
        }
        for (CompressedValues section : values) {
            section.locateBlockLengths(header);
        }
        for (CompressedValues section : values) {
            section.locateBlocks(header);
        }
    }

    private PositionIndex[] readIndices(Ending ending, HeaderReader header) {
        int pawnFiles = hasPawns ? 4 : 1;
        PositionIndex[] read = new PositionIndex[pawnFiles * sides];
        for (int file = 0; file < pawnFiles; file++) {
            int leadingDigits = header.u8();
            int pawnDigits = ending.sidesWithPawns() == 2 ? header.u8() : 0;
            long list = header.skip(ending.men());
            for (int side = 0; side < sides; side++) {
                int shift = 4 * side;
                int[] men = new int[ending.men()];
                for (int i = 0; i < men.length; i++) {
                    men[i] = bytes.u8(list + i) >> shift & 15;
                }
                PositionIndex index =
                        new PositionIndex(ending, men, file, leadingDigits >> shift & 15, pawnDigits >> shift & 15);
                read[file * sides + side] = index;
                require(!hasPawns || index.leadingKind() == read[0].leadingKind(), "list of men");
            }
        }
        header.align(2);
        return read;
    }

    /**
     * Returns what the file holds for a position: the result plus 2, or the plies before the zeroing move.
     *
     * @param mover 0 if the side to move is the one that the file names first, and otherwise 1
     * @param result the position's result, which only a DTZ file needs
     */
    int lookUp(Placement men, int mover, int result) {
        long firstSide = mover == 0 ? men.own() : men.enemy();
        int section = mover & sides - 1;
        long index;
        if (hasPawns) {
            int flip = (men.side() ^ mover) == Pieces.WHITE ? 0 : PositionIndex.FLIP_RANKS;
            int leader = SquareCodes.leadingPawn(indices[0].leaders(men, firstSide), flip);
            section += SquareCodes.fileFromEdge(leader) * sides;
            index = indices[section].ofPawns(men, firstSide, flip, leader);
        } else {
            index = indices[section].ofPieces(men, firstSide);
        }
        if (distances.length == 0) {
            int value = values[section].get(index);
            require(value <= Prober.WIN - Prober.LOSS, "values");
            return value;
        }
        return isSymmetric || distances[section].sideToMove() == mover
                ? distances[section].plies(values[section].get(index), result)
                : OTHER_SIDE;
    }

    /** Tells whether the file still ends as it did, which it does not if it was cut or overwritten while mapped. */
    boolean isUnchanged() {
        return bytes.u64(bytes.size() - Long.BYTES) == checksumEnd;
    }
}
