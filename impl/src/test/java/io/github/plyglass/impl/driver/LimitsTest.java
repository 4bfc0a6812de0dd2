package io.github.plyglass.impl.driver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.chess.Square;
import io.github.plyglass.impl.chess.RandomGames;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.SearchResult;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.search.StopReason;
import io.github.plyglass.search.Variation;
import io.github.plyglass.time.Clock;
import io.github.plyglass.time.TimeLeft;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class LimitsTest extends SearcherFixture {
    @Test
    void aNodeLimitIsMetExactly() {
        for (int seed = 0; seed < 300; seed++) {
            long limit = seed < 100 ? seed : 13L * seed;
            SearchResult result = searcher.search(
                    RandomGames.playable(seed), SearchLimits.nodes(limit).withMultiPv(1 + seed % 2));
            assertThat(result.usage().nodes()).isLessThanOrEqualTo(limit);
            if (!result.stopReason().equals(StopReason.FINISHED)) {
                assertEnded(result, StopReason.NODES);
                assertThat(result.usage().nodes()).isEqualTo(limit);
            }
            assertThat(result.position().sanLine(result.principalVariation())).isNotEmpty();
        }
    }

    @Test
    void aNodeLimitAlsoHoldsInAMateProof() {
        for (long limit = 500; limit < 100_000; limit *= 2) {
            searcher.reset();
            SearchResult result = searcher.search(START, SearchLimits.mate(4).withNodes(limit));
            assertThat(result.usage().nodes()).isLessThanOrEqualTo(limit);
            assertThat(result.stopReason()).isIn(StopReason.NODES, StopReason.NO_MATE);
        }
    }

    @Test
    void freeRunningThreadsShareOneNodeLimit() {
        SearchResult result = build(Searcher.builder().threads(4).option("Repeatable Threads", "off"))
                .search(START, SearchLimits.nodes(50_000));
        assertEnded(result, StopReason.NODES);
        assertThat(result.usage().nodes()).isBetween(45_000L, 50_000L);
        assertThat(threads).hasSizeBetween(1, 3);
    }

    static Stream<SearchLimits> limitsOfZero() {
        return Stream.of(
                SearchLimits.depth(0),
                SearchLimits.nodes(0),
                SearchLimits.moveTime(Duration.ZERO),
                SearchLimits.moveTime(Duration.ZERO).withClock(Clock.cpu()),
                SearchLimits.moveTime(Duration.ZERO).withClock(Clock.nodes(1000)),
                SearchLimits.timeLeft(TimeLeft.of(Duration.ZERO)),
                SearchLimits.infinite().withStopCondition(usage -> true));
    }

    @ParameterizedTest
    @MethodSource("limitsOfZero")
    void aLimitOfZeroEndsAtOnceWithALegalMove(SearchLimits limits) {
        for (Searcher each : List.of(searcher, build(ENDLESS))) {
            SearchResult result = each.search(START, limits);
            assertThat(result.bestMove().orElseThrow()).isIn(START.legalMoves());
            assertThat(result.depth()).isZero();
            assertThat(result.usage().nodes()).isZero();
        }
    }

    @Test
    void hugeLimitsDoNotOverflow() {
        Duration forever = Duration.ofSeconds(Long.MAX_VALUE);
        for (Clock clock : List.of(Clock.wall(), Clock.cpu(), Clock.nodes(Long.MAX_VALUE), Clock.nodes(1))) {
            assertEnded(
                    searcher.search(
                            START,
                            SearchLimits.depth(3)
                                    .withNodes(Long.MAX_VALUE)
                                    .withMoveTime(forever)
                                    .withClock(clock)),
                    StopReason.DEPTH);
        }
        assertEnded(
                searcher.search(
                        START,
                        SearchLimits.depth(Integer.MAX_VALUE).withNodes(100).withMultiPv(Integer.MAX_VALUE)),
                StopReason.NODES);
    }

    @Test
    void everyIterationIsReportedInOrderOnTheCallersThread() {
        List<SearchResult> heard = new ArrayList<>();
        Thread caller = Thread.currentThread();
        SearchResult result =
                searcher.search(START, SearchLimits.depth(5).withNodes(1 << 30), onIteration(iteration -> {
                    assertThat(Thread.currentThread()).isSameAs(caller);
                    heard.add(iteration);
                }));
        assertEnded(result, StopReason.DEPTH);
        assertThat(heard).map(SearchResult::depth).containsExactly(1, 2, 3, 4, 5);
        assertThat(heard).map(SearchResult::stopReason).containsOnly(StopReason.RUNNING);
        assertThat(heard.get(4).variations()).isEqualTo(result.variations());
        assertThat(threads).isEmpty();
    }

    @Test
    void aNodeClockTurnsTimeIntoNodes() {
        SearchResult result = searcher.search(
                START,
                SearchLimits.moveTime(Duration.ofSeconds(8))
                        .withClock(Clock.nodes(1000))
                        .withDepth(30));
        assertEnded(result, StopReason.MOVE_TIME);
        assertThat(result.usage().nodes()).isEqualTo(8000);
        assertThat(result.elapsed()).isEqualTo(Duration.ofSeconds(8));
    }

    @Test
    void theWallAndCpuClocksEndASearchNoEarlierThanAsked() {
        Duration time = Duration.ofMillis(5);
        for (Clock clock : List.of(Clock.wall(), Clock.cpu())) {
            for (Searcher each : List.of(searcher, build(Searcher.builder().threads(2)))) {
                SearchResult result = each.start(
                                START, SearchLimits.moveTime(time).withClock(clock))
                        .await();
                assertEnded(result, StopReason.MOVE_TIME);
                assertThat(result.elapsed()).isGreaterThanOrEqualTo(time);
            }
        }
    }

    @Test
    void wallTimeCountsFromTheArrival() {
        SearchResult result = searcher.search(
                START,
                SearchLimits.moveTime(Duration.ofHours(1))
                        .withArrival(System.nanoTime() - Duration.ofHours(2).toNanos()));
        assertEnded(result, StopReason.MOVE_TIME);
        assertThat(result.usage().nodes()).isZero();
    }

    @Test
    void aUsersClockAndConditionEndASearchPromptly() {
        SearchResult timed = searcher.search(
                START,
                SearchLimits.moveTime(Duration.ofSeconds(3)).withClock(usage -> Duration.ofMillis(usage.nodes())));
        assertEnded(timed, StopReason.MOVE_TIME);
        assertThat(timed.usage().nodes()).isBetween(3000L, 3500L);

        SearchResult stopped =
                searcher.search(START, SearchLimits.infinite().withStopCondition(usage -> usage.nodes() >= 3000));
        assertEnded(stopped, StopReason.CONDITION);
        assertThat(stopped.usage().nodes()).isBetween(3000L, 3500L);
    }

    @Test
    void anOnlyMoveIsPlayedAtOnceOnATimeControl() {
        Position forced = START.play("e4").play("f5").play("Qh5+");
        assertEnded(
                searcher.search(forced, SearchLimits.timeLeft(TimeLeft.of(Duration.ofHours(1)))), StopReason.ONLY_MOVE);
        assertEnded(searcher.search(forced, SearchLimits.depth(4)), StopReason.DEPTH);
    }

    @Test
    void onlyTheAllowedRootMovesAreSearched() {
        List<Move> allowed = List.of(START.parseMove("a3"), START.parseMove("h4"));
        searcher.search(START, SearchLimits.depth(6));
        SearchResult result = searcher.search(
                START, SearchLimits.depth(5).withRootMoves(allowed).withMultiPv(9));
        assertThat(result.variations()).map(line -> line.moves().get(0)).containsExactlyInAnyOrderElementsOf(allowed);
        assertThat(searcher.search(START, SearchLimits.nodes(0).withRootMoves(allowed))
                        .bestMove()
                        .orElseThrow())
                .isIn(allowed);
    }

    @Test
    void anIllegalRootMoveIsRefusedBeforeTheSearchStarts() {
        SearchLimits limits = SearchLimits.depth(1).withRootMoves(List.of(Move.of(Square.E2, Square.E5)));
        assertThatIllegalArgumentException().isThrownBy(() -> searcher.search(START, limits));
        assertThatIllegalArgumentException().isThrownBy(() -> searcher.start(START, limits));
        assertThat(searcher.isBusy()).isFalse();
    }

    @Test
    void multiPvListsEveryMoveOnceWithTheBestFirst() {
        List<Variation> lines = build(Searcher.builder().threads(2))
                .search(START, SearchLimits.depth(4).withMultiPv(99))
                .variations();
        assertThat(lines).map(line -> line.moves().get(0)).containsExactlyInAnyOrderElementsOf(START.legalMoves());
        assertThat(lines)
                .isSortedAccordingTo(Comparator.comparing(Variation::score).reversed());
    }

    @Test
    void aGameOfTheGreatestLengthCanBeSearched() {
        List<String> shuffle = List.of("g1f3", "g8f6", "f3g1", "f6g8");
        Game game = Game.start();
        while (game.plies() < Game.MAX_PLIES) {
            game = game.play(shuffle.get(game.plies() % 4));
        }
        assertEnded(searcher.search(game, SearchLimits.depth(2)), StopReason.DEPTH);
    }
}
