package io.github.plyglass.lab.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.plyglass.chess.Game;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StartsTest {
    private static final String ENDING = "7k/8/8/8/8/8/8/KR6 w - -";
    private static final String GAME = "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 *";
    private static final String AFTER_GAME = Game.start()
            .playAll("e4", "e5", "Nf3", "Nc6", "Bb5", "a6")
            .position()
            .fen();

    @TempDir
    Path folder;

    private static List<String> fens(Path file) throws IOException {
        Starts starts = Starts.read(List.of(file.toString()));
        SplittableRandom random = new SplittableRandom(1);
        return Stream.generate(() -> starts.pick(random).fen())
                .limit(50)
                .distinct()
                .toList();
    }

    @Test
    void aGameGivesItsPositionsFromMoveFour() throws IOException {
        assertThat(fens(Files.writeString(folder.resolve("games.PGN"), GAME))).containsExactly(AFTER_GAME);
    }

    @Test
    void commentsAndCountersArePassedOverInAnyEncoding() throws IOException {
        Path file = folder.resolve("starts.epd");
        Files.writeString(file, "# endings\r\n" + ENDING + " 40 90\r\n", StandardCharsets.UTF_16);
        assertThat(fens(file)).containsExactly(ENDING + " 0 1");
    }

    @Test
    void everyEntryOfAZipIsReadAndAShortZipIsNamed() throws IOException {
        Path file = folder.resolve("books.zip");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
            zip.putNextEntry(new ZipEntry("books/"));
            zip.putNextEntry(new ZipEntry("books/a.epd"));
            zip.write(ENDING.getBytes(StandardCharsets.UTF_8));
            zip.putNextEntry(new ZipEntry("books/b.pgn"));
            zip.write(GAME.getBytes(StandardCharsets.UTF_8));
        }
        assertThat(fens(file)).containsExactlyInAnyOrder(ENDING + " 0 1", AFTER_GAME);

        Files.write(file, Arrays.copyOf(Files.readAllBytes(file), 100));
        assertThatThrownBy(() -> fens(file)).hasMessageContaining("books.zip is damaged or cut short");
    }

    @Test
    void tooManyMenAreRefusedAtOnce() throws IOException {
        Path file = Files.writeString(
                folder.resolve("men.epd"), ENDING + "\nrnbqkbnr/pppppppp/8/8/8/N7/PPPPPPPP/RNBQKBNR w - -");
        assertThatThrownBy(() -> Starts.read(List.of(file.toString()))).hasMessageContaining("men.epd, line 2: ");
    }

    @Test
    void aFileWithoutPositionsIsNamed() throws IOException {
        Path file = Files.writeString(folder.resolve("short.pgn"), "1. e4 *");
        assertThatThrownBy(() -> fens(file)).hasMessageContaining("short.pgn has no start positions");
    }
}
