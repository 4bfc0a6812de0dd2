package io.github.plyglass.impl;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.plyglass.chess.Geometry;
import io.github.plyglass.chess.Position;
import io.github.plyglass.format.OpeningNames;
import io.github.plyglass.format.PolyglotBook;
import io.github.plyglass.games.GameCollection;
import io.github.plyglass.games.Repertoire;
import io.github.plyglass.search.Breakpoint;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PrintedFormsTest {
    @Test
    void valuesSayWhatTheyAre() {
        assertThat(Geometry.of(Position.start()))
                .hasToString("geometry of " + Position.start().fen());
        assertThat(OpeningNames.builtIn().toString()).matches("\\d+ opening names");
        assertThat(Breakpoint.move("Nf3")).hasToString("breakpoint on Nf3");
    }

    @Test
    void aBookNamesItsFile(@TempDir Path folder) throws IOException {
        short e2e4 = 12 << 6 | 28;
        ByteBuffer entry = ByteBuffer.allocate(16)
                .putLong(Position.start().polyglotKey())
                .putShort(e2e4)
                .putShort((short) 7);
        Path file = Files.write(folder.resolve("one.bin"), entry.array());
        PolyglotBook book = PolyglotBook.open(file);
        assertThat(book).hasToString("Polyglot book " + file + " (1 entry)");
        assertThat(book.entries(Position.start())).hasToString("[e2e4 (weight 7)]");
    }

    @Test
    void aRepertoireGivesItsSize(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("lines.pgn"), "1. e4 e5 *");
        assertThat(Repertoire.of(GameCollection.of(file))).hasToString("repertoire of 3 positions");
    }
}
