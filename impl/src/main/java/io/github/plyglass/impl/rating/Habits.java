package io.github.plyglass.impl.rating;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.impl.chess.Zobrist;
import io.github.plyglass.play.PlayerHabits;
import io.github.plyglass.search.Handicap;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.time.TimeControl;
import io.github.plyglass.time.TimeLeft;
import java.time.Duration;
import java.util.Random;

/** Two linear models over {@link HabitFeatures}, whose weights the lab's {@code habits-fit} prints, and a rule for draws. */
public record Habits(int rating, long seed) implements PlayerHabits {
    /** Times are modelled as the logarithm of so many seconds more, since a clock often shows that a move took none. */
    public static final double OFFSET_SECONDS = 0.5;

    private static final double[] TIME_WEIGHTS = {
        -0.666, 0.019, 0.348, 0.191, -0.006, -0.611, -0.348, -1.523, -0.440, 0.040, 0.188, 0.131, 0.156, 0.548, -0.327,
        0.296, 0.016, 0.040, -0.305
    };
    private static final double TIME_DEVIATION = 0.909;
    private static final double[] RESIGN_WEIGHTS = {-3.815, 0.572, 2.074, -2.453, 2.033, 0.717, 0.715, -0.281};

    private static final long QUICKEST_MILLIS = 100;
    private static final long RESERVE_MILLIS = 3_000;
    private static final TimeLeft UNTIMED_PACE = TimeControl.parse("3+2").start();

    private static final SearchLimits DRAW_SEARCH = SearchLimits.nodes(20_000);
    private static final int CLEARLY_WORSE = -150;
    private static final int LEVEL = 30;
    private static final int LATE_MOVE = 30;
    private static final int ENDGAME_MEN = 10;

    public Habits {
        // This checks the range.
        Handicap.ofRating(rating, seed);
    }

    @Override
    public Duration thinkingTime(Game game, Move move, TimeLeft left) {
        double[] features = HabitFeatures.ofTime(game, move, rating, left.isUnlimited() ? UNTIMED_PACE : left);
        double log =
                dot(TIME_WEIGHTS, features) + TIME_DEVIATION * dice(game, 1).nextGaussian();
        long millis = Math.max(QUICKEST_MILLIS, (long) (1000 * (StrictMath.exp(log) - OFFSET_SECONDS)));
        long most = left.isUnlimited() ? millis : (left.available().toMillis() - RESERVE_MILLIS) / 5;
        return Duration.ofMillis(Math.max(0, Math.min(millis, most)));
    }

    @Override
    public boolean resigns(Game game) {
        return HabitFeatures.ofResigning(game, rating)
                .filter(features -> dice(game, 2).nextDouble() < logistic(dot(RESIGN_WEIGHTS, features)))
                .filter(glance -> HabitFeatures.score(game, Searcher.MAX_RATING) <= HabitFeatures.HOPELESS_SCORE)
                .isPresent();
    }

    @Override
    public boolean acceptsDraw(Game game, Color side) {
        Position position = game.position();
        if (position.canNeverMate(side)) {
            return true;
        }
        int men = position.squares(Color.WHITE).size()
                + position.squares(Color.BLACK).size();
        boolean late = position.fullmoveNumber() >= LATE_MOVE || men <= ENDGAME_MEN;
        try (Searcher judge = Searcher.builder().hashMegabytes(1).build()) {
            return judge.search(game, DRAW_SEARCH).scoreFor(side).value() <= (late ? LEVEL : CLEARLY_WORSE);
        }
    }

    /** The algorithms of {@link Random} are specified, so every machine draws the same numbers. */
    private Random dice(Game game, int question) {
        return new Random(
                Zobrist.mix(Zobrist.mix(seed) + game.position().repetitionKey() + 2L * game.plies() + question));
    }

    public static double dot(double[] weights, double[] features) {
        double sum = 0;
        for (int i = 0; i < weights.length; i++) {
            sum += weights[i] * features[i];
        }
        return sum;
    }

    public static double logistic(double logit) {
        return 1 / (1 + StrictMath.exp(-logit));
    }
}
