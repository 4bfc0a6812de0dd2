package io.github.plyglass.lab.tuning;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Outcome;
import io.github.plyglass.chess.Position;
import io.github.plyglass.impl.io.ResumableLog;
import io.github.plyglass.lab.data.Starts;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.SearchListener;
import io.github.plyglass.search.SearchResult;
import io.github.plyglass.search.Searcher;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Consumer;

/**
 * Plays the engine against itself and appends the games to a file. Under the same settings a game depends only on its
 * number, so a run that was killed goes on where it stopped.
 */
final class SelfPlay {
    private static final int DECIDED_SCORE = 1000;
    private static final int DECIDED_PLIES = 4;
    private static final int LEVEL_SCORE = 8;
    private static final int LEVEL_PLIES = 16;
    private static final int GAMES_PER_REPORT = 1000;

    private final Searcher searcher;
    private final long nodes;
    private boolean hasSearchedEnough;

    private SelfPlay(Searcher searcher, long nodes) {
        this.searcher = searcher;
        this.nodes = nodes;
    }

    /** Adds games to a file until it has so many. */
    static void fill(Path file, int games, long nodes, long seed, Starts starts, Consumer<String> log)
            throws IOException {
        try (ResumableLog out = ResumableLog.open(file, "another tuning run is using this file");
                Searcher searcher = Searcher.builder().hashMegabytes(2).build()) {
            SelfPlay play = new SelfPlay(searcher, nodes);
            for (int number = countGames(out); number < games; number++) {
                SplittableRandom random = new SplittableRandom((seed << 32) + number);
                out.append(play.game(number, starts.draw(random)).toLine());
                if ((number + 1) % GAMES_PER_REPORT == 0) {
                    log.accept(file + ": " + (number + 1) + " of " + games + " games");
                }
            }
        }
    }

    /** Reads a file of games to its end, and returns the number of whole ones. */
    private static int countGames(ResumableLog file) throws IOException {
        if (!file.isOfKind("0\t".getBytes(StandardCharsets.UTF_8))) {
            throw misnumbered(file, 0);
        }
        int games = 0;
        for (Optional<String> line = file.readLine(); line.isPresent(); line = file.readLine()) {
            if (!line.get().startsWith(games + "\t")) {
                throw misnumbered(file, games);
            }
            games++;
        }
        return games;
    }

    private static IOException misnumbered(ResumableLog file, int game) {
        return new IOException(file.path() + ", line " + (game + 1) + ": expected the game numbered " + game);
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
