package io.github.plyglass.lab.review;

import io.github.plyglass.chess.Color;
import io.github.plyglass.format.PgnGame;
import io.github.plyglass.format.PgnNode;
import io.github.plyglass.lab.option.Count;
import io.github.plyglass.play.JudgedMove;
import io.github.plyglass.play.Judgement;
import io.github.plyglass.play.Reviewer;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.time.Usage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Holds the review's blunders against those of Lichess's analysis, on the games that {@code winning-chances} leaves alone. */
@Command(name = "blunders", description = "Measure how well the review's blunders agree with Lichess's.")
public final class BlunderTrial implements Callable<Integer> {
    private static final double LICHESS_BLUNDER = 0.15;

    @Parameters(arity = "1..*", paramLabel = "GAMES", description = "PGN files of people's games, with %%eval.")
    @SuppressWarnings("NullAway.Init")
    List<Path> files;

    @Option(names = "--games", converter = Count.class, description = "The most games to take from each file.")
    int games = 100;

    @Option(names = "--nodes", converter = Count.class, description = "The review's limit for each position.")
    int nodes = 100_000;

    @Option(names = "--thorough", description = "Give every position the limit, with no screening.")
    boolean thorough;

    private int moves;
    private int ours;
    private int theirs;
    private int both;
    private long positions;
    private long nodesInAll;
    private long nodesOfThisSearch;

    @Override
    public Integer call() throws IOException, InterruptedException {
        Reviewer reviewer = Reviewer.of(SearchLimits.nodes(nodes).withStopCondition(this::countNodes))
                .withScreening(!thorough);
        int done = 0;
        try (Searcher searcher = Searcher.builder().build()) {
            for (Path file : files) {
                for (PgnGame game : EvaluatedGames.read(file, false, games)) {
                    compare(game, reviewer.review(game, searcher, share -> {}).moves());
                    System.out.printf(
                            Locale.ROOT,
                            "%,d games, %,d moves. Blunders: ours %d, Lichess's %d, both %d. F1 %.3f."
                                    + " %,d nodes a position in all%n",
                            ++done,
                            moves,
                            ours,
                            theirs,
                            both,
                            f1(),
                            nodesInAll / positions);
                }
            }
        }
        return 0;
    }

    /** Never stops a search. A count that falls is that of the next search. */
    private boolean countNodes(Usage usage) {
        nodesInAll += usage.nodes() - (usage.nodes() < nodesOfThisSearch ? 0 : nodesOfThisSearch);
        nodesOfThisSearch = usage.nodes();
        return false;
    }

    /** Counts the moves that have Lichess's score both before and after them. */
    void compare(PgnGame game, List<JudgedMove> judged) {
        List<PgnNode> line = game.mainLine();
        positions += line.size() + 1;
        for (int ply = 1; ply < line.size(); ply++) {
            PgnNode before = line.get(ply - 1);
            PgnNode after = line.get(ply);
            if (before.evaluation().isPresent() && after.evaluation().isPresent()) {
                Color side = before.position().sideToMove();
                boolean isTheirs =
                        EvaluatedGames.chances(before, side) - EvaluatedGames.chances(after, side) >= LICHESS_BLUNDER;
                boolean isOurs = judged.get(ply).judgement() == Judgement.BLUNDER;
                moves++;
                ours += isOurs ? 1 : 0;
                theirs += isTheirs ? 1 : 0;
                both += isOurs && isTheirs ? 1 : 0;
            }
        }
    }

    double f1() {
        return 2.0 * both / (ours + theirs);
    }
}
