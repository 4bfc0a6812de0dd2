package io.github.plyglass.impl.alphabeta;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Position;
import io.github.plyglass.impl.neural.Networks;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.SearchResult;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.time.Clock;
import io.github.plyglass.time.TimeLeft;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RepeatabilityTest {
    private static final List<SearchLimits> LIMITS = List.of(
            SearchLimits.depth(6),
            SearchLimits.nodes(7001).withMultiPv(2),
            SearchLimits.timeLeft(TimeLeft.of(Duration.ofSeconds(20))).withClock(Clock.nodes(10_000)),
            SearchLimits.infinite().withStopCondition(usage -> usage.nodes() > 5000),
            SearchLimits.moveTime(Duration.ofMillis(3)).withClock(usage -> Duration.ofNanos(1000 * usage.nodes())));

    private static List<Object> playOn(Searcher searcher, boolean inBackground) {
        List<Object> results = new ArrayList<>();
        Game game = Game.from(Searches.KIWIPETE);
        for (int ply = 0; ply < 2 * LIMITS.size() && game.outcome().isEmpty(); ply++) {
            SearchLimits limits = LIMITS.get(ply % LIMITS.size());
            SearchResult result = inBackground ? searcher.start(game, limits).await() : searcher.search(game, limits);
            results.add(Searches.essence(result));
            game = game.play(result.bestMove().orElseThrow());
        }
        return results;
    }

    private static List<Object> fresh() {
        try (Searcher searcher = Searches.small().build()) {
            return playOn(searcher, false);
        }
    }

    @Test
    void aSearcherLearnsAndAResetForgets() {
        List<Object> expected = fresh();
        try (Searcher searcher = Searches.small().build()) {
            assertThat(playOn(searcher, true)).isEqualTo(expected);
            assertThat(playOn(searcher, false)).isNotEqualTo(expected);
            searcher.search(Position.start(), SearchLimits.mate(2));
            searcher.reset();
            assertThat(playOn(searcher, false)).isEqualTo(expected);
        }
    }

    @Test
    void aResetForgetsWhatOtherOptionsLeft() {
        try (Searcher searcher = Searcher.builder().hashMegabytes(2).threads(2).build()) {
            playOn(searcher, false);
            searcher.setOption("Threads", "1");
            searcher.setOption("Hash", "1");
            searcher.reset();
            assertThat(playOn(searcher, false)).isEqualTo(fresh());
        }
    }

    @Test
    void aWarmUpLeavesNoTrace() {
        try (Searcher warmed = Searches.small().build();
                Searcher cold = Searches.small().build()) {
            assertThat(playOn(warmed, false)).isEqualTo(playOn(cold, false));
            warmed.warmUp();
            assertThat(playOn(warmed, false)).isEqualTo(playOn(cold, false));
        }
    }

    @Test
    void searchersSideBySideShareNothing() {
        List<CompletableFuture<List<Object>>> runs = Stream.generate(
                        () -> CompletableFuture.supplyAsync(RepeatabilityTest::fresh, task -> new Thread(task).start()))
                .limit(3)
                .toList();
        assertThat(runs).map(CompletableFuture::join).containsOnly(fresh());
    }

    @Test
    void aRunningSearchMakesNoGarbage() {
        long nodes = 500_000;
        // Vector code makes garbage until the JIT has compiled it, and no test can say when that is.
        try (Searcher searcher =
                Searches.small().evaluator(Networks::builtInOnPlainLoops).build()) {
            bytesAllocated(searcher, nodes / 10);
            long extra = bytesAllocated(searcher, nodes + nodes / 10) - bytesAllocated(searcher, nodes / 10);
            // Each iteration's report takes some; one object for every hundred nodes would take more than this.
            assertThat(extra).isLessThan(16 * nodes / 100);
        }
    }

    private static long bytesAllocated(Searcher searcher, long nodes) {
        var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        searcher.reset();
        long before = threads.getCurrentThreadAllocatedBytes();
        searcher.search(Searches.KIWIPETE, SearchLimits.nodes(nodes));
        return threads.getCurrentThreadAllocatedBytes() - before;
    }
}
