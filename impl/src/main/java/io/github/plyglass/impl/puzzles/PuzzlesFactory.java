package io.github.plyglass.impl.puzzles;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.games.GameFilter;
import io.github.plyglass.impl.analysis.AnalysisFactory;
import io.github.plyglass.impl.format.TextFile;
import io.github.plyglass.impl.review.SearcherPool;
import io.github.plyglass.puzzles.Puzzle;
import io.github.plyglass.puzzles.PuzzleCoach;
import io.github.plyglass.puzzles.PuzzleProgress;
import io.github.plyglass.puzzles.PuzzleReader;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.spi.PuzzlesProvider;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Makes what the static factories of the API's puzzles package ask for. */
public final class PuzzlesFactory implements PuzzlesProvider {
    @Override
    public Puzzle puzzle(Game game, List<Move> solution) {
        return StoredPuzzle.of(game, solution, Map.of());
    }

    @Override
    public PuzzleCoach coach(SearchLimits limits) {
        return new Coach(
                AnalysisFactory.forAnyPosition(limits),
                () -> Searcher.builder().build(),
                SearcherPool.usualWorkers(),
                GameFilter.all());
    }

    @Override
    public PuzzleReader reader(InputStream bytes, String name) throws IOException {
        try {
            return PuzzleFormat.of(name).reader(bytes, name);
        } catch (IllegalArgumentException e) {
            bytes.close();
            throw e;
        }
    }

    @Override
    public void write(Iterable<Puzzle> puzzles, Path file) throws IOException {
        PuzzleFormat format = PuzzleFormat.of(file.toString());
        try (TextFile text = TextFile.create(file)) {
            format.write(puzzles, text.writer());
            text.commit();
        }
    }

    @Override
    public PuzzleProgress progress() {
        return new Schedule(Map.of());
    }

    @Override
    public PuzzleProgress readProgress(Path file) throws IOException {
        return Schedule.read(file);
    }
}
