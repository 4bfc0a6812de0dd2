package io.github.plyglass.lab.data;

import io.github.plyglass.puzzles.Puzzle;
import io.github.plyglass.puzzles.PuzzleReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.CRC32;

/** Divides a file of puzzles into a half for tuning and one that is held out. A checksum of the FEN decides. */
public final class PuzzleHalves {
    private PuzzleHalves() {}

    public static List<Puzzle> read(Path file, boolean tuning) throws IOException {
        return PuzzleReader.readAll(file).stream()
                .filter(puzzle -> isForTuning(puzzle.game().initialPosition().fen()) == tuning)
                .toList();
    }

    private static boolean isForTuning(String fen) {
        CRC32 checksum = new CRC32();
        checksum.update(fen.getBytes(StandardCharsets.UTF_8));
        return checksum.getValue() % 2 == 0;
    }
}
