package io.github.plyglass.lab.data;

import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.format.Epd;
import io.github.plyglass.format.EpdReader;
import io.github.plyglass.format.FormatException;
import io.github.plyglass.format.PgnEntry;
import io.github.plyglass.format.PgnReader;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipInputStream;

/** The positions from which training games begin. */
public final class Starts {
    private static final int MOST_RANDOM_PLIES = 2;
    private static final int FIRST_PLY = 6;
    private static final Pattern PGN_NAME = Pattern.compile("\\.pgn(\\.gz)?$", Pattern.CASE_INSENSITIVE);

    private final List<String> records;

    /** Takes FENs. */
    public Starts(List<String> records) {
        if (records.isEmpty()) {
            throw new IllegalArgumentException("there are no start positions");
        }
        this.records = records;
    }

    /** Reads EPD and PGN files, each plain, gzipped or zipped. A game gives each of its positions from move 4 on. */
    public static Starts read(List<String> files) throws IOException {
        List<String> records = new ArrayList<>();
        for (String file : files) {
            int before = records.size();
            if (Files.isDirectory(Path.of(file))) {
                throw new IOException(file + " is a folder, not a file");
            }
            try (InputStream in = Files.newInputStream(Path.of(file))) {
                if (file.toLowerCase(Locale.ROOT).endsWith(".zip")) {
                    addZip(new ZipInputStream(in), file, records);
                } else {
                    add(in, file, records);
                }
            }
            if (records.size() == before) {
                throw new IOException(file + " has no start positions");
            }
        }
        return new Starts(records);
    }

    private static void addZip(ZipInputStream zip, String file, List<String> records) throws IOException {
        try {
            ZipEntry entry = zip.getNextEntry();
            if (entry == null) {
                throw new IOException(file + " is no zip file, or is empty");
            }
            for (; entry != null; entry = zip.getNextEntry()) {
                if (!entry.isDirectory() && !entry.getName().startsWith("__MACOSX/")) {
                    add(new ByteArrayInputStream(zip.readAllBytes()), file + ": " + entry.getName(), records);
                }
            }
        } catch (ZipException | EOFException e) {
            throw new IOException(file + " is damaged or cut short", e);
        }
    }

    /** Checks each record now, so that a bad one cannot end a long run. Only the text is kept, which is smaller. */
    private static void add(InputStream in, String name, List<String> records) throws IOException {
        if (PGN_NAME.matcher(name).find()) {
            try (PgnReader games = PgnReader.from(in, name)) {
                games.forEach(game -> addGame(game, name, records));
            }
        } else {
            try (EpdReader reader = EpdReader.from(in, name)) {
                for (Optional<Epd> record = reader.next(); record.isPresent(); record = reader.next()) {
                    records.add(checked(withoutCounters(record.get().position().fen()), name, reader.line()));
                }
            }
        }
    }

    private static void addGame(PgnEntry game, String name, List<String> records) {
        Position position = game.initialPosition();
        checked(position.fen(), name, game.line());
        int plies = 0;
        for (Move move : game.moves()) {
            position = position.play(move);
            if (++plies >= FIRST_PLY) {
                records.add(position.fen());
            }
        }
    }

    /** The readers accept material that no game can reach, and the trainers have no room for it. */
    private static String checked(String fen, String name, long line) {
        try {
            Position.fromFen(fen);
            return fen;
        } catch (IllegalArgumentException e) {
            throw new FormatException(name + ", line " + line + ": " + e.getMessage());
        }
    }

    /** A book's counters could put a start near the 50-move rule. */
    private static String withoutCounters(String fen) {
        return fen.substring(0, fen.lastIndexOf(' ', fen.lastIndexOf(' ') - 1));
    }

    /** Draws one of the positions as it is. */
    public Position pick(SplittableRandom random) {
        return Position.fromFen(records.get(random.nextInt(records.size())));
    }

    /** Draws a start. A random move or two brings the material imbalances that level openings lack. */
    public Position draw(SplittableRandom random) {
        Position position = pick(random);
        for (int ply = random.nextInt(MOST_RANDOM_PLIES + 1);
                ply > 0 && !position.legalMoves().isEmpty();
                ply--) {
            List<Move> moves = position.legalMoves();
            position = position.play(moves.get(random.nextInt(moves.size())));
        }
        return position;
    }
}
