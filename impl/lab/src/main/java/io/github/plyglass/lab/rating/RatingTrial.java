package io.github.plyglass.lab.rating;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Outcome;
import io.github.plyglass.chess.Position;
import io.github.plyglass.eval.Tablebase;
import io.github.plyglass.lab.option.Count;
import io.github.plyglass.lab.strength.LoneKingTrial;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.Searcher;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.function.LongFunction;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Measures the built-in ratings and skill levels through the API, on games that {@link RatingFit} leaves alone. */
@Command(name = "rating-trial", description = "Measure how the ratings and skill levels play.")
public final class RatingTrial implements Callable<Integer> {
    enum Check {
        PEOPLE,
        TIME,
        MATES,
        MATCHES,
        LEVELS
    }

    private static final int STEP = 400;

    /** Only full skill comes near this. */
    private static final SearchLimits LIMITS = SearchLimits.nodes(60_000);

    @Mixin
    JudgedGames games = new JudgedGames();

    @Option(names = "--checks", split = ",", paramLabel = "NAME", description = "What to measure.")
    List<Check> checks = List.of(Check.values());

    @Option(names = "--ratings", split = ",", paramLabel = "N", description = "The ratings to compare with people.")
    List<Integer> ratings = List.of(1000, 1500, 2000);

    @Option(names = "--positions", paramLabel = "N", converter = Count.class, description = "For each of those.")
    int positions = 2000;

    @Option(names = "--games", paramLabel = "N", converter = Count.class, description = "For each match or ending.")
    int rounds = 60;

    @Option(
            names = "--tables",
            paramLabel = "FOLDER",
            description = "Syzygy tables of 3 men, which defend a lone king.")
    Path tables = Path.of("syzygy");

    @Override
    public Integer call() throws IOException {
        List<Decision> decisions = games.read(RatedGames.Part.TEST);
        for (Check check : checks) {
            switch (check) {
                case PEOPLE -> compareWithPeople(decisions);
                case TIME -> time(decisions);
                case MATES -> mateLoneKings();
                case MATCHES -> playRatings();
                case LEVELS -> playLevels();
            }
        }
        return 0;
    }

    private void compareWithPeople(List<Decision> decisions) throws IOException {
        try (Judge judge = games.startJudge()) {
            DifficultyTotals difficulties = new DifficultyTotals();
            System.out.println(Likeness.HEADING);
            for (int rating : ratings) {
                List<Decision> band = RatedGames.around(rating, positions, decisions, decision -> true);
                System.out.println(
                        band.isEmpty() ? "No games around " + rating : new Likeness(rating, band, judge, difficulties));
                judge.save();
            }
            System.out.print(difficulties);
        }
    }

    /** Reads the CPU time, which a busy machine does not inflate. */
    private void time(List<Decision> decisions) {
        for (int rating : List.of(Searcher.MAX_RATING, 1500)) {
            try (Searcher searcher = rated(rating).apply(0).build()) {
                searcher.warmUp();
                long[] micros = decisions.stream()
                        .limit(5L * rounds)
                        .map(decision ->
                                searcher.search(decision.game(), LIMITS).usage())
                        .mapToLong(
                                usage -> usage.cpuTime().orElse(Duration.ZERO).toNanos() / 1000)
                        .sorted()
                        .toArray();
                System.out.printf(
                        Locale.ROOT,
                        "Rating %d: a move takes %.1f ms of CPU time in the median, and %.1f at most%n",
                        rating,
                        micros[micros.length / 2] / 1000.0,
                        micros[micros.length - 1] / 1000.0);
            }
        }
    }

    private void mateLoneKings() throws IOException {
        try (Tablebase tablebase = Tablebase.open(tables)) {
            Function<Game, Move> defender = game -> tablebase
                    .probe(game.position())
                    .orElseThrow(() -> new IllegalArgumentException(
                            tables + " has no table for " + game.position().fen()))
                    .moves()
                    .get(0)
                    .move();
            for (int rating : List.of(800, 1000, 1200, 1500, 2000, 2600)) {
                System.out.printf(
                        "Rating %d mates with a queen %s, and with a rook %s%n",
                        rating, mates(rating, "KQ", defender), mates(rating, "KR", defender));
            }
        }
    }

    private String mates(int rating, String army, Function<Game, Move> defender) {
        Random random = new Random(rating);
        int mates = 0;
        int plies = 0;
        for (int round = 0; round < rounds; round++) {
            try (Searcher attacker = rated(rating).apply(round).build()) {
                Game game = play(LoneKingTrial.start(army, random), mover(attacker), defender);
                mates += game.position().isCheckmate() ? 1 : 0;
                plies += game.plies() + 1;
            }
        }
        return mates + " of " + rounds + " (" + plies / 2 / rounds + " moves on average)";
    }

    private void playRatings() {
        for (int lower = Searcher.MIN_RATING; lower + STEP <= Searcher.MAX_RATING; lower += STEP / 2) {
            System.out.println(
                    "Rating " + (lower + STEP) + " against " + lower + ": " + match(rated(lower + STEP), rated(lower)));
        }
    }

    private void playLevels() {
        for (int level = 2; level <= Searcher.FULL_SKILL; level++) {
            System.out.println(
                    "Level " + level + " against " + (level - 1) + ": " + match(skilled(level), skilled(level - 1)));
        }
    }

    private static LongFunction<Searcher.Builder> rated(int rating) {
        return seed -> Searcher.builder().hashMegabytes(1).rating(rating, seed);
    }

    private static LongFunction<Searcher.Builder> skilled(int level) {
        return seed -> Searcher.builder().hashMegabytes(1).skill(level, seed);
    }

    /** Plays from the start position with colours in turn, since the seeds vary the openings. */
    private String match(LongFunction<Searcher.Builder> higher, LongFunction<Searcher.Builder> lower) {
        int wins = 0;
        int draws = 0;
        for (int round = 0; round < rounds; round++) {
            try (Searcher first = higher.apply(2L * round).build();
                    Searcher second = lower.apply(2L * round + 1).build()) {
                boolean isWhite = round % 2 == 0;
                Game game = play(Position.start(), mover(isWhite ? first : second), mover(isWhite ? second : first));
                Optional<Color> winner = game.outcome().flatMap(Outcome::winner);
                draws += winner.isEmpty() ? 1 : 0;
                wins += winner.equals(Optional.of(isWhite ? Color.WHITE : Color.BLACK)) ? 1 : 0;
            }
        }
        return String.format(
                Locale.ROOT,
                "%.0f%% (%d won, %d drawn, %d lost)",
                100 * (wins + draws / 2.0) / rounds,
                wins,
                draws,
                rounds - wins - draws);
    }

    private static Function<Game, Move> mover(Searcher searcher) {
        return game -> searcher.search(game, LIMITS).bestMove().orElseThrow();
    }

    private static Game play(Position start, Function<Game, Move> white, Function<Game, Move> black) {
        Game game = Game.from(start);
        while (game.outcome().isEmpty() && game.claimableDraw().isEmpty()) {
            game = game.play((game.position().sideToMove() == Color.WHITE ? white : black).apply(game));
        }
        return game;
    }
}
