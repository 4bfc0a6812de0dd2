package io.github.plyglass.lab.review;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.format.PgnEntry;
import io.github.plyglass.format.PgnGame;
import io.github.plyglass.format.PgnNode;
import io.github.plyglass.format.PgnReader;
import io.github.plyglass.lab.option.Count;
import io.github.plyglass.play.ExternalEngine;
import io.github.plyglass.play.JudgedMove;
import io.github.plyglass.play.Judgement;
import io.github.plyglass.play.Reviewer;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.SearchResult;
import io.github.plyglass.search.Searcher;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/**
 * Writes explanations in Markdown for a reader to grade, each with the board and with another engine's lines. It judges
 * moves at random, and takes only one from a game.
 */
@Command(name = "explanations", description = "Write a sample of explanations for a reader to grade.")
public final class ExplanationSample implements Callable<Integer> {
    private static final int FIRST_PLY = 8;
    private static final int SHOWN_PLIES = 12;

    /** A first look with so few nodes saves judging the many moves that are plainly sound. */
    private static final int SCREEN_NODES = 3_000;

    private static final int SCREEN_DROP = 50;

    @Parameters(paramLabel = "GAMES", description = "A PGN file of people's games.")
    @SuppressWarnings("NullAway.Init")
    Path file;

    @Option(names = "--skip", description = "The games to leave out at the start of the file.")
    int skip;

    @Option(names = "--moves", converter = Count.class, description = "The moves to explain.")
    int moves = 100;

    @Option(
            names = "--quiet",
            description = "Take sound moves that neither capture nor check, and not mistakes and blunders.")
    boolean quiet;

    @Option(names = "--nodes", converter = Count.class, description = "The review's limit for each position.")
    int nodes = 100_000;

    @Option(names = "--judge", paramLabel = "PROGRAM", description = "The UCI engine whose lines are shown.")
    String judge = "stockfish";

    @Option(names = "--judge-nodes", converter = Count.class, description = "That engine's limit for each line.")
    int judgeNodes = 300_000;

    @Override
    public Integer call() throws IOException, InterruptedException {
        int count = 0;
        int withReason = 0;
        int games = 0;
        try (PgnReader reader = PgnReader.open(file);
                Searcher searcher = Searcher.builder().hashMegabytes(4).build();
                Searcher engine = ExternalEngine.uci(judge).start()) {
            for (PgnEntry entry : reader) {
                if (count == moves) {
                    break;
                }
                Optional<JudgedMove> picked =
                        games++ < skip ? Optional.empty() : pick(entry.game(), new Random(games), searcher);
                if (picked.isPresent()) {
                    print(++count, picked.get(), engine);
                    withReason += picked.get().reasons().isEmpty() ? 0 : 1;
                }
            }
        }
        System.out.printf(
                Locale.ROOT,
                "%d of %d moves have a reason as data, in games %d to %d.%n",
                withReason,
                count,
                skip + 1,
                games);
        return 0;
    }

    private Optional<JudgedMove> pick(PgnGame game, Random random, Searcher searcher) throws InterruptedException {
        List<PgnNode> line = game.mainLine();
        List<PgnNode> nodesOfGame = new ArrayList<>(line.subList(Math.min(FIRST_PLY, line.size()), line.size()));
        Collections.shuffle(nodesOfGame, random);
        for (PgnNode node : nodesOfGame) {
            Game before = node.parent().orElseThrow().game();
            Move move = node.move().orElseThrow();
            if (quiet ? isQuiet(before.position(), move) : mayBeError(before, node.game(), searcher)) {
                JudgedMove judged = Reviewer.of(SearchLimits.nodes(nodes)).judge(before, move, searcher);
                if (quiet ? !judged.judgement().isError() : judged.judgement().compareTo(Judgement.MISTAKE) >= 0) {
                    return Optional.of(judged);
                }
            }
        }
        return Optional.empty();
    }

    private static boolean isQuiet(Position position, Move move) {
        return !position.isCheck() && !position.isCapture(move) && !position.givesCheck(move);
    }

    private static boolean mayBeError(Game before, Game after, Searcher searcher) {
        searcher.reset();
        SearchLimits limits = SearchLimits.nodes(SCREEN_NODES);
        return searcher.search(after, limits).score().value()
                        + searcher.search(before, limits).score().value()
                >= SCREEN_DROP;
    }

    private void print(int number, JudgedMove judged, Searcher engine) {
        Position position = judged.position();
        System.out.printf(
                Locale.ROOT,
                "### %s%d. %s%n`%s`%n```%n%s%n```%n%s%n",
                quiet ? "Q" : "E",
                number,
                position.sanLine(List.of(judged.move())),
                position.fen(),
                position.diagram().strip(),
                judged);
        judged.reasons().forEach(reason -> System.out.println("- " + reason));
        SearchLimits limits = SearchLimits.nodes(judgeNodes);
        System.out.println("\nScores for " + position.sideToMove().displayName() + ". Plyglass: " + judged.score()
                + " played, " + judged.bestScore() + " best.");
        printLine(
                engine.name() + ", played",
                position,
                engine.search(position, limits.withRootMoves(List.of(judged.move()))));
        printLine(engine.name() + ", best", position, engine.search(position, limits));
        System.out.println();
    }

    private static void printLine(String title, Position position, SearchResult result) {
        List<Move> line = result.principalVariation();
        System.out.println("- " + title + ": " + result.score() + " "
                + position.sanLine(line.subList(0, Math.min(SHOWN_PLIES, line.size()))));
    }
}
