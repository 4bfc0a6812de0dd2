package io.github.plyglass.impl.report;

import io.github.plyglass.chess.Color;
import io.github.plyglass.format.FormatException;
import io.github.plyglass.format.OpeningNames;
import io.github.plyglass.format.PgnEntry;
import io.github.plyglass.format.PgnGame;
import io.github.plyglass.format.PgnReader;
import io.github.plyglass.games.GameCollection;
import io.github.plyglass.games.GameFilter;
import io.github.plyglass.impl.analysis.AnalysisFactory;
import io.github.plyglass.impl.chess.English;
import io.github.plyglass.impl.review.PgnAnnotations;
import io.github.plyglass.play.Analyser;
import io.github.plyglass.play.AnalysisListener;
import io.github.plyglass.play.PlayerReport;
import io.github.plyglass.play.Reporter;
import io.github.plyglass.search.Handicap;
import io.github.plyglass.search.SearchLimits;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;

/** What a report is asked to do. The games that need a search go through a temporary file, as any analysis does. */
public record ReportSettings(
        GameFilter filter, Analyser analyser, OptionalInt rating, OpeningNames names, Optional<Path> partial)
        implements Reporter {
    /** The place of a game in the user's file, and the player's side in it. */
    private record Seat(long number, Color side) {}

    public static Reporter of(GameFilter filter) {
        Analyser analyser = AnalysisFactory.analyser(SearchLimits.nodes(USUAL_NODES));
        return new ReportSettings(filter, analyser, OptionalInt.empty(), OpeningNames.builtIn(), Optional.empty());
    }

    @Override
    public Reporter withAnalyser(Analyser other) {
        return new ReportSettings(filter, Objects.requireNonNull(other, "analyser"), rating, names, partial);
    }

    @Override
    public Reporter withRating(int other) {
        return new ReportSettings(filter, analyser, Handicap.ofRating(other, 0).rating(), names, partial);
    }

    @Override
    public Reporter withOpeningNames(OpeningNames other) {
        return new ReportSettings(filter, analyser, rating, Objects.requireNonNull(other, "names"), partial);
    }

    @Override
    public Reporter withPartialFile(Path file) {
        return new ReportSettings(filter, analyser, rating, names, Optional.of(file));
    }

    @Override
    public PlayerReport report(GameCollection collection, AnalysisListener listener)
            throws IOException, InterruptedException {
        Objects.requireNonNull(listener, "listener");
        List<PlayedGame> games = new ArrayList<>();
        Path folder = Files.createTempDirectory("plyglass");
        Path plain = folder.resolve("games.pgn");
        Path analysed = folder.resolve("analysed.pgn");
        Path unresumable = folder.resolve("analysed.pgn.partial");
        try {
            Deque<Seat> waiting = sort(collection, games, plain, listener);
            if (!waiting.isEmpty()) {
                AnalysisFactory.analyse(analyser, plain, analysed, partial.orElse(unresumable), listener);
                try (PgnReader reader = PgnReader.open(analysed)) {
                    reader.forEach(entry -> games.add(read(entry, waiting.remove())));
                }
            }
        } finally {
            for (Path path : List.of(plain, analysed, unresumable, folder)) {
                Files.deleteIfExists(path);
            }
        }
        if (games.isEmpty()) {
            throw new IllegalArgumentException("there is no game to report on with " + filter);
        }
        games.sort(Comparator.comparing(PlayedGame::number));
        return new Report(games, Peers.builtIn(), rating);
    }

    /** Adds the analysed games to a list, writes the others to a file, and returns the seats of those. */
    private Deque<Seat> sort(
            GameCollection collection, List<PlayedGame> analysed, Path plain, AnalysisListener listener)
            throws IOException {
        Deque<Seat> waiting = new ArrayDeque<>();
        long ambiguous = 0;
        try (PgnReader reader = collection.where(filter).reader();
                Writer out = Files.newBufferedWriter(plain)) {
            for (Optional<PgnEntry> next = reader.next(); next.isPresent(); next = reader.next()) {
                PgnEntry entry = next.get();
                Optional<Seat> seat = filter.playerColor(entry).map(side -> new Seat(entry.number(), side));
                Optional<PgnGame> game = seat.flatMap(any -> parse(entry, listener));
                ambiguous += seat.isEmpty() ? 1 : 0;
                if (game.filter(PgnAnnotations::isAnalysed).isPresent()) {
                    analysed.add(read(entry, seat.orElseThrow()));
                } else if (game.isPresent()) {
                    out.write(game.get().toString());
                    waiting.add(seat.orElseThrow());
                }
            }
        }
        if (ambiguous > 0) {
            listener.onNotice("left out " + English.count(ambiguous, "game")
                    + " in which the name does not tell the players apart");
        }
        return waiting;
    }

    /** Returns a game if it is good and has moves. */
    private static Optional<PgnGame> parse(PgnEntry entry, AnalysisListener listener) {
        try {
            PgnGame game = entry.game();
            game.notices().forEach(listener::onNotice);
            return Optional.of(game).filter(any -> game.root().next().isPresent());
        } catch (FormatException e) {
            listener.onBadGame(e);
            return Optional.empty();
        }
    }

    private PlayedGame read(PgnEntry entry, Seat seat) {
        return new AnalysedGame(entry, seat.number()).of(seat.side(), names);
    }
}
