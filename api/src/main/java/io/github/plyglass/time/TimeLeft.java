package io.github.plyglass.time;

import io.github.plyglass.time.TimeControl.Stage;
import java.time.Duration;
import java.util.Objects;
import java.util.OptionalInt;

/**
 * What one player has left under a {@link TimeControl}. Immutable. A referee keeps one for each side, starting from
 * {@link TimeControl#start()}, and {@linkplain #charge charges} each move to it. An engine makes one from what its
 * protocol reports, with the {@code of} methods.
 *
 * <p>The flag falls at zero or less, before any increment is added.
 */
public final class TimeLeft {
    private static final Stage ENDLESS = new Stage(0, Long.MAX_VALUE, 0, 0, true);

    private final TimeControl control;
    private final int stageIndex;
    private final long remaining;
    private final int movesToGo; // 0 if the stage has no number of moves
    private final int movesPlayed;
    private final boolean flagFell;

    private TimeLeft(
            TimeControl control, int stageIndex, long remaining, int movesToGo, int movesPlayed, boolean flagFell) {
        this.control = control;
        this.stageIndex = stageIndex;
        this.remaining = remaining;
        this.movesToGo = movesToGo;
        this.movesPlayed = movesPlayed;
        this.flagFell = flagFell;
    }

    static TimeLeft start(TimeControl control) {
        Stage first = control.isUnlimited() ? ENDLESS : control.stages().get(0);
        // Under a control such as 0+1, the first move must have its increment beforehand.
        return reported(control, 0, first.time == 0 ? first.increment : first.time, first.moves, 0);
    }

    private static TimeLeft reported(TimeControl control, int stageIndex, long remaining, int toGo, int played) {
        long time = control.isUnlimited() ? Long.MAX_VALUE : remaining;
        TimeLeft running = new TimeLeft(control, stageIndex, time, toGo, played, false);
        return running.availableMicros() > 0 ? running : new TimeLeft(control, stageIndex, time, toGo, played, true);
    }

    /** Returns a time for the rest of the game. It may be zero or negative, and then the flag has fallen. */
    public static TimeLeft of(Duration remaining) {
        return of(remaining, Duration.ZERO, 0);
    }

    /** Returns a time for the rest of the game, with an increment. A negative increment counts as none. */
    public static TimeLeft of(Duration remaining, Duration increment) {
        return of(remaining, increment, 0);
    }

    /**
     * Returns what UCI reports with {@code go}: a time, an increment and moves to go. Any values are taken: a negative
     * increment counts as none, and moves to go of zero or less mean the rest of the game. The {@link #control()} is
     * one that starts with these values.
     */
    public static TimeLeft of(Duration remaining, Duration increment, int movesToGo) {
        long time = Times.micros(remaining);
        Stage stage =
                new Stage(Math.max(0, movesToGo), Math.max(0, time), Math.max(0, Times.micros(increment)), 0, true);
        return reported(TimeControl.of(stage), 0, time, stage.moves, 0);
    }

    /**
     * Returns the state of a player who has made some moves under a control and whose clock shows a time, as CECP
     * reports it with {@code time}. The stage and the moves to go follow from the count; byo-yomi is taken to be in its
     * main time, if it has one.
     *
     * @throws IllegalArgumentException if the count is negative
     */
    public static TimeLeft of(TimeControl control, int movesPlayed, Duration remaining) {
        if (movesPlayed < 0) {
            throw new IllegalArgumentException("the moves played cannot be negative: " + movesPlayed);
        }
        int index = 0;
        int rest = movesPlayed;
        int moves = control.start().movesToGo;
        while (moves != 0 && rest >= moves && index + 1 < control.stages().size()) {
            rest -= moves;
            moves = control.stages().get(++index).moves;
        }
        return reported(control, index, Times.micros(remaining), moves == 0 ? 0 : moves - rest % moves, movesPlayed);
    }

    /**
     * Returns this state with the clock set to a time, which may be zero or negative. That time alone decides whether
     * the flag has fallen. With no limit, nothing changes.
     */
    public TimeLeft withRemaining(Duration remaining) {
        return reported(control, stageIndex, Times.micros(remaining), movesToGo, movesPlayed);
    }

    /**
     * Returns this state corrected as by {@code time_left} of the Go Text Protocol: the time and the moves that are
     * left in the period. Under byo-yomi, 0 moves say that the main time runs. Under any other control, 0 moves leave
     * the count as it is. With no limit, nothing changes.
     *
     * @throws IllegalArgumentException if the moves are negative or more than the period has
     */
    public TimeLeft withRemaining(Duration remaining, int movesToGo) {
        if (movesToGo < 0) {
            throw new IllegalArgumentException("the moves to go cannot be negative: " + movesToGo);
        }
        if (control.isUnlimited()) {
            return this;
        }
        int index = stageIndex;
        if (!control.stages().get(control.stages().size() - 1).carriesOver) {
            index = movesToGo == 0 ? 0 : control.stages().size() - 1;
        }
        int most = control.stages().get(index).moves;
        if (movesToGo > most) {
            throw new IllegalArgumentException("the control " + control + " has "
                    + (most == 0 ? "no period here" : "a period of " + most + " moves")
                    + ", so there cannot be " + movesToGo + " to go");
        }
        int toGo = movesToGo == 0 && most != 0 ? this.movesToGo : movesToGo;
        return reported(control, index, Times.micros(remaining), toGo, movesPlayed);
    }

    /**
     * Returns what is left after a move that took some time. Once the flag has fallen it stays down: the time goes on
     * falling and none is added.
     *
     * @throws IllegalArgumentException if the time is negative
     */
    public TimeLeft charge(Duration used) {
        long micros = Times.notNegative(used, "the time of a move");
        int played = movesPlayed == Integer.MAX_VALUE ? movesPlayed : movesPlayed + 1;
        if (control.isUnlimited()) {
            return new TimeLeft(control, 0, remaining, 0, played, false);
        }
        Stage stage = stage();
        if (isMainTime() && micros >= remaining) {
            Stage period = nextStage();
            return new TimeLeft(control, 1, availableMicros(), period.moves, movesPlayed, flagFell).charge(used);
        }
        long left = Times.plus(remaining, -Math.max(0, micros - stage.delay));
        if (flagFell || micros >= availableMicros()) {
            return new TimeLeft(control, stageIndex, left, movesToGo, played, true);
        }
        left = Times.plus(left, stage.increment);
        if (movesToGo != 1) {
            return new TimeLeft(control, stageIndex, left, Math.max(0, movesToGo - 1), played, false);
        }
        Stage next = nextStage();
        left = Times.plus(stage.carriesOver ? left : 0, next.time);
        return new TimeLeft(control, nextIndex(), left, next.moves, played, false);
    }

    /** Returns the control. */
    public TimeControl control() {
        return control;
    }

    /** Tells whether there is no limit at all. The times are then the longest that can be held. */
    public boolean isUnlimited() {
        return control.isUnlimited();
    }

    /** Tells whether the player has run out of time. */
    public boolean flagFell() {
        return flagFell;
    }

    /** Returns what the clock shows: the time of this stage or period. It is negative after an overrun. */
    public Duration remaining() {
        return Times.duration(remaining);
    }

    /**
     * Returns the time at which the flag falls during the next move. It is {@link #remaining()}, with the delay, and
     * with the first period while the main time of byo-yomi runs.
     */
    public Duration available() {
        return Times.duration(availableMicros());
    }

    /** Returns the time that will be added after the next move. */
    public Duration increment() {
        return stage().increment();
    }

    /** Returns the part of the next move that is not charged. */
    public Duration delay() {
        return stage().delay();
    }

    /** Returns the moves still owed in this period, the next one included; empty if there is no such number. */
    public OptionalInt movesToGo() {
        return movesToGo == 0 ? OptionalInt.empty() : OptionalInt.of(movesToGo);
    }

    /** Returns the number of moves that this player has made under the control. */
    public int movesPlayed() {
        return movesPlayed;
    }

    /** Tells whether the main time of byo-yomi runs, so that periods follow when it is used up. */
    public boolean isMainTime() {
        return stage().carriesOver && !nextStage().carriesOver;
    }

    /** Returns the stage in force. With no limit it is one that never ends. */
    public Stage stage() {
        return control.isUnlimited() ? ENDLESS : control.stages().get(stageIndex);
    }

    /** Returns the stage that follows the one in force, which is the same again if that is the last. */
    public Stage nextStage() {
        return control.isUnlimited() ? ENDLESS : control.stages().get(nextIndex());
    }

    int stageIndex() {
        return stageIndex;
    }

    private int nextIndex() {
        return Math.min(stageIndex + 1, control.stages().size() - 1);
    }

    long availableMicros() {
        return Times.plus(remaining, isMainTime() ? nextStage().time : stage().delay);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof TimeLeft left
                && control.equals(left.control)
                && stageIndex == left.stageIndex
                && remaining == left.remaining
                && movesToGo == left.movesToGo
                && movesPlayed == left.movesPlayed
                && flagFell == left.flagFell;
    }

    @Override
    public int hashCode() {
        return Objects.hash(control, stageIndex, remaining, movesToGo, movesPlayed, flagFell);
    }

    /** Returns a reading such as {@code 4:53}, {@code 1:12:05.5 for 12 moves} or {@code -0:00.25, flag fell}. */
    @Override
    public String toString() {
        if (control.isUnlimited()) {
            return "unlimited";
        }
        return Durations.clock(Times.duration(remaining))
                + (movesToGo == 0 ? "" : " for " + movesToGo + (movesToGo == 1 ? " move" : " moves"))
                + (flagFell ? ", flag fell" : "");
    }
}
