package io.github.plyglass.lab.data;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.format.TextReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/**
 * One of Lichess's puzzles.
 *
 * @param game a game of one move, which is the opponent's error
 * @param line the solution
 * @param rating 0 if the file gives none
 */
public record Puzzle(Game game, List<Move> line, List<String> themes, int rating) {
    private static final Pattern DELIMITER = Pattern.compile("[,;\t|]");
    private static final Pattern EMPTY_ROW = Pattern.compile("[\\h,;|\"\\x1A]*");

    /** Reads the half of a CSV file that is for tuning, or the other. A checksum of the FEN decides which is which. */
    public static List<Puzzle> read(Path file, boolean tuning) throws IOException {
        List<Puzzle> puzzles = new ArrayList<>();
        try (TextReader lines = TextReader.from(Files.newInputStream(file))) {
            try {
                CSVFormat format = readHeader(lines);
                for (Optional<String> line = lines.next(); line.isPresent(); line = lines.next()) {
                    if (!EMPTY_ROW.matcher(line.get()).matches()) {
                        CSVRecord row = row(line.get(), format);
                        if (!row.isConsistent()) {
                            throw new IllegalArgumentException("expected " + format.getHeader().length + " columns");
                        } else if (isForTuning(row.get("FEN")) == tuning) {
                            puzzles.add(of(row));
                        }
                    }
                }
            } catch (IllegalArgumentException | UncheckedIOException e) {
                throw new IllegalArgumentException(file + ", line " + lines.line() + ": " + e.getMessage(), e);
            }
        }
        return puzzles;
    }

    /** Passes over any title, and returns the format that the header shows. */
    private static CSVFormat readHeader(TextReader lines) throws IOException {
        for (Optional<String> line = lines.next(); line.isPresent(); line = lines.next()) {
            Matcher delimiter = DELIMITER.matcher(line.get());
            if (delimiter.find()) {
                CSVFormat.Builder format = CSVFormat.DEFAULT
                        .builder()
                        .setDelimiter(delimiter.group())
                        .setTrim(true)
                        .setIgnoreHeaderCase(true)
                        .setAllowMissingColumnNames(true);
                String[] names = row(line.get(), format.get()).values();
                CSVRecord header = row(line.get(), format.setHeader(names).get());
                if (Stream.of("FEN", "Moves", "Themes").allMatch(header::isMapped)) {
                    return format.get();
                }
            }
        }
        throw new IllegalArgumentException("the file has no header with the columns FEN, Moves and Themes");
    }

    private static CSVRecord row(String line, CSVFormat format) throws IOException {
        return CSVParser.parse(line, format).getRecords().get(0);
    }

    private static Puzzle of(CSVRecord row) {
        Game start = Game.from(Position.fromFen(row.get("FEN")));
        List<Move> all = start.playAll(row.get("Moves").split("\\h+")).moves();
        String rating = row.isMapped("Rating") ? row.get("Rating").replaceFirst("\\.0$", "") : "";
        if (!rating.matches("\\d{0,4}")) {
            throw new IllegalArgumentException("a rating is a whole number, not '" + rating + "'");
        }
        return new Puzzle(
                start.play(all.get(0)),
                all.subList(1, all.size()),
                List.of(row.get("Themes").split("\\h+")),
                rating.isEmpty() ? 0 : Integer.parseInt(rating));
    }

    private static boolean isForTuning(String fen) {
        CRC32 checksum = new CRC32();
        checksum.update(fen.getBytes(StandardCharsets.UTF_8));
        return checksum.getValue() % 2 == 0;
    }
}
