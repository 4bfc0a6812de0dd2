package io.github.plyglass.lab.data;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32;

/**
 * One of Lichess's puzzles.
 *
 * @param game a game of one move, which is the opponent's error
 * @param line the solution
 * @param rating 0 if the file gives none
 */
public record Puzzle(Game game, List<Move> line, List<String> themes, int rating) {
    /** Reads the half of a CSV file that is for tuning, or the other. A checksum of the FEN decides which is which. */
    public static List<Puzzle> read(Path file, boolean tuning) throws IOException {
        List<String> rows = Files.readAllLines(file);
        List<String> header = rows.isEmpty() ? List.of() : List.of(rows.get(0).split(","));
        if (!header.containsAll(List.of("FEN", "Moves", "Themes"))) {
            throw new IllegalArgumentException(file + " has no header with the columns FEN, Moves and Themes");
        }
        List<Puzzle> puzzles = new ArrayList<>();
        for (int i = 1; i < rows.size(); i++) {
            String[] cells = rows.get(i).split(",", -1);
            if (rows.get(i).isBlank()) {
                continue;
            } else if (cells.length != header.size()) {
                throw new IllegalArgumentException(
                        file + ", line " + (i + 1) + ": expected " + header.size() + " columns");
            }
            try {
                if (isForTuning(cells[header.indexOf("FEN")]) == tuning) {
                    puzzles.add(of(header, cells));
                }
            } catch (IllegalArgumentException e) {
                throw new IllegalArgumentException(file + ", line " + (i + 1) + ": " + e.getMessage(), e);
            }
        }
        return puzzles;
    }

    private static Puzzle of(List<String> header, String[] cells) {
        Game start = Game.from(Position.fromFen(cells[header.indexOf("FEN")]));
        List<Move> all =
                start.playAll(cells[header.indexOf("Moves")].split(" ")).moves();
        return new Puzzle(
                start.play(all.get(0)),
                all.subList(1, all.size()),
                List.of(cells[header.indexOf("Themes")].split(" ")),
                header.contains("Rating") ? Integer.parseInt(cells[header.indexOf("Rating")]) : 0);
    }

    private static boolean isForTuning(String fen) {
        CRC32 checksum = new CRC32();
        checksum.update(fen.getBytes(StandardCharsets.UTF_8));
        return checksum.getValue() % 2 == 0;
    }
}
