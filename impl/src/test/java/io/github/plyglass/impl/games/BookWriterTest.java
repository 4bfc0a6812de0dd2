package io.github.plyglass.impl.games;

import static io.github.plyglass.impl.games.Samples.games;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.plyglass.chess.Position;
import io.github.plyglass.format.PolyglotBook;
import io.github.plyglass.games.BookBuilder;
import io.github.plyglass.games.GameCollection;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BookWriterTest {
    private static final Position START = Position.start();
    private static final String CASTLES = "r3k3/1P6/8/8/8/8/8/4K2R w Kq - 0 1";
    private static final GameCollection GAMES = games(
            "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 1-0",
            "1. e4 c5 2. Nf3 d6 3. d4 cxd4 4. Nxd4 Nf6 1/2-1/2",
            "1. d4 d5 0-1",
            "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. c3 Nf6 *",
            "[FEN \"" + CASTLES + "\"] 1. O-O 1-0",
            "[FEN \"" + CASTLES + "\"] 1. bxa8=N *");

    @TempDir
    Path folder;

    private static List<String> moves(Path book, Position position) throws IOException {
        return PolyglotBook.open(book).entries(position).stream()
                .map(entry -> position.san(entry.move()) + " " + entry.weight())
                .toList();
    }

    @Test
    void aWinWeighsTwoAndADrawOne() throws IOException {
        Path file = folder.resolve("book.bin");
        try (BookBuilder book = BookBuilder.create()) {
            book.add(GAMES, 2).write(file, 1);
            assertThat(moves(file, START)).containsExactly("e4 4");
            assertThat(moves(file, START.play("d4"))).containsExactly("d5 2");
            assertThat(moves(file, START.play("e4").play("e5"))).isEmpty();
            assertThat(moves(file, Position.fromFen(CASTLES))).containsExactly("O-O 2", "bxa8=N 1");
            assertThat(book.write(file, 2)).isEqualTo(2);
            assertThat(book.write(file, 4)).isZero();
            assertThat(moves(file, START.play("e4"))).containsExactly("e5 1");
        }
    }

    @Test
    void countsThatWaitedInFilesGiveTheSameBook() throws IOException {
        try (BookBuilder large = BookBuilder.create();
                BookBuilder small = new BookWriter(16)) {
            large.add(GAMES, 40).add(GAMES, 3).write(folder.resolve("large"), 2);
            small.add(GAMES, 40).add(GAMES, 3).write(folder.resolve("small"), 2);
        }
        assertThat(folder.resolve("small")).hasSameBinaryContentAs(folder.resolve("large"));
    }

    @Test
    void greatWeightsKeepTheirProportions() throws IOException {
        Path file = folder.resolve("book.bin");
        try (BookBuilder book = BookBuilder.create()) {
            book.add(START, START.parseMove("e4"), 300_000, 0, 9)
                    .add(START, START.parseMove("d4"), 0, 200_000, 0)
                    .add(START, START.parseMove("a3"), 0, 1, 0)
                    .write(file, 1);
        }
        assertThat(moves(file, START)).containsExactly("e4 65535", "d4 21845", "a3 1");
    }
}
