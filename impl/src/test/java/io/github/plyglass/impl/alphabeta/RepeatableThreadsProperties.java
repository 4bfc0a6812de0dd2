package io.github.plyglass.impl.alphabeta;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.eval.Evaluator;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.SearchListener;
import io.github.plyglass.search.SearchResult;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.search.StopReason;
import io.github.plyglass.time.Clock;
import io.github.plyglass.time.TimeLeft;
import io.github.plyglass.tree.TreeLimits;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.constraints.IntRange;

class RepeatableThreadsProperties {
    @Provide
    Arbitrary<SearchLimits> limits() {
        Clock clock = Clock.nodes(10_000);
        return Arbitraries.of(
                SearchLimits.depth(5),
                SearchLimits.nodes(4001),
                SearchLimits.nodes(3000).withMultiPv(3),
                SearchLimits.nodes(3000).withTree(TreeLimits.standard()),
                SearchLimits.mate(2).withNodes(6000),
                SearchLimits.moveTime(Duration.ofMillis(300)).withClock(clock),
                SearchLimits.timeLeft(TimeLeft.of(Duration.ofSeconds(8), Duration.ZERO))
                        .withClock(clock),
                SearchLimits.infinite().withStopCondition(usage -> usage.nodes() > 3000));
    }

    @Provide
    Arbitrary<Position> positions() {
        return Arbitraries.of(
                Position.start(), Searches.KIWIPETE, Position.fromFen("8/5k2/1p6/1P2K3/2p5/8/3P2n1/4B3 b - - 0 1"));
    }

    @Property(tries = 24, seed = "20", shrinking = ShrinkingMode.OFF)
    void pausesChangeNothingThatASearchTells(
            @ForAll @IntRange(min = 2, max = 8) int threads,
            @ForAll("limits") SearchLimits limits,
            @ForAll("positions") Position start,
            @ForAll long seed) {
        assertThat(playThreeMoves(threads, limits, start, seed))
                .isEqualTo(playThreeMoves(threads, limits, start, ~seed));
    }

    @Property(tries = 30, seed = "20", shrinking = ShrinkingMode.OFF)
    void aNodeLimitIsExact(@ForAll @IntRange(min = 2, max = 8) int threads, @ForAll @IntRange(max = 2000) int nodes) {
        SearchResult result =
                Searches.once(Searches.small().threads(threads), Position.start(), SearchLimits.nodes(nodes));
        assertThat(result.usage().nodes()).isEqualTo(nodes);
        assertThat(result.stopReason()).isEqualTo(StopReason.NODES);
    }

    /** The table is kept between the moves. Returns every listener call and every result. */
    private static List<Object> playThreeMoves(int threads, SearchLimits limits, Position start, long seed) {
        Random seeds = new Random(seed);
        List<Object> told = new ArrayList<>();
        SearchListener listener = new SearchListener() {
            @Override
            public void onIteration(SearchResult result) {
                told.add(List.of(Searches.essence(result), result.tableFill(), result.tableHitRate()));
            }

            @Override
            public void onRootMove(int depth, Move move, int number) {
                told.add(List.of(depth, move, number));
            }
        };
        try (Searcher searcher = Searches.small()
                .threads(threads)
                .evaluator(() -> pausing(seeds.nextLong()))
                .build()) {
            Game game = Game.from(start);
            for (int move = 0; move < 3; move++) {
                SearchResult result = searcher.search(game, limits, listener);
                told.add(List.of(
                        Searches.essence(result),
                        result.tree().map(tree -> tree.stats().nodes())));
                game = game.play(result.bestMove().orElseThrow());
            }
        }
        return told;
    }

    private static Evaluator pausing(long seed) {
        Evaluator classical = Evaluator.classical();
        Random random = new Random(seed);
        return board -> {
            if (random.nextInt(400) == 0) {
                LockSupport.parkNanos(random.nextInt(500_000));
            }
            return classical.evaluate(board);
        };
    }
}
