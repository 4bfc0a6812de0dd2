package io.github.plyglass.impl.time;

import io.github.plyglass.time.TimeLeft;
import io.github.plyglass.time.Turn;

/**
 * Any control in the few terms that a manager needs, in microseconds.
 *
 * @param time what the clock shows, never negative
 * @param movesToGo the moves that must be played in that time; 0 if unknown
 * @param income what every move brings: the increment, the delay, or while main time runs its share of a period
 * @param movesPlayed the moves that this side has made in the game
 */
record TimeBudget(long time, int movesToGo, long income, int movesPlayed) {
    /** With no limit a search must still end, so a move gets about as much as in a quick game. */
    private static final long UNLIMITED_PACE = 5 * Micros.SECOND;

    private static final int UNKNOWN_MOVES = 30;

    static TimeBudget of(Turn turn) {
        TimeLeft left = turn.timeLeft();
        // A protocol's snapshot does not count moves, but the position does.
        int played = Math.max(left.movesPlayed(), turn.position().fullmoveNumber() - 1);
        if (left.isUnlimited()) {
            return new TimeBudget(UNLIMITED_PACE * UNKNOWN_MOVES, UNKNOWN_MOVES, 0, played);
        }
        long income = left.isMainTime()
                ? Micros.of(left.nextStage().time()) / left.nextStage().moves().orElseThrow()
                : Micros.add(Micros.of(left.increment()), Micros.of(left.delay()));
        return new TimeBudget(
                Math.max(0, Micros.of(left.remaining())), left.movesToGo().orElse(0), income, played);
    }

    /** Returns the time left ÷ the moves owed, plus 0.75 of the income. */
    long nominal() {
        return Micros.add(time / (movesToGo == 0 ? UNKNOWN_MOVES : movesToGo), income - income / 4);
    }
}
