package io.github.plyglass.lab.data;

import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.regex.Pattern;
import java.util.zip.ZipInputStream;

/** The positions from which training games begin. */
public final class Starts {
    private static final int MOST_RANDOM_PLIES = 2;
    private static final int FEN_FIELDS = 4;
    private static final Pattern SPACES = Pattern.compile("\\s+");

    private final List<String> records;

    public Starts(List<String> records) {
        if (records.isEmpty()) {
            throw new IllegalArgumentException("there are no start positions");
        }
        this.records = records;
    }

    /** Reads EPD files, each plain or as the only entry of a zip. */
    public static Starts read(List<String> files) throws IOException {
        List<String> records = new ArrayList<>();
        for (String file : files) {
            try (InputStream raw = Files.newInputStream(Path.of(file))) {
                InputStream in = raw;
                if (file.endsWith(".zip")) {
                    ZipInputStream zip = new ZipInputStream(raw);
                    if (zip.getNextEntry() == null) {
                        throw new IOException(file + " is no zip file, or is empty");
                    }
                    in = zip;
                }
                addRecords(new BufferedReader(new InputStreamReader(in, StandardCharsets.UTF_8)), file, records);
            }
        }
        return new Starts(records);
    }

    /** Checks each record now, so that a bad one cannot end a long run. Only the text is kept, which is smaller. */
    private static void addRecords(BufferedReader lines, String file, List<String> records) throws IOException {
        String line;
        for (int number = 1; (line = lines.readLine()) != null; number++) {
            String text = line.replace("\uFEFF", "").strip();
            if (!text.isEmpty()) {
                try {
                    parse(text);
                } catch (IllegalArgumentException e) {
                    throw new IOException(file + ", line " + number + ": " + e.getMessage(), e);
                }
                records.add(text);
            }
        }
    }

    private static Position parse(String epd) {
        String[] fields = SPACES.split(epd, FEN_FIELDS + 1);
        return Position.fromFen(String.join(" ", Arrays.copyOf(fields, Math.min(FEN_FIELDS, fields.length))));
    }

    /** Draws one of the positions as it is. */
    public Position pick(SplittableRandom random) {
        return parse(records.get(random.nextInt(records.size())));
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
