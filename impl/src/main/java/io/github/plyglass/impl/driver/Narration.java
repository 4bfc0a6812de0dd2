package io.github.plyglass.impl.driver;

import io.github.plyglass.impl.time.Micros;
import io.github.plyglass.search.SearchResult;
import io.github.plyglass.search.StopReason;
import java.util.Locale;
import java.util.Map;

/** The sentences that every narrated search has. The time manager adds its own. */
final class Narration {
    private static final Map<StopReason, String> REASONS = Map.ofEntries(
            Map.entry(StopReason.DEPTH, "it reached the depth limit"),
            Map.entry(StopReason.NODES, "it reached the node limit"),
            Map.entry(StopReason.MOVE_TIME, "the move time ran out"),
            Map.entry(StopReason.TIME_MANAGER, "the time manager began no further iteration"),
            Map.entry(StopReason.HARD_LIMIT, "it reached the hard limit"),
            Map.entry(StopReason.MATE_FOUND, "it found a mate within the limit"),
            Map.entry(StopReason.NO_MATE, "there is no mate within the limit"),
            Map.entry(StopReason.MATE_NOT_FOUND, "the engine found no mate within the limit"),
            Map.entry(StopReason.STOPPED, "it was told to"),
            Map.entry(StopReason.INTERRUPTED, "its thread was interrupted"),
            Map.entry(StopReason.CONDITION, "the caller's stop condition held"),
            Map.entry(StopReason.NO_LEGAL_MOVES, "no move is legal"),
            Map.entry(StopReason.ONLY_MOVE, "there is only one move"),
            Map.entry(StopReason.BOOK, "the opening book has a move"));

    private Narration() {}

    static String iteration(SearchResult result) {
        return String.format(
                Locale.ROOT,
                "Depth %d finds %s, scoring %s, after %s and %,d nodes.",
                result.depth(),
                result.position().san(result.bestMove().orElseThrow()),
                result.score(),
                Micros.format(Micros.of(result.elapsed())),
                result.usage().nodes());
    }

    static String ending(SearchResult result) {
        return String.format(
                Locale.ROOT,
                "The search stopped after %s on the %s clock, because %s.",
                Micros.format(Micros.of(result.elapsed())),
                result.limits().clock().name(),
                REASONS.getOrDefault(result.stopReason(), "it had nothing more to find"));
    }

    static String cpuShare(SearchResult result) {
        if (result.usage().utilisation().isEmpty()) {
            return "Its CPU time is not known.";
        }
        return String.format(
                Locale.ROOT,
                "It had %.0f%% of a core: %s of CPU time in %s.",
                100 * result.usage().utilisation().getAsDouble(),
                Micros.format(Micros.of(result.usage().cpuTime().orElseThrow())),
                Micros.format(Micros.of(result.usage().wallTime())));
    }
}
