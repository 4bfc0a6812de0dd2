package io.github.plyglass.impl.time;

import io.github.plyglass.chess.Move;
import io.github.plyglass.time.Iteration;

/** What the iterations of one search have shown so far: their cost, and how settled the move and its score are. */
final class IterationHistory {
    private static final double DEFAULT_GROWTH = 2;
    private static final double LEAST_GROWTH = 1.2;
    private static final double MOST_GROWTH = 8;

    /** A score beyond this is as good as decided, so changes out there say nothing. */
    private static final int DECIDED = 1000;

    private int count;
    private Move best = Move.NULL;
    private int streak;
    private int score;
    private int scoreChange;
    private long elapsed;
    private long elapsedOneBack;
    private long elapsedTwoBack;

    /** Words a manager's decision after an iteration. */
    static String verdict(int certaintyPercent, boolean goOn, String reason) {
        return "Certainty is " + certaintyPercent + "%. " + (goOn ? "Going on: " : "Stopping: ") + reason + ".";
    }

    void add(Iteration iteration) {
        Move move = iteration.principalVariation().isEmpty()
                ? Move.NULL
                : iteration.principalVariation().get(0);
        int value = Math.max(-DECIDED, Math.min(DECIDED, iteration.score().value()));
        streak = count > 0 && move.equals(best) ? streak + 1 : 0;
        scoreChange = count > 0 ? value - score : 0;
        best = move;
        score = value;
        elapsedTwoBack = elapsedOneBack;
        elapsedOneBack = elapsed;
        elapsed = Math.max(elapsed, Micros.of(iteration.elapsed()));
        count++;
    }

    int count() {
        return count;
    }

    /** Returns how many iterations in a row have confirmed the best move; 0 if it has just changed. */
    int streak() {
        return streak;
    }

    int score() {
        return score;
    }

    int scoreChange() {
        return scoreChange;
    }

    long elapsed() {
        return elapsed;
    }

    /** Returns the factor by which an iteration raises the total time. Two are averaged, as odd and even depths differ. */
    double growth() {
        double growth = elapsedTwoBack == 0 ? DEFAULT_GROWTH : Math.sqrt((double) elapsed / elapsedTwoBack);
        return Math.max(LEAST_GROWTH, Math.min(MOST_GROWTH, growth));
    }
}
