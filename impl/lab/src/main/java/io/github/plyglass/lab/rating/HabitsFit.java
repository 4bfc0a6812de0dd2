package io.github.plyglass.lab.rating;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.format.PgnEntry;
import io.github.plyglass.format.PgnGame;
import io.github.plyglass.format.PgnNode;
import io.github.plyglass.format.PgnReader;
import io.github.plyglass.impl.rating.HabitFeatures;
import io.github.plyglass.impl.rating.Habits;
import io.github.plyglass.impl.review.PlayerRatings;
import io.github.plyglass.lab.data.Regression;
import io.github.plyglass.play.PlayerHabits;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.time.TimeControl;
import io.github.plyglass.time.TimeLeft;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Fits the weights of {@link Habits}, and holds the built-in ones against a tenth of the games that it leaves alone. */
@Command(
        name = "habits-fit",
        description = "Fit how long people think and when they resign, and test that on other games.")
public final class HabitsFit implements Callable<Integer> {
    private static final int[] BANDS = {800, 1400, 1800, 2400, 2601};

    @Parameters(arity = "1..*", paramLabel = "GAMES", description = "PGN files with ratings, and some with clocks.")
    List<Path> files = List.of();

    @Option(names = "--games", paramLabel = "N", description = "The most games of each file for each of the four uses.")
    int most = 400;

    /** What a person did, and in a test what the built-in habits did in the same place. */
    @SuppressWarnings("ArrayRecordComponent") // cases are never compared
    private record Case(int rating, double[] features, double person, double builtIn) {}

    private final List<Case> times = new ArrayList<>();
    private final List<Case> resignations = new ArrayList<>();
    private final List<Case> testTimes = new ArrayList<>();
    private final List<Case> testResignations = new ArrayList<>();

    @Override
    public Integer call() throws IOException {
        for (Path file : files) {
            read(file);
        }
        if (times.isEmpty() || resignations.isEmpty()) {
            throw new IllegalArgumentException(files + " has too few games with ratings, clocks and a Termination tag");
        }
        double[] time = fit(times, false);
        double[] resign = fit(resignations, true);
        System.out.println("TIME_WEIGHTS = " + format(time) + ", from " + times.size() + " moves");
        System.out.printf(Locale.ROOT, "TIME_DEVIATION = %.3f%n", deviation(times, time));
        System.out.println("RESIGN_WEIGHTS = " + format(resign) + ", from " + resignations.size() + " turns");
        System.out.println("On unseen games, people and then the built-in habits:");
        for (int band = 0; band + 1 < BANDS.length; band++) {
            report(BANDS[band], BANDS[band + 1], time, fit(clockAlone(times), false));
        }
        return 0;
    }

    private void read(Path file) throws IOException {
        int[] timed = new int[2];
        int[] ended = new int[2];
        try (PgnReader reader = PgnReader.open(file)) {
            for (PgnEntry entry : reader) {
                boolean test = RatedGames.Part.of(entry.moves()) == RatedGames.Part.TEST;
                PgnGame game = entry.game();
                if (game.end().clock().isPresent() && timed[test ? 1 : 0]++ < most) {
                    addTimes(game, entry.number(), test);
                }
                if (game.tag("Termination").isPresent() && ended[test ? 1 : 0]++ < most) {
                    addResignations(game, entry.number(), test);
                }
            }
        }
    }

    /** Each side's first move is left out, since Lichess starts no clock for it. */
    private void addTimes(PgnGame pgn, long seed, boolean test) {
        List<Case> cases = test ? testTimes : times;
        TimeControl control = TimeControl.parsePgn(pgn.tag("TimeControl").orElse("-"));
        List<PgnNode> line = pgn.mainLine();
        Game game = Game.from(pgn.root().position());
        for (int ply = 0; ply < line.size() && !control.isUnlimited(); ply++) {
            Move move = line.get(ply).move().orElseThrow();
            int rating = rating(pgn, game.position().sideToMove());
            Duration before = ply < 2 ? null : line.get(ply - 2).clock().orElse(null);
            Duration after = line.get(ply).clock().orElse(null);
            if (rating > 0 && before != null && after != null) {
                TimeLeft left = TimeLeft.of(control, ply / 2, before);
                Duration taken = before.plus(left.increment()).minus(after);
                if (!taken.isNegative()) {
                    Duration drawn = test ? PlayerHabits.of(rating, seed).thinkingTime(game, move, left) : taken;
                    cases.add(new Case(rating, HabitFeatures.ofTime(game, move, rating, left), log(taken), log(drawn)));
                }
            }
            game = game.play(move);
        }
    }

    /** One who resigns on the other's turn is counted as doing so at the last turn of their own. */
    private void addResignations(PgnGame pgn, long seed, boolean test) {
        List<Case> cases = test ? testResignations : resignations;
        boolean resigned = pgn.tag("Termination").orElse("").equalsIgnoreCase("normal")
                && !pgn.end().position().isCheckmate();
        for (Game game = pgn.end().game(); game.plies() > 0; game = game.undo()) {
            Color side = game.position().sideToMove();
            int rating = rating(pgn, side);
            boolean resigns = resigned
                    && game.plies() >= pgn.end().ply() - 1
                    && pgn.result().equals(side == Color.WHITE ? "0-1" : "1-0");
            Game now = game;
            if (rating > 0) {
                HabitFeatures.ofResigning(game, rating)
                        .ifPresent(features -> cases.add(new Case(
                                rating,
                                features,
                                resigns ? 1 : 0,
                                test && PlayerHabits.of(rating, seed).resigns(now) ? 1 : 0)));
            }
        }
    }

    private static int rating(PgnGame game, Color side) {
        int rating = PlayerRatings.parse(game.tag(side.displayName() + "Elo").orElse(""))
                .orElse(0);
        return rating == 0 ? 0 : Math.max(Searcher.MIN_RATING, Math.min(Searcher.MAX_RATING, rating));
    }

    private static double log(Duration time) {
        return Math.log(time.toMillis() / 1000.0 + Habits.OFFSET_SECONDS);
    }

    private static double[] fit(List<Case> cases, boolean logistic) {
        return Regression.fit(
                cases.stream().map(Case::features).toList(),
                cases.stream().mapToDouble(Case::person).toArray(),
                logistic);
    }

    /** The baseline: the first features, which know only the clock. */
    private static List<Case> clockAlone(List<Case> cases) {
        return cases.stream()
                .map(one -> new Case(one.rating(), Arrays.copyOf(one.features(), 3), one.person(), 0))
                .toList();
    }

    private static double deviation(List<Case> cases, double[] weights) {
        return Math.sqrt(mean(cases, one -> Math.pow(one.person() - Habits.dot(weights, one.features()), 2)));
    }

    private void report(int from, int to, double[] weights, double[] baseline) {
        List<Case> moves = testTimes.stream()
                .filter(one -> one.rating() >= from && one.rating() < to)
                .toList();
        List<Case> turns = testResignations.stream()
                .filter(one -> one.rating() >= from && one.rating() < to)
                .toList();
        if (moves.isEmpty() || turns.isEmpty()) {
            return;
        }
        double spread = deviation(moves, new double[] {mean(moves, Case::person)});
        System.out.printf(
                Locale.ROOT,
                "%d to %d: %d moves, median %.1f s, %.1f s; ninth decile %.1f s, %.1f s; variance explained %.0f%%,"
                        + " by the clock alone %.0f%%. %d lost turns, resigned %.1f%%, %.1f%%%n",
                from,
                to - 1,
                moves.size(),
                seconds(moves, Case::person, 0.5),
                seconds(moves, Case::builtIn, 0.5),
                seconds(moves, Case::person, 0.9),
                seconds(moves, Case::builtIn, 0.9),
                100 * (1 - Math.pow(deviation(moves, weights) / spread, 2)),
                100 * (1 - Math.pow(deviation(moves, baseline) / spread, 2)),
                turns.size(),
                100 * mean(turns, Case::person),
                100 * mean(turns, Case::builtIn));
    }

    private static double seconds(List<Case> cases, ToDoubleFunction<Case> log, double quantile) {
        double[] sorted = cases.stream().mapToDouble(log).sorted().toArray();
        return Math.exp(sorted[(int) (quantile * sorted.length)]) - Habits.OFFSET_SECONDS;
    }

    private static double mean(List<Case> cases, ToDoubleFunction<Case> value) {
        return cases.stream().mapToDouble(value).average().orElseThrow();
    }

    private static String format(double[] weights) {
        return Arrays.stream(weights)
                .mapToObj(weight -> String.format(Locale.ROOT, "%.3f", weight))
                .collect(Collectors.joining(", ", "{", "}"));
    }
}
