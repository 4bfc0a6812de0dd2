package io.github.plyglass.lab.puzzles;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.eval.Score;
import io.github.plyglass.impl.chances.WinningChances;
import io.github.plyglass.lab.option.Count;
import io.github.plyglass.play.ExternalEngine;
import io.github.plyglass.puzzles.Puzzle;
import io.github.plyglass.puzzles.PuzzleReader;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.search.Variation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/**
 * Has another engine look at each of the solver's turns. A move is sound if it is that engine's first choice and scores
 * no less than a pawn down. It is unique if the second choice would be a blunder, or would miss a short mate. A checkmate is both.
 */
@Command(name = "puzzle-soundness", description = "Measure how many puzzles another engine finds sound and unique.")
public final class SoundnessTrial implements Callable<Integer> {
    private static final int LEAST_SCORE = -100;
    private static final int SHORT_MATE = 3;
    private static final double LEAST_GAP = 0.15;

    @Parameters(paramLabel = "FILE", description = "Puzzles, as the shell's puzzles writes them.")
    @SuppressWarnings("NullAway.Init")
    Path file;

    @Option(names = "--judge", paramLabel = "PROGRAM", description = "The UCI engine.")
    String judge = "stockfish";

    @Option(names = "--depth", converter = Count.class, description = "That engine's depth.")
    int depth = 16;

    @Override
    public Integer call() throws IOException {
        List<Puzzle> puzzles = PuzzleReader.readAll(file);
        int passed = 0;
        try (Searcher engine = ExternalEngine.uci(judge).start()) {
            for (Puzzle puzzle : puzzles) {
                Optional<String> fault = fault(puzzle, engine, depth);
                fault.ifPresent(text -> System.out.println(puzzle + ": " + text));
                passed += fault.isEmpty() ? 1 : 0;
            }
        }
        System.out.printf(
                Locale.ROOT,
                "Sound and unique: %,d of %,d puzzles, %.1f%%%n",
                passed,
                puzzles.size(),
                100.0 * passed / puzzles.size());
        return 0;
    }

    static Optional<String> fault(Puzzle puzzle, Searcher engine, int depth) {
        engine.reset();
        for (int ply = 0; ply < puzzle.solution().size(); ply += 2) {
            Game game = puzzle.game().playAll(puzzle.solution().subList(0, ply));
            Position position = game.position();
            Move move = puzzle.solution().get(ply);
            if (position.play(move).isCheckmate()) {
                continue;
            }
            List<Variation> lines = engine.search(
                            game, SearchLimits.depth(depth).withMultiPv(2))
                    .variations();
            Variation best = lines.get(0);
            List<String> scores = lines.stream()
                    .map(line -> position.san(line.moves().get(0)) + " " + line.score())
                    .toList();
            if (!best.moves().get(0).equals(move) || best.score().value() < LEAST_SCORE) {
                return Optional.of(position.san(move) + " is not sound " + scores);
            } else if (lines.size() > 1
                    && !isClearlyBetter(best.score(), lines.get(1).score(), position)) {
                return Optional.of(position.san(move) + " is not unique " + scores);
            }
        }
        return Optional.empty();
    }

    private static boolean isClearlyBetter(Score best, Score second, Position position) {
        return (best.mateInMoves().orElse(Integer.MAX_VALUE) <= SHORT_MATE && !second.isMate())
                || WinningChances.PLAIN.of(best, position) - WinningChances.PLAIN.of(second, position) >= LEAST_GAP;
    }
}
