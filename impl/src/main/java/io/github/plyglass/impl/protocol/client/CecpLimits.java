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
        if (left != null && perMove == Long.MAX_VALUE && !isPerMove(left)) {
            // Engines count the moves from the start of the game or from the command. Sent at the start, it suits both.
            int moves = left.movesToGo().isEmpty() ? 0 : left.movesToGo().getAsInt() + game.plies() / 2;
            String increment = seconds(Micros.of(RemoteSearch.shownIncrement(left)));
            long base = (bounded(Micros.of(left.stage().time())) + 999_999) / 1_000_000;
            commands.add(
                    "level " + moves + " " + base / 60 + (base % 60 < 10 ? ":0" : ":") + base % 60 + " " + increment);
            control = moves + " " + increment;
        } else {
            time = Math.min(time, perMove);
            time = time == Long.MAX_VALUE ? A_DAY_MICROS : time;
            control = "st " + seconds(bounded(time));
            commands.add(control);
        }
        int depth = Math.min(
                limits.depth().orElse(Integer.MAX_VALUE), 2 * limits.mate().orElse(Integer.MAX_VALUE / 2));
        if (limits.depth().isPresent() || limits.mate().isPresent()) {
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

    boolean reportsCpuTime() {
        return reportsCpuTime;
    }
}
