package io.github.plyglass.impl.syzygy;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.SPARSE;
import static java.nio.file.StandardOpenOption.WRITE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.plyglass.chess.Position;
import io.github.plyglass.eval.Tablebase;
import io.github.plyglass.eval.Wdl;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "a mapped file can be neither cut nor deleted there")
class TableFilesTest {
    private static final Position ROOK = Position.fromFen("4k3/8/8/8/8/8/8/R3K3 w - - 0 1");
    private static final List<Position> POSITIONS = Stream.of("R7/8", "Q7/8", "8/P7", "8/3P4", "8/6P1", "8/1q6")
            .flatMap(ranks -> Stream.of(" w", " b").map(side -> "8/4k3/8/8/" + ranks + "/8/5K2" + side + " - - 9 9"))
            .map(Position::fromFen)
            .toList();

    @TempDir
    Path folder;

    @Test
    void opensSeveralFoldersAndSaysWhatIsWrongWithTheRest() throws IOException {
        Path all = TinyTables.writeTo(folder.resolve("all"));
        Path bad = Files.createDirectory(folder.resolve("bad"));
        Path cut = Files.write(bad.resolve("KRvK.rtbw"), new byte[100]);
        Path empty = Files.write(bad.resolve("KQvK.rtbw"), new byte[0]);
        Path missing = folder.resolve("missing");
        String path =
                String.join(File.pathSeparator, bad + " ", "" + missing, "\"" + all + "\"", "" + all, "" + cut, "");
        try (Tablebase tables = TableFolders.openPath(path)) {
            assertEquals(Optional.of(Wdl.WIN), tables.wdl(ROOK));
            assertEquals(TinyTables.open().files(), tables.files());
            assertEquals(
                    List.of(
                            "there is no folder " + missing,
                            cut + " is a file: name the folder that holds the tables",
                            empty + " is empty",
                            cut + " is incomplete: no Syzygy file has 100 bytes"),
                    tables.problems());
        }
        assertThrows(NoSuchFileException.class, () -> Tablebase.open(all, missing));
    }

    @Test
    void anInterruptDoesNotCostATable() throws IOException {
        try (Tablebase tables = Tablebase.open(TinyTables.writeTo(folder))) {
            Thread.currentThread().interrupt();
            Optional<Wdl> result = tables.wdl(ROOK);
            assertTrue(Thread.interrupted());
            assertEquals(Optional.of(Wdl.WIN), result);
        }
    }

    @Test
    void aFileThatIsCutWhileMappedIsGivenUp() throws IOException {
        try (Tablebase tables = Tablebase.open(TinyTables.writeTo(folder))) {
            assertTrue(tables.dtz(ROOK).isPresent());
            Path file = Files.write(folder.resolve("KRvK.rtbz"), new byte[0]);
            assertFalse(tables.dtz(ROOK).isPresent());
            assertEquals(List.of(file + " was cut or changed while it was in use"), tables.problems());
            assertEquals(Optional.of(Wdl.WIN), tables.wdl(ROOK));
        }
    }

    @Test
    void anyChangedByteOrCutIsRefusedByName() {
        Random random = new Random(1);
        byte[] whole = TinyTables.FILES.get(2).bytes;
        for (int trial = 0; trial < 200; trial++) {
            byte[] bytes = Arrays.copyOf(
                    whole, trial % 4 == 0 ? 16 + 16 * random.nextInt(whole.length / 16 - 1) : whole.length);
            bytes[random.nextInt(bytes.length)] ^= (byte) (1 + random.nextInt(255));
            Tablebase tables = Tablebase.of(List.of(new MemoryFile("KRvK.rtbw", bytes)));
            assertEquals(Optional.empty(), tables.wdl(ROOK));
            assertTrue(tables.problems().get(0).startsWith("KRvK.rtbw is "), tables.problems()::toString);
        }
    }

    /** The largest files go unchecked, so the reader must survive any bytes. A right checksum lets them through to it. */
    @Test
    void damageThatNoChecksumCatchesNeverThrows() {
        Random random = new Random(2);
        int refused = 0;
        int trials = Integer.getInteger("fuzz.trials", 300);
        for (int trial = 0; trial < trials; trial++) {
            List<MemoryFile> files = new ArrayList<>(TinyTables.FILES);
            MemoryFile victim = files.remove(random.nextInt(files.size()));
            byte[] bytes = victim.bytes.clone();
            int reach = Math.min(bytes.length, 16 << random.nextInt(14));
            for (int changes = 1 + random.nextInt(1 + reach / 16); changes > 0; changes--) {
                bytes[random.nextInt(reach)] = (byte) random.nextInt(256);
            }
            files.add(TableWriter.sealed(victim.name(), bytes));
            Tablebase tables = Tablebase.of(files);
            POSITIONS.forEach(tables::probe);
            tables.problems().forEach(problem -> assertTrue(problem.startsWith(victim.name()), problem));
            refused += tables.problems().size();
        }
        assertTrue(refused > trials / 4 && refused < trials, "refused " + refused);
    }

    /** The file is nearly all holes, so it takes no room. Its last block holds the values 1, 0, 1, 1. */
    @Test
    void readsPastFourGigabytesWithAnIndexOfSevenMen() throws IOException {
        long count = 1L << 38;
        int blocks = (1 << 26) + 5;
        long middle = count - (1 << 19);
        long blockLengths = 22 + 6 * (count >> 20);
        long lastBlock = (blockLengths + 2L * blocks + 63 & -64) + 64L * (blocks - 1);
        DiskFile file = new DiskFile(folder.resolve("large"));
        try (FileChannel out = FileChannel.open(file.path(), CREATE_NEW, WRITE, SPARSE)) {
            ByteBuffer header = bytes(0, 6, 20, 0, 0, 0, 0, 0, 1, 1, 0, 0, 2, 0, 0, 0xf0, 0xff, 1, 0xf0, 0xff);
            out.write(header.putInt(4, blocks), 2);
            out.write(bytes(0, 0, 0, 0, 0, 0).putInt(0, blocks - 1), blockLengths - 6);
            out.write(bytes(3, 0), blockLengths + 2L * (blocks - 1));
            out.write(bytes(0b1011_0000), lastBlock);
            out.write(bytes(0), lastBlock + 79);
        }
        FileBytes mapped = new FileBytes(file, file.size());
        HeaderReader header = new HeaderReader(mapped);
        header.skip(3);
        CompressedValues values = new CompressedValues(mapped, header, 0, count, false);
        values.locateSparseIndex(header);
        values.locateBlockLengths(header);
        values.locateBlocks(header);
        assertEquals(
                List.of(0, 1, 0, 1, 1),
                Stream.of(-1, 0, 1, 2, 3).map(i -> values.get(middle + i)).toList());
    }

    private static ByteBuffer bytes(int... values) {
        ByteBuffer buffer = ByteBuffer.allocate(values.length).order(ByteOrder.LITTLE_ENDIAN);
        Arrays.stream(values).forEach(value -> buffer.put((byte) value));
        return buffer.flip();
    }
}
