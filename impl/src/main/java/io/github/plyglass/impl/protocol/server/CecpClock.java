package io.github.plyglass.impl.protocol.server;

import io.github.plyglass.impl.protocol.wire.Words;
import io.github.plyglass.impl.time.Micros;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.time.Clock;
import io.github.plyglass.time.TimeControl;
import io.github.plyglass.time.TimeLeft;
import io.github.plyglass.time.Usage;
import java.time.Duration;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Turns CECP's time commands into the limits of a search. Until told otherwise, it has 40 moves in 5 minutes. */
final class CecpClock {
    /** Threads that search together may each pass a node limit by less than this. */
    private static final long NODES_PER_THREAD = 1024;

    /** The step of the clocks that the GUI sends. */
    private static final Duration CENTISECOND = Duration.ofMillis(10);

    private static final Duration SECOND = Duration.ofSeconds(1);

    /** Longer than any game, and short enough for arithmetic: a thousand years. */
    private static final long MOST_MILLIS = 31_557_600_000_000L;

    private Duration base = Duration.ofMinutes(5);
    private TimeControl control = TimeControl.movesIn(40, base);
    private @Nullable Duration perMove;

    /** The last {@code time}, unless it belongs to an earlier time control. */
    private @Nullable Duration sentTime;

    private boolean movedSinceTime;
    private int firstPly;
    private Duration own = base;
    private Duration opponent = base;
    private int depth;
    private Clock clock = Clock.wall();

    void newGame() {
        own = base;
        opponent = base;
        firstPly = 0;
        depth = 0;
        sentTime = null;
        clock = Clock.wall();
    }

    void countFromFirstMove() {
        firstPly = 0;
    }

    /** Takes {@code level}, {@code st}, {@code sd}, {@code nps}, {@code time} or {@code otim}, unless it is malformed. */
    boolean set(Words line, int ply) {
        if (line.get(0).equals("level")) {
            return setLevel(line, ply);
        }
        OptionalLong read = line.number(1);
        if (read.isEmpty()) {
            return false;
        }
        long number = read.getAsLong();
        switch (line.get(0)) {
            case "st" -> {
                perMove = millis(Math.max(0, Words.scaled(line.get(1), 3).orElseThrow()));
                sentTime = movedSinceTime ? null : sentTime;
            }
            case "sd" -> depth = Words.clamp(number, 1, Integer.MAX_VALUE);
            case "nps" -> clock = number > 0 ? Clock.nodes(number) : number == 0 ? Clock.cpu() : Clock.wall();
            case "time" -> {
                own = millis(Words.scaled(line.get(1), 1).orElseThrow());
                sentTime = own;
                movedSinceTime = false;
            }
            default -> opponent = millis(Words.scaled(line.get(1), 1).orElseThrow());
        }
        return true;
    }

    private boolean setLevel(Words line, int ply) {
        // Whatever follows MINUTES or MINUTES:SECONDS is reserved for later versions of the protocol.
        String time = line.get(2);
        int end = 0;
        while (end < time.length() && "0123456789:.".indexOf(time.charAt(end)) >= 0) {
            end++;
        }
        int colon = time.lastIndexOf(':', end - 1);
        OptionalLong minutes = Words.scaled(time.substring(0, colon < 0 ? end : colon), 3);
        OptionalLong seconds = Words.scaled(colon < 0 ? "0" : time.substring(colon + 1, end), 3);
        OptionalLong increment = Words.scaled(line.get(3), 3);
        if (line.number(1).isEmpty() || minutes.isEmpty() || seconds.isEmpty() || increment.isEmpty()) {
            return false;
        }
        int moves = Words.clamp(line.number(1).getAsLong(), 0, Integer.MAX_VALUE);
        base = millis(60 * Math.min(MOST_MILLIS, minutes.getAsLong()) + Math.min(MOST_MILLIS, seconds.getAsLong()));
        control = TimeLeft.of(base, millis(increment.getAsLong()), moves).control();
        perMove = null;
        sentTime = null;
        firstPly = ply;
        own = base;
        opponent = base;
        return true;
    }

    private static Duration millis(long count) {
        return Duration.ofMillis(Math.max(-MOST_MILLIS, Math.min(MOST_MILLIS, count)));
    }

    /** Tells whether the GUI charges what the thinking output reports, rather than its own wall time. */
    boolean isReported() {
        return !clock.equals(Clock.wall());
    }

    /** Keeps the clock running for a GUI that sends no {@code time}. */
    void charge(int ply, Duration used) {
        own = timeLeft(ply, own).charge(used).remaining();
        movedSinceTime = true;
    }

    /**
     * Returns the limits of the move at a ply. One that is planned ahead, for pondering, allows for the GUI having
     * charged the last move a little more than we did.
     */
    SearchLimits limits(int ply, Duration overhead, long threads, boolean ahead) {
        long rate = clock.nodeRate().orElse(0);
        long spareNodes = threads > 1 ? NODES_PER_THREAD * threads : 0;
        Duration lag = rate > 0 ? clock.elapsed(Usage.of(Duration.ZERO, spareNodes)) : overhead;
        SearchLimits limits = SearchLimits.infinite().withClock(clock).withMoveOverhead(lag);
        if (depth > 0) {
            limits = limits.withDepth(depth);
        }
        Duration fixed = fixedTime(lag);
        if (fixed == null) {
            return limits.withTimeLeft(timeLeft(ply, ahead ? own.minus(lag).minus(CENTISECOND) : own))
                    .withOpponentTimeLeft(timeLeft(ply + 1, opponent));
        } else if (rate > 0) {
            // To spend exactly the time loses.
            return limits.withNodes(Math.max(0, Micros.toNodes(Micros.of(fixed), rate) - 1 - spareNodes));
        }
        return limits.withMoveTime(fixed);
    }

    /**
     * Returns the time for each move, or null in a game on the clock. GUIs round {@code st} to whole seconds, up or
     * down to 0, and send the true amount as {@code time}. A long {@code time} beside {@code st 0} is the game's clock.
     */
    private @Nullable Duration fixedTime(Duration lag) {
        if (perMove == null) {
            return null;
        } else if (!perMove.isZero()) {
            Duration excess = perMove.minus(sentTime == null ? perMove : sentTime);
            return excess.isNegative() || excess.compareTo(SECOND) >= 0 ? perMove : perMove.minus(excess);
        } else if (sentTime == null) {
            return CENTISECOND.plus(lag);
        } else if (sentTime.isNegative()) {
            return Duration.ZERO;
        }
        return sentTime.compareTo(SECOND) <= 0 ? sentTime : null;
    }

    private TimeLeft timeLeft(int ply, Duration remaining) {
        return TimeLeft.of(control, Math.max(0, ply - firstPly) / 2, remaining);
    }

    /** Tells whether a search that was planned ahead stays within the limits that hold now. */
    static boolean allows(SearchLimits now, SearchLimits planned) {
        if (now.timeLeft().isEmpty() || planned.timeLeft().isEmpty()) {
            return now.equals(planned);
        }
        TimeLeft left = now.timeLeft().get();
        Duration assumed = planned.timeLeft().get().remaining();
        return assumed.compareTo(left.remaining()) <= 0
                && now.withTimeLeft(left.withRemaining(assumed))
                        .withOpponentTimeLeft(planned.opponentTimeLeft().orElseThrow())
                        .equals(planned);
    }
}
