package io.github.plyglass.impl.syzygy;

import io.github.plyglass.impl.chess.Pieces;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Writes Syzygy files for the tests. Every section lists the men alike, and has the leading group as its first digit. */
final class TableWriter {
    static final int IN_PLIES = 12;

    private TableWriter() {}

    /** Returns an ending's men in an order that the format allows: pawns, then lone men, then the rest. */
    static int[] men(Ending ending) {
        Comparator<Integer> order =
                Comparator.comparingInt(kind -> (kind & 7) == Pieces.PAWN ? 0 : ending.count(kind / 8, kind & 7));
        return IntStream.of(6, 14, 1, 9, 2, 3, 4, 5, 10, 11, 12, 13)
                .boxed()
                .sorted(order)
                .flatMapToInt(kind -> IntStream.generate(() -> kind).limit(ending.count(kind / 8, kind & 7)))
                .toArray();
    }

    static PositionIndex index(Ending ending, int pawnFile) {
        return new PositionIndex(ending, men(ending), pawnFile, 0, 1);
    }

    /** Writes a file whose sections have these values. With 16-bit maps, a value's distance is {@code map[value]}. */
    static MemoryFile compressed(String name, int flags, List<int[]> values, int... map) {
        ByteBuffer out = start(name);
        List<SectionWriter> sections = values.stream().map(SectionWriter::new).toList();
        sections.forEach(section -> section.writeDescription(out.put((byte) (flags | (map.length > 0 ? 18 : 0)))));
        for (int list = 0; list < 4 * sections.size() && map.length > 0; list++) {
            out.putShort((short) map.length);
            Arrays.stream(map).forEach(distance -> out.putShort((short) distance));
        }
        sections.forEach(section -> section.writeSparseIndex(out));
        sections.forEach(section -> section.writeBlockLengths(out));
        sections.forEach(section -> section.writeBlocks(out));
        return finish(name, out);
    }

    /** Writes a WDL file in which the result depends only on the side to move: the first side's, then the second's. */
    static MemoryFile uniform(String ending, int... results) {
        ByteBuffer out = start(ending + ".rtbw");
        for (int file = 0; file < (ending.contains("P") ? 4 : 1); file++) {
            Arrays.stream(results).forEach(result -> out.put((byte) 0x80).put((byte) (result + 2)));
        }
        return finish(ending + ".rtbw", out);
    }

    private static ByteBuffer start(String name) {
        Ending ending = Ending.named(name.substring(0, name.indexOf('.')));
        ByteBuffer out = ByteBuffer.allocate(1 << 18).order(ByteOrder.LITTLE_ENDIAN);
        out.putInt((int) (name.endsWith("z") ? Table.DTZ_MAGIC : Table.WDL_MAGIC));
        out.put((byte) ((ending.isSymmetric() ? 0 : 1) | (ending.sidesWithPawns() > 0 ? 2 : 0)));
        for (int file = 0; file < (ending.sidesWithPawns() > 0 ? 4 : 1); file++) {
            out.put((byte) 0);
            if (ending.sidesWithPawns() == 2) {
                out.put((byte) 0x11);
            }
            Arrays.stream(men(ending)).forEach(kind -> out.put((byte) (kind * 0x11)));
        }
        align(out, 2);
        return out;
    }

    private static MemoryFile finish(String name, ByteBuffer out) {
        align(out, 64);
        byte[] bytes = new byte[out.position() + Table.CHECKSUM_BYTES];
        out.rewind().get(bytes);
        return sealed(name, bytes);
    }

    /** Puts the right checksum into a file's last bytes. */
    static MemoryFile sealed(String name, byte[] bytes) {
        ByteBuffer file = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        int length = bytes.length - Table.CHECKSUM_BYTES;
        MemoryFile sealed = new MemoryFile(name, bytes);
        try {
            long[] sum = Checksum.of(new FileBytes(sealed, bytes.length), length, () -> true);
            file.putLong(length, sum[0]).putLong(length + 8, sum[1]);
            return sealed;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static void align(ByteBuffer out, int multiple) {
        out.position(out.position() + multiple - 1 & -multiple);
    }
}
