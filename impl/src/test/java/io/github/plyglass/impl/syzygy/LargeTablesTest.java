package io.github.plyglass.impl.syzygy;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.plyglass.chess.Position;
import io.github.plyglass.eval.Tablebase;
import io.github.plyglass.eval.TablebaseFile;
import io.github.plyglass.eval.Wdl;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.Searcher;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class LargeTablesTest {
    private static final Position ROOK = Position.fromFen("4k3/8/8/8/8/8/8/R3K3 w - - 0 1");
    private static final String DAMAGED = "KRvK.rtbw is damaged: its checksum is wrong";

    /** Returns KRvK's results, padded to a size. */
    private static MemoryFile padded(int megabytes) {
        return TableWriter.sealed("KRvK.rtbw", Arrays.copyOf(TinyTables.FILES.get(2).bytes, (megabytes << 20) + 80));
    }

    private static Searcher searcher(Tablebase tables) {
        return Searcher.builder().hashMegabytes(1).tablebase(tables).build();
    }

    /** The values are those of CityHash 1.0.3 in C. */
    @ParameterizedTest
    @CsvSource({
        "1, b8c28f3030e7bda4bc03f14b6d22eda4",
        "2, 89366dc10800bc248e7389cb762ca9e3",
        "4, fc39396433e166cc6fd40794120cce04",
        "5, f4598b5ada9bb7582e432b0542b72c12",
        "16, 89ab0a19c1b51bc62812f763efd5ffa2",
        "28, 864576a97fe94457dc3f8b51c0e52fc8"
    })
    void hashesTheDigestsOfSeveralChunks(int chunks, String hash) {
        ByteBuffer digests = ByteBuffer.allocate(32 * chunks).order(ByteOrder.LITTLE_ENDIAN);
        for (int i = 0; digests.hasRemaining(); i++) {
            digests.put((byte) (i * i + 7 * i));
        }
        long[] words = CityHash128.of(digests);
        assertThat(String.format("%016x%016x", words[0], words[1])).isEqualTo(hash);
    }

    @ParameterizedTest
    @ValueSource(ints = {5 << 20, (16 << 20) + 7})
    void damageInAnyChunkIsFoundOnFirstUse(int place) {
        MemoryFile file = padded(16);
        assertThat(Tablebase.of(List.of(file)).wdl(ROOK)).contains(Wdl.WIN);
        file.bytes[place] ^= 1;
        Tablebase damaged = Tablebase.of(List.of(file));
        assertThat(damaged.wdl(ROOK)).isEmpty();
        assertThat(damaged.problems()).containsExactly(DAMAGED);
    }

    @Test
    void aTimedSearchGoesOnWithoutATableThatIsNotYetVerified() {
        MemoryFile file = padded(1);
        CompletableFuture<Thread> reader = new CompletableFuture<>();
        CompletableFuture<Boolean> diskIsReady = new CompletableFuture<>();
        Tablebase tables = Tablebase.of(List.of(new TablebaseFile() {
            @Override
            public String name() {
                return file.name();
            }

            @Override
            public long size() {
                return file.size();
            }

            @Override
            public ByteBuffer map(long offset, int length) {
                reader.complete(Thread.currentThread());
                diskIsReady.join();
                return file.map(offset, length);
            }
        }));
        try (Searcher searcher = searcher(tables)) {
            assertThat(searcher.search(ROOK, SearchLimits.moveTime(Duration.ofMillis(20)))
                            .tablebaseHits())
                    .hasValue(0);
            diskIsReady.complete(true);
            SearchLimits unhurried = SearchLimits.moveTime(Duration.ofHours(1)).withDepth(1);
            assertThat(searcher.search(ROOK, unhurried).tablebaseHits().orElseThrow())
                    .isPositive();
        }
        assertThat(reader.join().isAlive()).isFalse();
    }

    @Test
    void noSearchUsesADamagedTable() {
        MemoryFile file = padded(1);
        file.bytes[1 << 19] ^= 1;
        for (SearchLimits limits : List.of(SearchLimits.depth(2), SearchLimits.moveTime(Duration.ofHours(1)))) {
            Tablebase tables = Tablebase.of(List.of(file));
            try (Searcher searcher = searcher(tables)) {
                assertThat(searcher.search(ROOK, limits.withDepth(2)).tablebaseHits())
                        .hasValue(0);
            }
            assertThat(tables.problems()).containsExactly(DAMAGED);
        }
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "a mapped file cannot be deleted there")
    void verifyReadsEvenTheLargestFiles(@TempDir Path folder) throws IOException, InterruptedException {
        Path file = TinyTables.writeTo(folder).resolve("KRvK.rtbw");
        try (RandomAccessFile sparse = new RandomAccessFile(file.toFile(), "rw")) {
            sparse.setLength(LazyTable.MOST_VERIFIED_BYTES + 80);
        }
        try (Tablebase tables = Tablebase.open(folder)) {
            assertThat(tables.wdl(ROOK)).isPresent();
            List<Double> progress = new ArrayList<>();
            tables.verify(progress::add);
            assertThat(progress).hasSize(TinyTables.FILES.size()).isSorted().endsWith(1.0);
            assertThat(tables.problems()).singleElement().asString().endsWith(DAMAGED);
            assertThat(tables.wdl(ROOK)).isEmpty();
        }
    }
}
