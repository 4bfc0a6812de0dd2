package io.github.plyglass.lab.tuning;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Outcome;
import io.github.plyglass.chess.Position;
import io.github.plyglass.lab.data.Starts;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.SearchListener;
import io.github.plyglass.search.SearchResult;
import io.github.plyglass.search.Searcher;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;

/**
 * Plays the engine against itself and appends the games to a file. A game depends only on the seed and its number, so a
 * run that was killed goes on where it stopped. For more cores, run it once for each, with its own seed and file.
 */
public final class SelfPlay {
    private static final int DECIDED_SCORE = 1000;
    private static final int DECIDED_PLIES = 4;
    private static final int LEVEL_SCORE = 8;
    private static final int LEVEL_PLIES = 16;

    private final Searcher searcher;
    private final long nodes;
    private boolean hasSearchedEnough;

    private SelfPlay(Searcher searcher, long nodes) {
        this.searcher = searcher;
        this.nodes = nodes;
    }

    public static void main(String[] args) throws IOException {
        if (args.length < 5) {
            System.err.println("usage: SelfPlay OUT GAMES NODES SEED STARTS.epd[.zip]...");
            System.exit(2);
        }
        Starts starts = Starts.read(Arrays.asList(args).subList(4, args.length));
        try (RandomAccessFile out = new RandomAccessFile(args[0], "rw");
                Searcher searcher = Searcher.builder().hashMegabytes(2).build()) {
            SelfPlay play = new SelfPlay(searcher, Long.parseLong(args[2]));
            for (int number = keepWholeLines(Path.of(args[0]), out); number < Integer.parseInt(args[1]); number++) {
                SplittableRandom random = new SplittableRandom((Long.parseLong(args[3]) << 32) + number);
                out.write(play.game(number, starts.draw(random)).toLine().getBytes(StandardCharsets.UTF_8));
            }
        }
    }

    /** Cuts off a line that a kill left half written, and returns the number of whole ones. */
    private static int keepWholeLines(Path file, RandomAccessFile out) throws IOException {
        byte[] text = Files.readAllBytes(file);
        int lines = 0;
        int end = 0;
        for (int i = 0; i < text.length; i++) {
            if (text[i] == '\n') {
                lines++;
                end = i + 1;
            }
        }
        out.setLength(end);
        out.seek(end);
        return lines;
    }

    private TrainingGame game(int number, Position start) {
        searcher.reset();
        List<TrainingGame.ScoredMove> moves = new ArrayList<>();
        Game game = Game.from(start);
        int decided = 0;
        int level = 0;
        while (true) {
            Optional<Outcome> outcome = game.outcome().or(game::claimableDraw);
            if (outcome.isPresent() || level >= LEVEL_PLIES) {
                double points = outcome.flatMap(Outcome::winner)
                        .map(winner -> winner == Color.WHITE ? 1.0 : 0.0)
                        .orElse(0.5);
                return new TrainingGame(number, start, points, moves);
            } else if (Math.abs(decided) >= DECIDED_PLIES) {
                return new TrainingGame(number, start, decided > 0 ? 1 : 0, moves);
            }
            SearchResult result = search(game);
            int score = result.score().value();
            int forWhite = game.position().sideToMove() == Color.WHITE ? score : -score;
            decided = Math.abs(score) < DECIDED_SCORE ? 0 : decided + Integer.signum(forWhite);
            level = Math.abs(score) <= LEVEL_SCORE && game.plies() > 40 ? level + 1 : 0;
            moves.add(new TrainingGame.ScoredMove(result.bestMove().orElseThrow(), score));
            game = game.play(result.bestMove().orElseThrow());
        }
    }

    /** Ends with the iteration that passes the node count, so that none is thrown away. */
    private SearchResult search(Game game) {
        hasSearchedEnough = false;
        SearchLimits limits = SearchLimits.nodes(20 * nodes).withStopCondition(usage -> hasSearchedEnough);
        return searcher.search(game, limits, new SearchListener() {
            @Override
            public void onIteration(SearchResult result) {
                hasSearchedEnough = result.usage().nodes() >= nodes;
            }
        });
    }
}
