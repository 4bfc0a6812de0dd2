package io.github.plyglass.impl.match;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.format.Epd;
import io.github.plyglass.format.EpdReader;
import io.github.plyglass.format.PgnEntry;
import io.github.plyglass.format.PgnReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;

/** Reads openings from PGN or EPD. A bad record is an error, since skipping it would shift all later pairs. */
final class OpeningFile {
    private OpeningFile() {}

    /** Tells {@code notices} of what it mends in the positions. */
    static List<Game> read(Path file, Consumer<String> notices) throws IOException {
        String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
        return name.matches(".*\\.(epd|fen)(\\.gz)?") ? positions(file, notices) : mainLines(file, notices);
    }

    private static List<Game> positions(Path file, Consumer<String> notices) throws IOException {
        List<Game> openings = new ArrayList<>();
        try (EpdReader reader = EpdReader.open(file)) {
            for (Optional<Epd> record = reader.next(); record.isPresent(); record = reader.next()) {
                record.get().notices().forEach(notices);
                openings.add(Game.from(record.get().position()));
            }
        }
        return openings;
    }

    private static List<Game> mainLines(Path file, Consumer<String> notices) throws IOException {
        List<Game> openings = new ArrayList<>();
        try (PgnReader reader = PgnReader.open(file)) {
            for (Optional<PgnEntry> entry = reader.next(); entry.isPresent(); entry = reader.next()) {
                List<Move> moves = entry.get().moves();
                if (moves.contains(Move.NULL)) {
                    throw new IllegalArgumentException(
                            file + ", line " + entry.get().line() + ": an opening cannot hold a null move");
                }
                Position start = entry.get().initialPosition();
                String fen = entry.get().tags().getOrDefault("FEN", "");
                if (!fen.isBlank()) {
                    for (String notice :
                            Position.readFen(fen, start.isChess960()).notices()) {
                        notices.accept(file + ", line " + entry.get().line() + ": " + notice);
                    }
                }
                openings.add(Game.from(start).playAll(moves));
            }
        }
        return openings;
    }
}
