package io.github.plyglass.lab.review;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.lab.data.PuzzleHalves;
import io.github.plyglass.lab.option.Count;
import io.github.plyglass.play.JudgedMove;
import io.github.plyglass.play.Judgement;
import io.github.plyglass.play.Reviewer;
import io.github.plyglass.puzzles.Puzzle;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.Searcher;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/**
 * Asks about the error that sets up a puzzle, as the shell's {@code why} does. The answer is right if it calls the move a
 * mistake or worse, or says that it allows a mate, and if its line and its words have the puzzle's first move as the reply.
 */
@Command(name = "why", description = "Measure how often the errors behind Lichess's puzzles are explained rightly.")
public final class PuzzleVerdictTrial implements Callable<Integer> {
    private static final List<String> THEMES = List.of("crushing", "mateIn1", "mateIn2");
    private static final int RATED_UNDER = 2_000;

    @Parameters(paramLabel = "FILE", description = "Puzzles as CSV, with the columns FEN, Moves, Rating and Themes.")
    @SuppressWarnings("NullAway.Init")
    Path file;

    @Option(names = "--puzzles", converter = Count.class, description = "The most puzzles to take.")
    int most = 500;

    @Option(names = "--nodes", converter = Count.class, description = "The limit for each position.")
    int nodes = 30_000;

    @Option(
            names = "--tuning",
            description = "Use the half of the puzzles that the rules were tried on, and print every answer.")
    boolean tuning;

    @Override
    public Integer call() throws IOException, InterruptedException {
        List<Puzzle> puzzles = PuzzleHalves.read(file, tuning).stream()
                .filter(puzzle -> puzzle.rating() < RATED_UNDER && !Collections.disjoint(puzzle.themes(), THEMES))
                .limit(most)
                .toList();
        Reviewer reviewer = Reviewer.of(SearchLimits.nodes(nodes));
        int right = 0;
        try (Searcher searcher = Searcher.builder().build()) {
            for (Puzzle puzzle : puzzles) {
                Game before = puzzle.game().undo();
                JudgedMove answer = reviewer.judge(before, puzzle.game().moves().get(0), searcher);
                boolean isRight = isRight(answer, puzzle);
                right += isRight ? 1 : 0;
                if (tuning || !isRight) {
                    System.out.println((isRight ? "right: " : "wrong: ") + before.position() + ", "
                            + puzzle.game().position().sanLine(puzzle.solution()) + ": " + answer);
                }
            }
        }
        System.out.printf(
                Locale.ROOT,
                "Right for %,d of %,d %s puzzles: %.1f%%%n",
                right,
                puzzles.size(),
                tuning ? "tuning" : "held-out",
                100.0 * right / puzzles.size());
        return 0;
    }

    static boolean isRight(JudgedMove answer, Puzzle puzzle) {
        Move reply = puzzle.solution().get(0);
        boolean namesMate = answer.sentences().get(0).matches(".* allows .*\\bmate\\b.*");
        return (answer.judgement().compareTo(Judgement.MISTAKE) >= 0 || namesMate)
                && answer.line().indexOf(reply) == 0
                && answer.toString()
                        .contains(puzzle.game().position().san(reply).replace("#", ""));
    }
}
