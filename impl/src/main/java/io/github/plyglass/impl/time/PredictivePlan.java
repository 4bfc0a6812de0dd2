package io.github.plyglass.impl.time;

import io.github.plyglass.time.Iteration;
import io.github.plyglass.time.TimePlan;
import io.github.plyglass.time.Turn;
import java.time.Duration;

/** One move of the predictive manager: an even share of the time, stretched or shrunk by how hard the move proves. */
final class PredictivePlan implements TimePlan {
    private static final double HARD_FACTOR = 8;

    /** The increments that are kept in hand, so that a hard move late in the game has something to draw on. */
    private static final double SPARE_INCREMENTS = 2;

    /** With an income to fall back on, the time is spread over fewer moves, by up to this share. */
    private static final double MOST_HASTE = 0.18;

    private static final long CUSHION_OVERHEADS = 10;
    private static final long LARGEST_CUSHION = Micros.SECOND / 4;

    /** The effort on a move that has just changed, and on one that is certain. */
    private static final double UNSTABLE_EFFORT = 2;

    private static final double SETTLED_EFFORT = 0.7;

    /** The part of the doubt about a move that is left after an iteration has confirmed it. */
    private static final double SETTLING = 0.77;

    /** Effort falls as the best move takes more of the nodes, for then its rivals were easy to refute. */
    private static final double RIVAL_EFFORT = 1.7;

    private static final double USUAL_SHARE = 0.72;

    /** The centipawns of a fall in the score that double the effort. */
    private static final double DOUBLING_FALL = 100;

    private final Turn turn;
    private final GameModel model;
    private final IterationHistory progress = new IterationHistory();
    private final boolean useOrLose;
    private final long target;
    private final long hard;

    PredictivePlan(Turn turn, GameModel model) {
        this.turn = turn;
        this.model = model;
        TimeBudget budget = TimeBudget.of(turn);
        long safety = Micros.of(turn.safetyLimit());
        double moves = budget.movesToGo() != 0 ? budget.movesToGo() : horizon(turn, budget);
        // An increment comes only after the move, but a delay or a period can be drawn on at once.
        double incomes = turn.timeLeft().increment().isZero() ? moves : Math.max(0, moves - SPARE_INCREMENTS);
        double share = (budget.time() - cushion(turn) + incomes * budget.income()) / moves - Micros.of(turn.overhead());
        useOrLose = budget.movesToGo() == 1 && !turn.timeLeft().stage().carriesOver();
        target = useOrLose ? safety : Math.min(safety, (long) Math.max(share, budget.time() / moves / 4));
        long spare = Math.max(target, safety - cushion(turn));
        hard = Math.min(spare, Micros.scale(target, HARD_FACTOR));
        if (turn.isNarrated()) {
            turn.narrate("With " + turn.timeLeft() + " left, this move gets " + Micros.format(target) + ", and at most "
                    + Micros.format(hard) + ".");
        }
    }

    /** Returns the moves over which to spread the time. The next ones matter most, since the game may not last. */
    private static double horizon(Turn turn, TimeBudget budget) {
        double moves = GameModel.movesRemaining(turn.position());
        double income = moves * budget.income();
        return moves * (1 - Math.min(MOST_HASTE, income / (budget.time() + income + 1)));
    }

    /**
     * Returns time that is not planned for, and that a hard move leaves too. A long game lives on the increment with the clock nearly empty, and where
     * there is an overhead, a busy machine can stall the process for several times as long.
     */
    private static long cushion(Turn turn) {
        long overheads = Micros.multiply(Micros.of(turn.overhead()), CUSHION_OVERHEADS);
        return turn.timeLeft().increment().isZero() ? 0 : Math.min(overheads, LARGEST_CUSHION);
    }

    @Override
    public Duration target() {
        return Micros.toDuration(target);
    }

    @Override
    public Duration hardLimit() {
        return Micros.toDuration(hard);
    }

    @Override
    public boolean shouldContinue(Iteration iteration) {
        progress.add(iteration);
        double doubt = StrictMath.pow(SETTLING, progress.streak());
        long worth = Math.min(hard, Micros.scale(target, model.gain() * effort(iteration, doubt)));
        long nextEnd = Micros.scale(progress.elapsed(), model.growth());
        // Stop at whichever iteration ends nearer to what the move is worth.
        boolean goOn = useOrLose || (nextEnd <= hard && nextEnd - worth < worth - progress.elapsed());
        if (turn.isNarrated()) {
            String reason = useOrLose
                    ? "time that is not used is lost"
                    : "the move is worth " + Micros.format(worth) + ", and the next iteration should end at "
                            + Micros.format(nextEnd);
            turn.narrate(IterationHistory.verdict((int) Math.round(100 * (1 - doubt)), goOn, reason));
        }
        return goOn;
    }

    private double effort(Iteration iteration, double doubt) {
        double stability = SETTLED_EFFORT + (UNSTABLE_EFFORT - SETTLED_EFFORT) * doubt;
        double rivals =
                1 + RIVAL_EFFORT * (USUAL_SHARE - iteration.bestMoveShare().orElse(USUAL_SHARE));
        int fallInGame = model.lastScore().orElse(progress.score()) - progress.score();
        int fall = Math.max(0, Math.max(fallInGame, -progress.scoreChange()));
        return stability * rivals * Math.min(2, 1 + fall / DOUBLING_FALL);
    }

    @Override
    public void finish(Duration used) {
        model.learnSearch(progress);
        // A forced move, or one that the safety limit holds down, says nothing about the plan's accuracy.
        if (progress.count() > 1 && hard > 2 * (double) target) {
            model.learnSpending(target, Micros.of(used));
        }
    }
}
