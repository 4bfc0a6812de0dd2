package io.github.plyglass.impl.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.plyglass.chess.Position;
import io.github.plyglass.format.PolyglotBook;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BookFileTest {
    private static final Position POSITION = Position.fromFen("4k3/1P6/8/8/8/8/8/4K2R w K - 0 1");

    @TempDir
    Path folder;

    /** Castling, a promotion to a knight, a move of weight 0 and an illegal one, between other keys. */
    private static byte[] entries() {
        ByteBuffer bytes = ByteBuffer.allocate(6 * 16).putLong(1).putLong(0);
        for (int[] entry : new int[][] {{0407, 1}, {016171, 3}, {0717, 0}, {0477, 9}}) {
            bytes.putLong(POSITION.polyglotKey())
                    .putShort((short) entry[0])
                    .putShort((short) entry[1])
                    .putInt(7);
        }
        return bytes.putLong(-1).array();
    }

    @Test
    void legalEntriesComeHeaviestFirstFromReadAndMappedBooks() throws IOException {
        for (long padding : new long[] {0, 17 << 20}) {
            Path path = folder.resolve(padding + ".bin");
            try (RandomAccessFile file = new RandomAccessFile(path.toFile(), "rw")) {
                file.seek(padding);
                file.write(entries());
            }
            assertThat(PolyglotBook.open(path).entries(POSITION))
                    .extracting(entry -> POSITION.san(entry.move()) + " " + entry.weight() + " " + entry.learn())
                    .containsExactly("b8=N 3 7", "O-O 1 7", "Rh2 0 7");
        }
    }

    @Test
    void choiceFollowsTheWeights() throws IOException {
        PolyglotBook book = PolyglotBook.open(Files.write(folder.resolve("a.bin"), entries()));
        List<String> chosen = LongStream.range(0, 2_000)
                .mapToObj(seed -> POSITION.san(book.choose(POSITION, seed).orElseThrow()))
                .toList();
        assertThat(chosen).containsOnly("b8=N", "O-O").filteredOn("O-O"::equals).hasSizeBetween(440, 560);
        assertThat(book.choose(Position.start(), 1)).isEmpty();
    }

    @Test
    void otherFilesAreRefused() throws IOException {
        Path odd = Files.writeString(folder.resolve("odd.bin"), "1. e4");
        Path unsorted = Files.writeString(folder.resolve("text.bin"), "z".repeat(16) + "a".repeat(16));
        assertThatThrownBy(() -> PolyglotBook.open(odd)).hasMessageContaining("odd.bin is not a Polyglot book");
        assertThatThrownBy(() -> PolyglotBook.open(unsorted)).hasMessageContaining("not in order");
    }
}
