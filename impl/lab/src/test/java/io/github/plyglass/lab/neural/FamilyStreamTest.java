package io.github.plyglass.lab.neural;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Position;
import io.github.plyglass.impl.chess.StackBoard;
import io.github.plyglass.lab.LabTest;
import java.io.ByteArrayOutputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FamilyStreamTest {
    private static final String ENDING = "r3k3/1pp5/2n5/3pP3/8/2N5/P4P2/4K2R w Kq -";
    private static final int HEADER_BYTES = 8;

    @TempDir
    Path folder;

    /** Returns what a reader gets that closes the pipe after the first families. */
    private byte[] stream(String start, String weight, int seed) throws IOException, InterruptedException {
        Path file = Files.writeString(folder.resolve("starts.epd"), start);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        FilterOutputStream pipe = new FilterOutputStream(bytes) {
            @Override
            public void write(byte[] more, int from, int length) throws IOException {
                if (bytes.size() > HEADER_BYTES) {
                    throw new IOException("closed");
                }
                bytes.write(more, from, length);
            }
        };
        FamilyStream command = LabTest.parsed(new FamilyStream(), weight + file, "threads=1", "seed=" + seed);
        assertThat(command.writeUntilClosed(pipe)).hasMessage("closed");
        return bytes.toByteArray();
    }

    @Test
    void aSeedGivesTheSameFamiliesAndMostMembersCount() throws Exception {
        byte[] stream = stream(ENDING, "3:", 1);
        assertThat(stream)
                .startsWith("PLYFAMS\1".getBytes(StandardCharsets.US_ASCII))
                .hasSize(HEADER_BYTES + 280 * FamilyWriter.FAMILIES_PER_WRITE)
                .isEqualTo(stream(ENDING, "3:", 1))
                .isNotEqualTo(stream(ENDING, "3:", 2));
        int members = 0;
        for (int at = HEADER_BYTES; at < stream.length; at += FamilyWriter.FAMILY_BYTES) {
            members += Integer.bitCount(stream[at + FamilyWriter.FLAGS_OFFSET + 1] & 255);
        }
        assertThat(members).isGreaterThan(5 * FamilyWriter.FAMILIES_PER_WRITE);
    }

    @Test
    void aFamilyHasTheLayoutThatTheKernelsRead() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        FamilyWriter writer = new FamilyWriter(bytes);
        writer.put(1, board("7k/8/8/8/8/8/P7/1NBRQK2 b - -").top(), true);
        writer.put(2, board("7k/8/8/8/8/8/8/K6R b - -").top(), true);
        writer.put(3, board(ENDING).top(), false);
        for (int i = 0; i < FamilyWriter.FAMILIES_PER_WRITE; i++) {
            writer.endFamily();
        }

        ByteBuffer family = ByteBuffer.wrap(bytes.toByteArray()).order(ByteOrder.LITTLE_ENDIAN);
        int[] types = new int[9];
        for (int square = 0; square < types.length; square++) {
            for (int plane = 0; plane < 3; plane++) {
                types[square] |= (int) (family.getLong(32 + 8 * plane) >> square & 1) << plane;
            }
        }
        assertThat(types).containsExactly(0, 2, 3, 4, 5, 6, 0, 0, 1);
        assertThat(family.getLong(32 + 24)).as("Black's men").isEqualTo(1L << 63);
        assertThat(family.get(272)).as("Black to move").isEqualTo((byte) 0b110);
        assertThat(family.get(273)).as("quiet and no check").isEqualTo((byte) 0b10);
    }

    private static StackBoard board(String fen) {
        return new StackBoard(Game.from(Position.fromFen(fen)), 1);
    }

    @Test
    void startsThatGiveNoGamesEndTheRun() {
        assertThatThrownBy(() -> stream("7k/8/8/8/8/8/8/K7 w - -", "", 1))
                .hasMessageContaining("the start positions give no games");
    }

    @ParameterizedTest
    @ValueSource(strings = {"0:", "0.5:", "1000:"})
    void aBadWeightIsNamed(String weight) {
        assertThatThrownBy(() -> stream(ENDING, weight, 1)).hasMessageContainingAll("from 1 to 999", weight);
    }
}
