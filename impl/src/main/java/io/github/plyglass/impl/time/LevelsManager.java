package io.github.plyglass.impl.time;

import io.github.plyglass.chess.Color;
import io.github.plyglass.time.Iteration;
import io.github.plyglass.time.LevelManager;
import io.github.plyglass.time.TimeLeft;
import io.github.plyglass.time.TimePlan;
import io.github.plyglass.time.Turn;
import java.time.Duration;
import java.util.Arrays;
import java.util.OptionalInt;

/** Searches to a depth, and adapts it between moves by the rule of GNU Go. */
final class LevelsManager implements LevelManager {
    private static final int HIGHEST = 64;
    private static final int NOMINAL_GAME = 60;
    private static final int FEWEST_MOVES_OWED = NOMINAL_GAME * 2 / 5;

    private final int[] offsets = new int[2];

    /** What each colour's last move took; 0 if there is none, or if it has been acted on. */
    private final long[] lastTimes = new long[2];

    private int level = 10;
    private int minimum = 1;
    private int maximum = HIGHEST;

    @Override
    public synchronized TimePlan plan(Turn turn) {
        Color color = turn.position().sideToMove();
        long last = lastTimes[color.ordinal()];
        lastTimes[color.ordinal()] = 0;
        int before = currentLevel(color);
        if (last != 0 && !turn.timeLeft().isUnlimited()) {
            // An offset beyond the range would have to be worked off before the level could move again.
            offsets[color.ordinal()] = inRange(before + adjustment(turn, last)) - level;
        }
        int now = currentLevel(color);
        if (turn.isNarrated()) {
            String cause = last == 0 ? "no earlier move to go by" : "a last move of " + Micros.format(last);
            String change =
                    now == before ? "stays at " : (now > before ? "rises" : "falls") + " from " + before + " to ";
            turn.narrate("With " + turn.timeLeft() + " left and " + cause + ", the level " + change + now + ".");
        }
        return new Plan(turn, now);
    }

    private static int adjustment(Turn turn, long last) {
        TimeLeft left = turn.timeLeft();
        if (left.isMainTime()) {
            return adjustment(
                    Micros.of(left.available()), last, left.nextStage().moves().orElseThrow());
        }
        TimeBudget budget = TimeBudget.of(turn);
        int owed = budget.movesToGo() != 0
                ? budget.movesToGo()
                : Math.max(NOMINAL_GAME - budget.movesPlayed(), FEWEST_MOVES_OWED);
        return adjustment(
                Micros.add(Micros.of(left.available()), Micros.multiply(budget.income(), owed - 1)), last, owed);
    }

    private static int adjustment(long time, long last, long owed) {
        long needed = Micros.multiply(last, owed);
        long ample = Micros.multiply(last, owed + 6);
        return count(time > ample, time > Micros.multiply(ample, 2))
                - count(
                        time < Micros.multiply(last, owed + 3),
                        time < needed,
                        Micros.multiply(time, 3) < Micros.multiply(needed, 2),
                        Micros.multiply(time, 2) < needed,
                        Micros.multiply(time, 3) < needed);
    }

    private static int count(boolean... conditions) {
        int count = 0;
        for (boolean holds : conditions) {
            count += holds ? 1 : 0;
        }
        return count;
    }

    private synchronized void moved(Color color, long micros) {
        lastTimes[color.ordinal()] = Math.max(1, micros);
    }

    private int inRange(int value) {
        return Math.max(minimum, Math.min(maximum, value));
    }

    @Override
    public synchronized void newGame() {
        Arrays.fill(offsets, 0);
        Arrays.fill(lastTimes, 0);
    }

    @Override
    public synchronized int level() {
        return level;
    }

    @Override
    public synchronized int currentLevel(Color color) {
        return inRange(level + offsets[color.ordinal()]);
    }

    @Override
    public synchronized int minimum() {
        return minimum;
    }

    @Override
    public synchronized int maximum() {
        return maximum;
    }

    @Override
    public synchronized void setLevel(int level) {
        this.level = checked(level);
        newGame();
    }

    @Override
    public synchronized void setRange(int minimum, int maximum) {
        if (checked(minimum) > checked(maximum)) {
            throw new IllegalArgumentException("the minimum level " + minimum + " is above the maximum " + maximum);
        }
        this.minimum = minimum;
        this.maximum = maximum;
    }

    private static int checked(int level) {
        if (level < 1 || level > HIGHEST) {
            throw new IllegalArgumentException("a level is from 1 to " + HIGHEST + ", not " + level);
        }
        return level;
    }

    @Override
    public String name() {
        return "levels";
    }

    @Override
    public String toString() {
        return name();
    }

    private final class Plan implements TimePlan {
        private final Turn turn;
        private final int depth;

        Plan(Turn turn, int depth) {
            this.turn = turn;
            this.depth = depth;
        }

        @Override
        public Duration target() {
            return Micros.toDuration(TimeBudget.of(turn).nominal());
        }

        @Override
        public Duration hardLimit() {
            return Micros.toDuration(Long.MAX_VALUE);
        }

        @Override
        public OptionalInt depthLimit() {
            return OptionalInt.of(depth);
        }

        @Override
        public boolean shouldContinue(Iteration iteration) {
            boolean goOn = iteration.depth() < depth;
            if (turn.isNarrated()) {
                turn.narrate(
                        goOn ? "Going on: level " + depth + " is still ahead." : "Stopping: the level is reached.");
            }
            return goOn;
        }

        @Override
        public void finish(Duration used) {
            moved(turn.position().sideToMove(), Micros.of(used));
        }
    }
}
