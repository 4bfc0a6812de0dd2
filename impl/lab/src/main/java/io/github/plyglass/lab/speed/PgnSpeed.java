package io.github.plyglass.lab.speed;

import io.github.plyglass.format.FormatException;
import io.github.plyglass.format.PgnEntry;
import io.github.plyglass.format.PgnReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** Reads a PGN file on one thread, and says how long that took. */
@Command(name = "pgn", description = "Measure how fast a PGN file is read.")
public final class PgnSpeed implements Callable<Integer> {
    enum Part {
        GAMES,
        MOVES,
        TAGS
    }

    @Parameters(index = "0", paramLabel = "FILE", description = "A PGN file.")
    @SuppressWarnings("NullAway.Init")
    Path file;

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "PART",
            description = "How much of each game to read: games, moves or tags.")
    Part part = Part.GAMES;

    @Override
    public Integer call() throws IOException {
        long began = System.nanoTime();
        long games = 0;
        long bad = 0;
        long items = 0;
        try (PgnReader reader = PgnReader.open(file)) {
            for (PgnEntry entry : reader) {
                try {
                    items += switch (part) {
                        case GAMES -> entry.game().end().ply();
                        case MOVES -> entry.moves().size();
                        case TAGS -> entry.tags().size();
                    };
                    games++;
                } catch (FormatException e) {
                    System.err.println(e.getMessage());
                    bad++;
                }
            }
        }
        double seconds = (System.nanoTime() - began) / 1e9;
        String unit = part == Part.TAGS ? "tags" : "plies";
        System.out.printf(Locale.ROOT, "%,d games, %,d bad, %,d %s in %.2f s%n", games, bad, items, unit, seconds);
        return 0;
    }
}
