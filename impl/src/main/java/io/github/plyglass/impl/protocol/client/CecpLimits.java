package io.github.plyglass.impl.protocol.client;

import io.github.plyglass.chess.Game;
import io.github.plyglass.impl.protocol.wire.Words;
import io.github.plyglass.impl.time.Micros;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.time.Clock;
import io.github.plyglass.time.TimeLeft;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** The limits of a search as CECP's commands. */
final class CecpLimits {
    /** Stands in for no limit. Engines keep their times in 32 bits of milliseconds, and multiply them. */
    private static final long A_DAY_MICROS = 86_400_000_000L;

    private final List<String> commands = new ArrayList<>();
    private final String identity;
    private final long ownMicros;
    private final long opponentMicros;
    private final boolean reportsCpuTime;
    private final boolean limitsDepth;
    private final boolean fixedTime;
    private boolean roundedUp;
    private long nodes = Long.MAX_VALUE;

    CecpLimits(Game game, SearchLimits limits) {
        boolean keepsTime = RemoteSearch.isBuiltIn(limits.clock());
        TimeLeft left = limits.timeLeft().orElse(null);
        left = keepsTime && left != null && !left.isUnlimited() ? left : null;
        Duration overhead = limits.moveOverhead();
        long time = left == null ? Long.MAX_VALUE : Micros.of(RemoteSearch.shownTime(left, overhead));
        long perMove = Long.MAX_VALUE;
        if (keepsTime && limits.moveTime().isPresent()) {
            perMove = Micros.of(limits.moveTime().get().minus(overhead));
        }
        long rate = limits.clock().equals(Clock.cpu())
                ? 0
                : limits.clock().nodeRate().orElse(-1);
        if (limits.nodes().isPresent() && left == null && perMove == Long.MAX_VALUE) {
            rate = limits.nodes().getAsLong();
            perMove = 1_000_000;
        } else if (limits.nodes().isPresent() && rate > 0) {
            perMove = Math.min(perMove, (long) (1e6 * limits.nodes().getAsLong() / rate));
        }
        String control;
        fixedTime = left == null || perMove != Long.MAX_VALUE || isPerMove(left);
        if (left != null && !fixedTime) {
            // Engines count the moves from the start of the game or from the command. Sent at the start, it suits both.
            int moves = left.movesToGo().isEmpty() ? 0 : left.movesToGo().getAsInt() + game.plies() / 2;
            String increment = seconds(Micros.of(RemoteSearch.shownIncrement(left)));
            long base = wholeSeconds(Micros.of(left.stage().time()));
            commands.add(
                    "level " + moves + " " + base / 60 + (base % 60 < 10 ? ":0" : ":") + base % 60 + " " + increment);
            control = moves + " " + increment;
        } else {
            time = Math.min(time, perMove);
            time = time == Long.MAX_VALUE ? A_DAY_MICROS : time;
            // Many engines read st as a whole number. So it is rounded up, and time or a lower node rate tells the
            // truth.
            long seconds = wholeSeconds(time);
            if (rate > 0 && time != A_DAY_MICROS) {
                nodes = Micros.toNodes(bounded(time), rate);
                rate = Math.max(1, nodes / seconds);
                time = seconds * 1_000_000;
            }
            roundedUp = bounded(time) < seconds * 1_000_000;
            control = "st " + seconds;
            commands.add(control);
        }
        int depth = MateSearch.depthLimit(limits, limits.depth().orElse(Integer.MAX_VALUE));
        limitsDepth = depth != Integer.MAX_VALUE;
        if (limitsDepth) {
            commands.add("sd " + depth);
        }
        if (rate >= 0) {
            commands.add("nps " + rate);
        }
        identity = control + commands.subList(1, commands.size());
        reportsCpuTime = rate >= 0;
        ownMicros = bounded(time);
        TimeLeft other = limits.opponentTimeLeft().orElse(null);
        opponentMicros = other == null ? ownMicros : bounded(Micros.of(other.available()));
    }

    private static boolean isPerMove(TimeLeft left) {
        return !left.stage().carriesOver() && left.stage().moves().orElse(0) == 1;
    }

    private static long bounded(long micros) {
        return Math.max(1000, Math.min(micros, 20 * A_DAY_MICROS));
    }

    private static long wholeSeconds(long micros) {
        return (bounded(micros) + 999_999) / 1_000_000;
    }

    private static String seconds(long micros) {
        return BigDecimal.valueOf(micros / 1000, 3).stripTrailingZeros().toPlainString();
    }

    /** Returns the commands for the start of a game. */
    List<String> commands() {
        return commands;
    }

    /** Returns what must not change within a game. The base time may, since {@code time} overrides it. */
    String identity() {
        return identity;
    }

    /** Returns the commands for each move. */
    List<String> clocks() {
        return List.of("time " + centiseconds(ownMicros), "otim " + centiseconds(opponentMicros));
    }

    private static int centiseconds(long micros) {
        return Words.clamp(micros / 10_000, 1, Integer.MAX_VALUE);
    }

    boolean limitsDepth() {
        return limitsDepth;
    }

    /** Tells whether the time goes to the engine as {@code st}, rather than as {@code level}. */
    boolean isFixedTime() {
        return fixedTime;
    }

    /** Returns when to ask for the move, if {@code st} gave more than the true time; else {@link Long#MAX_VALUE}. */
    long moveNowMicros() {
        return roundedUp ? ownMicros : Long.MAX_VALUE;
    }

    /** Returns the nodes that the commands allow for this move; {@link Long#MAX_VALUE} if they name no number. */
    long nodes() {
        return nodes;
    }

    boolean reportsCpuTime() {
        return reportsCpuTime;
    }
}
