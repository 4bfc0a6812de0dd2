package io.github.plyglass.lab.rating;

import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.impl.chances.WinningChances;
import io.github.plyglass.impl.io.AtomicFile;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.search.Variation;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Asks another engine how much of a point each move gives away. Its answers can be kept in a file, as lines of a position
 * and, after tabs, moves with their centipawns. The first line names the format, the engine and the depth.
 */
final class Judge implements AutoCloseable {
    private final Searcher engine;
    private final int depth;
    private final String heading;
    private final @Nullable Path file;
    private final Map<String, Map<String, Integer>> scores = new LinkedHashMap<>();

    /** Takes over the engine, and closes it in the end. */
    Judge(Searcher engine, int depth, @Nullable Path file) throws IOException {
        this.engine = engine;
        this.depth = depth;
        this.file = file;
        heading = "Plyglass move scores 1, by " + engine.name() + " at depth " + depth;
        try {
            if (file != null && Files.exists(AtomicFile.writableTarget(file))) {
                load(file);
            }
        } catch (IOException e) {
            engine.close();
            throw e;
        }
    }

    private void load(Path kept) throws IOException {
        List<String> lines = new String(Files.readAllBytes(kept), StandardCharsets.UTF_8)
                .lines()
                .toList();
        if (lines.isEmpty() || !lines.get(0).equals(heading)) {
            throw new IOException(kept + " does not begin with '" + heading + "'; choose another file for the cache");
        }
        for (int number = 1; number < lines.size(); number++) {
            if (!lines.get(number).matches("[^\t]+(\t\\w+\t-?\\d{1,5})+")) {
                throw new IOException(kept + " is damaged in line " + (number + 1));
            }
            String[] fields = lines.get(number).split("\t", -1);
            Map<String, Integer> known = scores.computeIfAbsent(fields[0], fen -> new LinkedHashMap<>());
            for (int i = 1; i < fields.length; i += 2) {
                known.put(fields[i], Integer.valueOf(fields[i + 1]));
            }
        }
    }

    /** Returns the expected score that each move loses against the best. */
    Map<Move, Double> losses(Position position, Collection<Move> moves) {
        Map<String, Integer> known = scores.computeIfAbsent(position.fen(), fen -> new LinkedHashMap<>());
        if (known.isEmpty()) {
            engine.reset();
            ask(position, SearchLimits.depth(depth), known);
        }
        List<Move> missing = moves.stream()
                .distinct()
                .filter(move -> !known.containsKey(position.uci(move)))
                .toList();
        if (!missing.isEmpty()) {
            ask(position, SearchLimits.depth(depth).withRootMoves(missing).withMultiPv(missing.size()), known);
        }
        double best = WinningChances.PLAIN.of(Collections.max(known.values()), 0);
        Map<Move, Double> losses = new HashMap<>();
        for (Move move : moves) {
            Integer score = known.get(position.uci(move));
            if (score == null) {
                throw new IllegalArgumentException(
                        engine.name() + " gave no score for " + move + " in " + position.fen());
            }
            losses.put(move, best - WinningChances.PLAIN.of(score, 0));
        }
        return losses;
    }

    /** Returns the engine's own choice in a position that it has judged. */
    Move best(Position position) {
        return position.parseUci(Objects.requireNonNull(scores.get(position.fen()))
                .keySet()
                .iterator()
                .next());
    }

    private void ask(Position position, SearchLimits limits, Map<String, Integer> known) {
        for (Variation line : engine.search(position, limits).variations()) {
            known.put(position.uci(line.moves().get(0)), line.score().value());
        }
    }

    /** Writes the cache, if there is one. */
    void save() throws IOException {
        if (file != null) {
            StringBuilder text = new StringBuilder(heading).append('\n');
            scores.values().removeIf(Map::isEmpty);
            scores.forEach((fen, known) -> {
                text.append(fen);
                known.forEach((move, score) ->
                        text.append('\t').append(move).append('\t').append(score));
                text.append('\n');
            });
            AtomicFile.write(file, text.toString());
        }
    }

    @Override
    public void close() throws IOException {
        engine.close();
        save();
    }
}
