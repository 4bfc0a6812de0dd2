package io.github.plyglass.impl.report;

import io.github.plyglass.chess.NotationException;
import io.github.plyglass.format.PgnGame;
import io.github.plyglass.format.PgnNode;
import io.github.plyglass.time.TimeControl;
import io.github.plyglass.time.TimeLeft;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Reads from a game's {@code [%clk]} how much time each move had and took. A side's start is its first reading. */
final class Clocks {
    private static final int PACE_MOVES = 40;
    private static final double SHORT = 0.1;

    private final List<PgnNode> line;
    private final Optional<TimeControl> control;

    Clocks(PgnGame game) {
        line = game.mainLine();
        control = game.tag("TimeControl").flatMap(Clocks::parse);
    }

    private static Optional<TimeControl> parse(String tag) {
        try {
            return Optional.of(TimeControl.parsePgn(tag));
        } catch (NotationException e) {
            return Optional.empty();
        }
    }

    /** Tells whether both sides have clocks that run down. Those of correspondence games start again with each move. */
    boolean areKnown() {
        return IntStream.of(0, 1)
                .allMatch(ply -> ply < line.size()
                        && millis(ply) > 0
                        && millis(ply) < Duration.ofHours(12).toMillis());
    }

    /** Returns the reading after a move; negative if there is none. */
    private double millis(int ply) {
        return line.get(ply).clock().map(Duration::toMillis).orElse(-1L);
    }

    /** Tells whether the side that made the first or the second ply was ever short of time. */
    boolean ranShort(int firstPly) {
        return IntStream.range(0, line.size())
                .anyMatch(ply -> ply % 2 == firstPly && millis(ply) >= 0 && millis(ply) < SHORT * millis(firstPly));
    }

    /** Returns the topics of a move's time left and time used, as far as they are known. */
    Set<Topic> topics(int ply) {
        Set<Topic> topics = EnumSet.noneOf(Topic.class);
        if (ply < 2 || !areKnown() || millis(ply - 2) < 0) {
            return topics;
        }
        double start = millis(ply % 2);
        double left = millis(ply - 2) / start;
        topics.add(left < SHORT ? Topic.UNDER_TENTH : left < 0.5 ? Topic.UNDER_HALF : Topic.OVER_HALF);
        control.filter(known -> !known.isUnlimited() && millis(ply) >= 0).ifPresent(known -> {
            TimeLeft before =
                    TimeLeft.of(known, ply / 2, line.get(ply - 2).clock().orElseThrow());
            double used = before.charge(Duration.ZERO).remaining().toMillis() - millis(ply);
            double pace = start / PACE_MOVES + before.increment().toMillis();
            topics.add(used < pace / 3 ? Topic.QUICK : used > 2 * pace ? Topic.LONG : Topic.STEADY);
        });
        return topics;
    }
}
