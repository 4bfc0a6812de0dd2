package io.github.plyglass.impl.rating;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.impl.chess.ImmutablePosition;
import io.github.plyglass.impl.chess.Moves;
import io.github.plyglass.impl.chess.State;
import io.github.plyglass.impl.platform.Backports;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.time.TimeLeft;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** The numbers from which {@link Habits} tells how long a person thinks, and whether one resigns. */
public final class HabitFeatures {
    private static final int USUAL_MOVES_LEFT = 30;
    private static final int HOPELESS_PAWNS = 2;
    static final int HOPELESS_SCORE = -400;
    private static final int WORST_SCORE = -1500;

    private HabitFeatures() {}

    /** Describes the clock, the stage of the game, and how obvious the move is. */
    public static double[] ofTime(Game game, Move move, int rating, TimeLeft left) {
        Position position = game.position();
        boolean checks = position.givesCheck(move);
        List<Move> legal = position.legalMoves();
        State state = ImmutablePosition.stateOf(position);
        int[] codes = legal.stream().mapToInt(each -> Moves.encode(state, each)).toArray();
        double[] instincts = MoveNetwork.probabilities(
                RatingModel.builtIn().intuition().logits(new IntuitionFeatures().of(game, codes, rating)));
        double entropy = 0;
        for (double instinct : instincts) {
            entropy -= instinct > 0 ? instinct * StrictMath.log(instinct) : 0;
        }
        int played = Arrays.stream(codes).boxed().collect(Backports.toList()).indexOf(Moves.encode(state, move));
        double surprise = -StrictMath.log(Math.max(0.005, instincts[played]));
        double share = StrictMath.log(secondsAMove(left) + 0.1);
        double pace = StrictMath.log(secondsAMove(left.control().start()) + 0.1);
        double opening = StrictMath.exp(-position.fullmoveNumber() / 5.0);
        double skill = skill(rating);
        double choice = StrictMath.sqrt(entropy);
        double lead = lead(position, position.sideToMove());
        return new double[] {
            1,
            share,
            pace,
            share * choice,
            share * opening,
            opening,
            opening * skill,
            opening * choice,
            skill,
            choice,
            choice * skill,
            surprise,
            StrictMath.log(legal.size()),
            (position.material(Color.WHITE) + position.material(Color.BLACK)) / 7800.0,
            Math.min(9, Math.abs(lead)) / 9,
            position.isCheck() ? 1 : 0,
            position.isCapture(move) ? 1 : 0,
            checks ? 1 : 0,
            followsCapture(game) ? 1 : 0
        };
    }

    /** Describes how badly the side to move stands at a glance; empty unless resigning comes into question. */
    public static Optional<double[]> ofResigning(Game game, int rating) {
        Position position = game.position();
        Color side = position.sideToMove();
        double lead = lead(position, side);
        if (lead > -HOPELESS_PAWNS || game.outcome().isPresent() || position.canNeverMate(side.opposite())) {
            return Optional.empty();
        }
        int score = score(game, Searcher.MIN_RATING);
        if (score > HOPELESS_SCORE) {
            return Optional.empty();
        }
        double earlier =
                game.plies() < 4 ? lead : lead(game.undo().undo().undo().undo().position(), side);
        return Optional.of(new double[] {
            1,
            skill(rating),
            Math.max(WORST_SCORE, score) / (double) WORST_SCORE,
            Math.min(15, -lead) / 15,
            Math.max(0, Math.min(9, earlier - lead)) / 9,
            position.material(side) / 3900.0,
            followsCapture(game) ? 1 : 0,
            position.isCheck() ? 1 : 0
        });
    }

    static int score(Game game, int rating) {
        return new Thinker(RatingModel.builtIn().intuition())
                .think(game, rating)
                .bestScore();
    }

    private static double secondsAMove(TimeLeft left) {
        double remaining = Math.max(0, left.remaining().toMillis()) / 1000.0;
        int moves = Math.min(USUAL_MOVES_LEFT, left.movesToGo().orElse(USUAL_MOVES_LEFT));
        return remaining / moves + left.increment().plus(left.delay()).toMillis() / 1000.0;
    }

    private static double skill(int rating) {
        return (rating - 1700) / 900.0;
    }

    /** In pawns. */
    private static double lead(Position position, Color side) {
        return (position.material(side) - position.material(side.opposite())) / 100.0;
    }

    private static boolean followsCapture(Game game) {
        return game.lastMove()
                .filter(last -> game.undo().position().isCapture(last))
                .isPresent();
    }
}
