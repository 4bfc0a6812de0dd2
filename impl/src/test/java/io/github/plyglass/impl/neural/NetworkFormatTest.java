package io.github.plyglass.impl.neural;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.plyglass.chess.Position;
import io.github.plyglass.eval.Network;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NetworkFormatTest {
    private final Layers layers = Networks.random(3, 128, 2);
    private final byte[] bytes = NetworkFormat.write(layers);

    private static void assertRefused(byte[] file, String fault) {
        assertThatThrownBy(() -> NetworkFormat.readPacked(new ByteArrayInputStream(file), "mine.net", true))
                .hasMessageContaining(fault);
        assertThatThrownBy(() -> NetworkFormat.read(new ByteArrayInputStream(file), "mine.net"))
                .isInstanceOf(IOException.class)
                .hasMessageStartingWith("mine.net ")
                .hasMessageContaining(fault);
    }

    private byte[] with(int index, int value) {
        byte[] changed = bytes.clone();
        changed[index] = (byte) value;
        return changed;
    }

    @Test
    void aFileReadsBackAsItWasWritten(@TempDir Path folder) throws IOException {
        Network network = Network.read(Files.write(folder.resolve("mine.net"), bytes));
        Position position = Position.start().play("e4");

        assertThat(network.newEvaluator().score(position).value()).isEqualTo(Networks.score(layers, position));
        assertThat(network.toString()).endsWith("mine.net (768 -> 128 x 2 -> 1 of 2)");
        assertThatThrownBy(() -> Network.read(folder.resolve("none.net"))).isInstanceOf(NoSuchFileException.class);
        assertThatThrownBy(() -> Network.read(folder)).hasMessageContaining("is a folder");
    }

    /** Users' files must open in every later release, so this number may never change. */
    @Test
    void versionOneKeepsItsBytes() {
        CRC32 crc = new CRC32();
        crc.update(bytes, 0, bytes.length - 4);
        assertThat(bytes)
                .hasSize(28 + 2 * 4 + 2 * 128 * (1 + 768 + 4) + 4)
                .startsWith('P', 'L', 'Y', 'G', 'L', 'N', 'E', 'T', 1, 0, 0, 0);
        assertThat(crc.getValue()).isEqualTo(3478361598L);
    }

    @Test
    void versionTwoKeepsItsBytesAndItsScores(@TempDir Path folder) throws IOException {
        Layers zoned = Networks.random(3, 128, 2, KingZones.EIGHT);
        byte[] file = NetworkFormat.write(zoned);
        CRC32 crc = new CRC32();
        crc.update(file, 0, file.length - 4);
        assertThat(file)
                .hasSize(bytes.length + 32 + 8 * 768 * 128)
                .startsWith('P', 'L', 'Y', 'G', 'L', 'N', 'E', 'T', 2);
        assertThat(crc.getValue()).isEqualTo(2376879280L);

        Network network = Network.read(Files.write(folder.resolve("mine.net"), file));
        Position position = Position.fromFen("r1bq1r2/pp3ppk/2n1p3/3pP3/3P4/2N5/PP3PPP/1K1R1B1R b - - 0 1");
        assertThat(network.newEvaluator().score(position).value()).isEqualTo(Networks.score(zoned, position));
        assertThat(network.toString()).endsWith("mine.net (768 x 8 -> 128 x 2 -> 1 of 2)");
        assertThat(NetworkFormat.write(NetworkFormat.read(new ByteArrayInputStream(file), "mine.net")))
                .isEqualTo(file);
    }

    @Test
    void eachFaultInTheZonesIsNamed() {
        Layers zoned = Networks.random(3, 128, 2, KingZones.EIGHT);
        byte[] file = NetworkFormat.write(zoned);
        assertRefused(Arrays.copyOf(file, 40), "ends inside its header");
        assertRefused(Arrays.copyOf(file, file.length - 999), "is cut short");
        file[file.length - 9] ^= 1;
        assertRefused(file, "checksum");
        file[30] = 32;
        assertRefused(file, "puts a king in zone 32");
        Arrays.fill(file, 28, 60, (byte) 0);
        assertRefused(file, "more than one king zone");

        zoned.rows[1][0] = Layers.LARGEST_WEIGHT;
        zoned.zoneChanges[7][128] = 1;
        assertRefused(NetworkFormat.write(zoned), "could overflow");
    }

    @Test
    void theBuiltInNetworkPassesEveryCheckAndIsShared() throws IOException {
        try (InputStream in = LoadedNetwork.class.getResourceAsStream("plyglass.net")) {
            assertThat(NetworkFormat.write(NetworkFormat.read(in, "built in"))).hasSizeLessThanOrEqualTo(15_000_000);
        }
        assertThat(Network.builtIn()).isSameAs(Network.builtIn());
    }

    @Test
    void eachFaultIsNamed() {
        assertRefused(new byte[0], "is not a Plyglass network");
        assertRefused(with(0, 'X'), "is not a Plyglass network");
        assertRefused(Arrays.copyOf(bytes, 12), "ends inside its header");
        assertRefused(Arrays.copyOf(bytes, 5000), "has 5000 of " + bytes.length + " bytes");
        assertRefused(Arrays.copyOf(bytes, bytes.length + 1), "is longer than");
        assertRefused(with(8, 3), "format version 3");
        assertRefused(with(13, 4), "has 1024 inputs");
        assertRefused(with(19, 0x7f), "a width of 2130706560");
        assertRefused(with(20, 0), "and 0 outputs");
        assertRefused(with(999, bytes[999] ^ 1), "checksum");
    }

    @Test
    void weightsThatCouldOverflowAreRefused() {
        layers.rows[700][5] = -Layers.LARGEST_WEIGHT - 1;
        assertRefused(NetworkFormat.write(layers), "could overflow");
        layers.rows[700][5] = 0;
        layers.outputWeights[3][0] = Layers.LARGEST_OUTPUT_WEIGHT + 1;
        assertRefused(NetworkFormat.write(layers), "could overflow");
        layers.outputWeights[3][0] = 0;
        layers.outputBiases[1] = Integer.MIN_VALUE;
        assertRefused(NetworkFormat.write(layers), "could overflow");
    }

    @Test
    void noChangedBitGoesUnnoticed() {
        Random random = new Random(4);
        for (int i = 0; i < 100; i++) {
            int index = i < 40 ? i : random.nextInt(bytes.length);
            assertRefused(with(index, bytes[index] ^ 1 << random.nextInt(8)), "");
        }
    }
}
