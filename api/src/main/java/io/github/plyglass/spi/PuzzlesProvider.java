package io.github.plyglass.spi;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.puzzles.Puzzle;
import io.github.plyglass.puzzles.PuzzleCoach;
import io.github.plyglass.puzzles.PuzzleProgress;
import io.github.plyglass.puzzles.PuzzleReader;
import io.github.plyglass.search.SearchLimits;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;

/** The work behind the static factories of the {@code puzzles} package, which document it. */
public interface PuzzlesProvider {
    Puzzle puzzle(Game game, List<Move> solution);

    PuzzleCoach coach(SearchLimits limits);

    PuzzleReader reader(InputStream bytes, String name) throws IOException;

    void write(Iterable<Puzzle> puzzles, Path file) throws IOException;

    PuzzleProgress progress();

    PuzzleProgress readProgress(Path file) throws IOException;
}
