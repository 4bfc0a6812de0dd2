package io.github.plyglass.shell.script;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.NotationException;
import io.github.plyglass.chess.Position;
import io.github.plyglass.format.Epd;
import io.github.plyglass.format.EpdReader;
import io.github.plyglass.format.PgnEntry;
import io.github.plyglass.format.PgnReader;
import io.github.plyglass.shell.command.Output;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Streams the positions of a file: each record of an EPD or FEN file, or the end of each game of a PGN file. */
final class PositionFile {
    private PositionFile() {}

    @FunctionalInterface
    interface Visitor {
        /** Takes a position with its EPD operations or PGN tags, and returns whether to go on. */
        boolean visit(Game game, Map<String, String> details);
    }

    static void forEach(Path file, Output output, Visitor visitor) throws IOException {
        String name = file.toString().toLowerCase(Locale.ROOT);
        if (name.endsWith(".pgn") || name.endsWith(".pgn.gz")) {
            games(file, output, visitor);
        } else {
            records(file, output, visitor);
        }
    }

    private static void games(Path file, Output output, Visitor visitor) throws IOException {
        try (PgnReader reader = PgnReader.open(file)) {
            for (Optional<PgnEntry> entry = reader.next(); entry.isPresent(); entry = reader.next()) {
                PgnEntry game = entry.get();
                Position start = game.initialPosition();
                mended(game).forEach(notice -> output.warning(file + ": game " + game.number() + ": " + notice));
                if (!visitor.visit(Game.from(start).playAll(game.moves()), game.tags())) {
                    return;
                }
            }
        }
    }

    /** Asks the FEN, since reading the whole game for its notices would fail on a bad variation. */
    private static List<String> mended(PgnEntry game) {
        String fen = game.tags().getOrDefault("FEN", "");
        try {
            return fen.isBlank()
                    ? List.of()
                    : Position.readFen(fen, game.initialPosition().isChess960()).notices();
        } catch (NotationException tagThatTheReaderIgnored) {
            return List.of();
        }
    }

    private static void records(Path file, Output output, Visitor visitor) throws IOException {
        try (EpdReader reader = EpdReader.open(file)) {
            for (Optional<Epd> record = reader.next(); record.isPresent(); record = reader.next()) {
                record.get().notices().forEach(output::warning);
                Map<String, String> details = new HashMap<>();
                record.get()
                        .operations()
                        .forEach((opcode, operands) -> details.put(opcode, String.join(" ", operands)));
                if (!visitor.visit(Game.from(record.get().position()), details)) {
                    return;
                }
            }
        }
    }
}
