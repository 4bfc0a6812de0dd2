package io.github.plyglass.lab.strength;

import io.github.plyglass.impl.searcher.SearchFactory;
import io.github.plyglass.lab.option.Count;
import io.github.plyglass.play.Match;
import io.github.plyglass.play.MatchAdjudication;
import io.github.plyglass.play.MatchPlayer;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.time.Clock;
import io.github.plyglass.time.TimeControl;
import java.util.Map;
import picocli.CommandLine.Option;

/** How searches with different margins play each other. The node clock makes the games repeat on any machine. */
final class MarginGames {
    private static final int NODES_PER_SECOND = 100_000;

    @Option(names = "--time", paramLabel = "CONTROL", description = "The time control, at 100,000 nodes a second.")
    String control = "16s+160ms";

    @Option(names = "--threads", paramLabel = "N", converter = Count.class, description = "Games at once.")
    int threads = 2;

    Match.Builder between(Map<String, Integer> first, Map<String, Integer> second) {
        return Match.builder(player("first", first), player("second", second))
                .concurrency(threads)
                .adjudication(MatchAdjudication.standard());
    }

    private MatchPlayer player(String name, Map<String, Integer> margins) {
        Searcher.Builder searchers = SearchFactory.withMargins(margins).hashMegabytes(8);
        return MatchPlayer.of(name, searchers::build)
                .withClock(Clock.nodes(NODES_PER_SECOND))
                .withControl(TimeControl.parse(control));
    }
}
