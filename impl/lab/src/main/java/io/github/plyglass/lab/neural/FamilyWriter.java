package io.github.plyglass.lab.neural;

import io.github.plyglass.impl.chess.Pieces;
import io.github.plyglass.impl.chess.State;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;

/** Writes families for the GPU trainer, as {@code family.cuh} defines them. Each thread has its own, on one stream. */
final class FamilyWriter {
    static final int MEMBERS = 8;
    static final int BOARD_BYTES = 4 * Long.BYTES;

    /** After the boards and the room for their scores: a byte of the sides to move, and one of the members that count. */
    static final int FLAGS_OFFSET = MEMBERS * (BOARD_BYTES + Short.BYTES);

    static final int FAMILY_BYTES = FLAGS_OFFSET + Long.BYTES;
    static final int FAMILIES_PER_WRITE = 512;

    private final OutputStream out;
    private final ByteBuffer buffer =
            ByteBuffer.allocate(FAMILIES_PER_WRITE * FAMILY_BYTES).order(ByteOrder.LITTLE_ENDIAN);
    private int flags;

    FamilyWriter(OutputStream out) {
        this.out = out;
    }

    /** Begins a stream. The last byte is the format's version. */
    static void writeHeader(OutputStream out) throws IOException {
        out.write("PLYFAMS\1".getBytes(StandardCharsets.US_ASCII));
    }

    /** Sets a member of the present family, of which 0 is the parent. It is learnt only if it is quiet and no check. */
    void put(int member, State state, boolean isQuiet) {
        int at = buffer.position() + member * BOARD_BYTES;
        buffer.putLong(at, state.pawns() | state.diagonalSliders());
        buffer.putLong(at + 8, state.knights() | state.bishops() | state.kings());
        buffer.putLong(at + 16, state.straightSliders() | state.kings());
        buffer.putLong(at + 24, state.ofSide(Pieces.BLACK));
        int counts = isQuiet && !state.inCheck() ? 1 : 0;
        flags |= state.side() << member | counts << (MEMBERS + member);
    }

    void endFamily() throws IOException {
        buffer.position(buffer.position() + FLAGS_OFFSET).putLong(flags);
        flags = 0;
        if (!buffer.hasRemaining()) {
            synchronized (out) {
                out.write(buffer.array());
            }
            buffer.clear();
        }
    }
}
