package io.github.plyglass.impl.report;

import io.github.plyglass.chess.Color;
import io.github.plyglass.format.FormatException;
import io.github.plyglass.format.PgnEntry;
import io.github.plyglass.format.PgnGame;
import io.github.plyglass.format.PgnReader;
import io.github.plyglass.games.GameCollection;
import io.github.plyglass.impl.analysis.AnalysisFactory;
import io.github.plyglass.impl.chess.English;
import io.github.plyglass.impl.review.PgnAnnotations;
import io.github.plyglass.play.AnalysisListener;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Gathers a player's games for one report. Those that need a search go through the analysis of a temporary file. */
final class ReportRun {
    /** The place of a game in the user's file, and the player's side in it. */
    private record Seat(long number, Color side) {}

    private final ReportSettings settings;
    private final AnalysisListener listener;
    private final List<PlayedGame> games = new ArrayList<>();
    private final Deque<Seat> waiting = new ArrayDeque<>();

    ReportRun(ReportSettings settings, AnalysisListener listener) {
        this.settings = settings;
        this.listener = listener;
    }

    /** Returns the games in the order of their file. */
    List<PlayedGame> read(GameCollection collection) throws IOException, InterruptedException {
        Path folder = Files.createTempDirectory("plyglass");
        Path plain = folder.resolve("games.pgn");
        Path analysed = folder.resolve("analysed.pgn");
        Path unresumable = folder.resolve("analysed.pgn.partial");
        try {
            try (PgnReader reader = collection.where(settings.filter()).reader();
                    Writer unanalysed = Files.newBufferedWriter(plain)) {
                takeAll(reader, unanalysed);
            }
            if (!waiting.isEmpty()) {
                Path partial = settings.partial().orElse(unresumable);
                AnalysisFactory.analyse(settings.analyser(), plain, analysed, partial, listener);
                try (PgnReader reader = PgnReader.open(analysed)) {
                    reader.forEach(entry -> add(entry, waiting.remove()));
                }
            }
        } finally {
            for (Path path : List.of(plain, analysed, unresumable, folder)) {
                Files.deleteIfExists(path);
            }
        }
        games.sort(Comparator.comparing(PlayedGame::number));
        return games;
    }

    private void takeAll(PgnReader reader, Writer unanalysed) throws IOException {
        Map<String, Integer> gamesByName = new HashMap<>();
        List<PgnEntry> ambiguous = new ArrayList<>();
        for (Optional<PgnEntry> next = reader.next(); next.isPresent(); next = reader.next()) {
            PgnEntry entry = next.get();
            Optional<Color> side = settings.filter().playerColor(entry);
            if (side.isPresent()) {
                gamesByName.merge(name(entry, side.get()), 1, Integer::sum);
                take(entry, side.get(), unanalysed);
            } else {
                ambiguous.add(entry);
            }
        }
        long leftOut = 0;
        for (PgnEntry entry : ambiguous) {
            int whitesLead = gamesByName.getOrDefault(name(entry, Color.WHITE), 0)
                    - gamesByName.getOrDefault(name(entry, Color.BLACK), 0);
            if (whitesLead == 0) {
                leftOut++;
            } else {
                take(entry, whitesLead > 0 ? Color.WHITE : Color.BLACK, unanalysed);
            }
        }
        if (leftOut > 0) {
            listener.onNotice("left out " + English.count(leftOut, "game")
                    + " in which the name does not tell the players apart");
        }
    }

    private static String name(PgnEntry entry, Color side) {
        return entry.tags().getOrDefault(side.displayName(), "?").strip();
    }

    /** Adds a game if it is analysed, and else queues it. */
    private void take(PgnEntry entry, Color side, Writer unanalysed) throws IOException {
        PgnGame game;
        try {
            game = entry.gameLeniently();
        } catch (FormatException e) {
            listener.onBadGame(e);
            return;
        }
        game.notices().forEach(listener::onNotice);
        Seat seat = new Seat(entry.number(), side);
        if (game.root().next().isEmpty()) {
            return;
        } else if (PgnAnnotations.isAnalysed(game)) {
            add(entry, seat);
        } else {
            unanalysed.write(game.toString());
            waiting.add(seat);
        }
    }

    private void add(PgnEntry entry, Seat seat) {
        games.add(new AnalysedGame(entry, seat.number()).of(seat.side(), settings.names()));
    }
}
