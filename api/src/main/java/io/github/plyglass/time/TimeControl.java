package io.github.plyglass.time;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;

/**
 * The rule by which a player is given time. Immutable.
 *
 * <pre>{@code
 * TimeLeft white = TimeControl.parse("5+3").start();
 * white = white.charge(Duration.ofSeconds(10));    // 4:53 left
 * }</pre>
 *
 * <p>A control is a row of {@linkplain Stage stages}. The last stage starts again whenever its moves have been played.
 * A time of zero is a limit like any other; only {@link #unlimited()} has none. Every factory throws
 * {@link IllegalArgumentException} for a negative time or count.
 */
public final class TimeControl {
    private static final TimeControl UNLIMITED = new TimeControl(List.of());

    private final List<Stage> stages;

    private TimeControl(List<Stage> stages) {
        this.stages = List.copyOf(stages);
    }

    static TimeControl of(Stage stage) {
        return new TimeControl(List.of(stage));
    }

    /** Returns the control under which no flag ever falls. */
    public static TimeControl unlimited() {
        return UNLIMITED;
    }

    /** Returns a time for the whole game. */
    public static TimeControl suddenDeath(Duration time) {
        return increment(time, Duration.ZERO);
    }

    /** Returns a time for the whole game, to which an increment is added after each move. */
    public static TimeControl increment(Duration time, Duration increment) {
        return of(new Stage(0, Times.notNegative(time, "the time"), 0, 0, true)).withIncrement(increment);
    }

    /** Returns a time for the whole game, which on each move starts to run only after a delay. */
    public static TimeControl delay(Duration time, Duration delay) {
        return suddenDeath(time).withDelay(delay);
    }

    /**
     * Returns a time for every so many moves. Time that is not used carries over.
     *
     * @throws IllegalArgumentException unless there is at least one move
     */
    public static TimeControl movesIn(int moves, Duration time) {
        if (moves < 1) {
            throw new IllegalArgumentException("a period needs at least 1 move, not " + moves);
        }
        return of(new Stage(moves, Times.notNegative(time, "the time"), 0, 0, true));
    }

    /** Returns a fixed time for each move. Time that is not used is lost. */
    public static TimeControl perMove(Duration time) {
        return of(new Stage(1, Times.notNegative(time, "the time"), 0, 0, false));
    }

    /**
     * Returns Canadian byo-yomi, as {@code time_settings} of the Go Text Protocol sets it. After the main time,
     * {@code moves} moves must be played in each period, and time that is not used is lost. A move that overruns the
     * main time spills into the first period and counts as one of its moves.
     *
     * <p>A period of zero gives sudden death, and a main time of zero starts in byo-yomi. A period with no moves gives
     * no limit at all.
     */
    public static TimeControl byoYomi(Duration main, Duration period, int moves) {
        long mainTime = Times.notNegative(main, "the main time");
        long periodTime = Times.notNegative(period, "the period");
        if (moves < 0) {
            throw new IllegalArgumentException("the moves of a period cannot be negative: " + moves);
        }
        if (periodTime == 0) {
            return suddenDeath(main);
        }
        if (moves == 0) {
            return UNLIMITED;
        }
        Stage overtime = new Stage(moves, periodTime, 0, 0, false);
        return mainTime == 0 ? of(overtime) : new TimeControl(List.of(new Stage(0, mainTime, 0, 0, true), overtime));
    }

    /**
     * Reads a control as players write it, and as {@link #toString()} does. A bare number is <b>minutes</b> for a
     * stage's time, and <b>seconds</b> for an increment, a delay or a time per move. Any number may have a fraction and
     * one of the units {@code h}, {@code min} (or {@code m}), {@code s}, {@code ms} and {@code us}.
     *
     * <table>
     * <caption>Spellings</caption>
     * <tr><td>{@code 5}<td>5 minutes for the game
     * <tr><td>{@code 5+3}, {@code 1s+10ms}<td>with an increment
     * <tr><td>{@code 5d3}<td>with a delay
     * <tr><td>{@code 40/5}<td>5 minutes for every 40 moves
     * <tr><td>{@code 40/90+30:30+30}<td>90 minutes for 40 moves, then 30 for the rest, with 30 seconds a move
     * <tr><td>{@code 10s/move}<td>a fixed time for each move
     * <tr><td>{@code 10:byo25/5}<td>10 minutes, then byo-yomi of 25 moves in 5 minutes
     * <tr><td>{@code unlimited}, {@code -}<td>no limit
     * </table>
     *
     * @throws io.github.plyglass.chess.NotationException with the text and the offset, if it is no control
     */
    public static TimeControl parse(String text) {
        return new ControlParser(text, Times.MINUTE).parse();
    }

    /**
     * Reads the value of a PGN {@code TimeControl} tag, such as {@code 300+3} or {@code 40/5400+30:1800+30}. It is
     * {@link #parse} with every bare number in <b>seconds</b>.
     *
     * @throws io.github.plyglass.chess.NotationException if the text is no control, is {@code ?} (unknown), or is a
     *     sandclock such as {@code *180}
     */
    public static TimeControl parsePgn(String text) {
        return new ControlParser(text, Times.SECOND).parse();
    }

    /**
     * Returns this control with an increment in every stage.
     *
     * @throws IllegalArgumentException if it is not zero and this is byo-yomi, a time per move or no limit
     */
    public TimeControl withIncrement(Duration increment) {
        long micros = checkBonus(increment, "an increment");
        List<Stage> changed = new ArrayList<>();
        for (Stage stage : stages) {
            changed.add(new Stage(stage.moves, stage.time, micros, stage.delay, stage.carriesOver));
        }
        return new TimeControl(changed);
    }

    /**
     * Returns this control with a delay in every stage.
     *
     * @throws IllegalArgumentException if it is not zero and this is byo-yomi, a time per move or no limit
     */
    public TimeControl withDelay(Duration delay) {
        long micros = checkBonus(delay, "a delay");
        List<Stage> changed = new ArrayList<>();
        for (Stage stage : stages) {
            changed.add(new Stage(stage.moves, stage.time, stage.increment, micros, stage.carriesOver));
        }
        return new TimeControl(changed);
    }

    private long checkBonus(Duration bonus, String what) {
        long micros = Times.notNegative(bonus, what);
        if (micros != 0 && !carriesOver()) {
            throw new IllegalArgumentException("the control " + this + " cannot have " + what);
        }
        return micros;
    }

    /**
     * Returns the control whose stages are those of this one and then those of another.
     *
     * @throws IllegalArgumentException unless this one ends with a number of moves, and both carry time over
     */
    public TimeControl then(TimeControl next) {
        if (!carriesOver() || stages.get(stages.size() - 1).moves == 0) {
            throw new IllegalArgumentException("no stage can follow " + this + ", which lasts for the whole game");
        }
        if (!next.carriesOver()) {
            throw new IllegalArgumentException(next + " cannot follow a number of moves");
        }
        List<Stage> joined = new ArrayList<>(stages);
        joined.addAll(next.stages);
        return new TimeControl(joined);
    }

    private boolean carriesOver() {
        return !stages.isEmpty() && stages.get(stages.size() - 1).carriesOver;
    }

    /** Returns what a player has before the first move. Under a control such as {@code 0+1}, that is one increment. */
    public TimeLeft start() {
        return TimeLeft.start(this);
    }

    /** Tells whether there is no limit at all. */
    public boolean isUnlimited() {
        return stages.isEmpty();
    }

    /** Returns the stages in order; none if there is no limit. Byo-yomi has its main time, if any, and its period. */
    public List<Stage> stages() {
        return stages;
    }

    /**
     * Returns the value for a PGN {@code TimeControl} tag, in seconds, with a fraction where one is needed. PGN cannot
     * spell a delay, byo-yomi or a time per move; those give {@code ?}.
     */
    public String toPgn() {
        return ControlWriter.pgn(stages);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof TimeControl control && stages.equals(control.stages);
    }

    @Override
    public int hashCode() {
        return stages.hashCode();
    }

    /** Returns the spelling that {@link #parse} reads back, such as {@code 5+3}. It holds no space. */
    @Override
    public String toString() {
        return ControlWriter.control(stages);
    }

    /** One stage of a control. Immutable. */
    public static final class Stage {
        final int moves;
        final long time;
        final long increment;
        final long delay;
        final boolean carriesOver;

        Stage(int moves, long time, long increment, long delay, boolean carriesOver) {
            this.moves = moves;
            this.time = time;
            this.increment = increment;
            this.delay = delay;
            this.carriesOver = carriesOver;
        }

        /** Returns the moves to be played in this stage; empty if it lasts until its time runs out. */
        public OptionalInt moves() {
            return moves == 0 ? OptionalInt.empty() : OptionalInt.of(moves);
        }

        /** Returns the time that is given when the stage starts. */
        public Duration time() {
            return Times.duration(time);
        }

        /** Returns the time that is added after each move. */
        public Duration increment() {
            return Times.duration(increment);
        }

        /** Returns the part of each move that is not charged. */
        public Duration delay() {
            return Times.duration(delay);
        }

        /** Tells whether unused time is kept when the stage ends. It is lost in byo-yomi and under a time per move. */
        public boolean carriesOver() {
            return carriesOver;
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Stage stage
                    && moves == stage.moves
                    && time == stage.time
                    && increment == stage.increment
                    && delay == stage.delay
                    && carriesOver == stage.carriesOver;
        }

        @Override
        public int hashCode() {
            return Objects.hash(moves, time, increment, delay, carriesOver);
        }

        /** Returns the spelling of a control with this stage alone. */
        @Override
        public String toString() {
            return ControlWriter.control(List.of(this));
        }
    }
}
