package io.github.plyglass.impl.driver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.chess.Square;
import io.github.plyglass.eval.Score;
import io.github.plyglass.search.Breakpoint;
import io.github.plyglass.search.Debugger;
import io.github.plyglass.search.Pause;
import io.github.plyglass.search.SearchContext;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.SearchResult;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.search.StopReason;
import io.github.plyglass.time.Clock;
import io.github.plyglass.time.Iteration;
import io.github.plyglass.time.TimeControl;
import io.github.plyglass.time.TimeLeft;
import io.github.plyglass.time.TimePlan;
import io.github.plyglass.tree.NodeReason;
import io.github.plyglass.tree.TreeLimits;
import io.github.plyglass.tree.TreeNode;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class DebuggerTest extends SearcherFixture {
    private static final Game ITALIAN =
            Game.start().play("e4").play("e5").play("Nf3").play("Nc6").play("Bc4");

    /** White can take a pawn that is defended. */
    private static final Game PAWNS = Game.from(Position.fromFen("7k/8/4p3/3p4/4P3/8/8/K7 w - - 0 1"));

    private static String all(Pause pause) {
        StringBuilder text = new StringBuilder(pause.toString()).append(pause.sentence(Color.WHITE));
        for (Pause.Visit visit : pause.line()) {
            text.append(
                    List.of(visit.path(), visit.alpha(), visit.beta(), visit.best(), visit.tried(), visit.untried()));
        }
        return text.toString();
    }

    private static void assertSame(SearchResult result, SearchResult expected) {
        assertThat(result.variations()).isEqualTo(expected.variations());
        assertThat(result.usage().nodes()).isEqualTo(expected.usage().nodes());
        assertThat(result.stopReason()).isEqualTo(expected.stopReason());
    }

    @Test
    void aDebuggedSearchHasTheResultOfAnUndisturbedOneAndLeavesTheSameState() {
        Searcher twin = build(Searcher.builder());
        for (SearchLimits limits : List.of(
                SearchLimits.depth(6),
                SearchLimits.nodes(3_000).withMultiPv(2),
                SearchLimits.mate(2),
                SearchLimits.timeLeft(TimeControl.parse("60+1").start()).withClock(Clock.nodes(2_000)))) {
            try (Debugger debugger = searcher.debug(ITALIAN, limits)) {
                debugger.step(700);
                debugger.back(300);
                debugger.over();
                debugger.out();
                assertThat(debugger.resume()).isEmpty();
                debugger.back(50);
                debugger.resume();
                assertSame(debugger.result().orElseThrow(), twin.search(ITALIAN, limits));
            }
        }
    }

    @Test
    void backShowsWhatWasShownOnTheWayThere() {
        searcher.search(ITALIAN, SearchLimits.depth(5));
        try (Debugger debugger = searcher.debug(ITALIAN, SearchLimits.depth(7))) {
            List<String> seen = new ArrayList<>();
            for (Optional<Pause> pause = debugger.pause(); pause.isPresent(); pause = debugger.step(97)) {
                seen.add(all(pause.get()));
            }
            long last = debugger.back(1).orElseThrow().step();
            assertThat(all(debugger.back(last % 97 + 97).orElseThrow())).isEqualTo(seen.get(seen.size() - 2));
            assertThat(all(debugger.back(5 * 97).orElseThrow())).isEqualTo(seen.get(seen.size() - 7));
            assertThat(all(debugger.back(Long.MAX_VALUE).orElseThrow())).isEqualTo(seen.get(0));
            assertThat(all(debugger.step(97).orElseThrow())).isEqualTo(seen.get(1));
        }
    }

    @Test
    void theStepsAreTheVisitsOfTheTree() {
        List<Object> entered = new ArrayList<>();
        try (Debugger debugger = searcher.debug(ITALIAN, SearchLimits.depth(7).withTree(TreeLimits.standard()))) {
            debugger.runTo(pause -> {
                Pause.Visit visit = pause.visit();
                if (pause.isEntry()) {
                    entered.add(List.of(visit.path(), visit.depth(), visit.alpha(), visit.beta()));
                }
                assertThat(pause.sentence()).doesNotContain("although", "yet the search", "not legal");
                return false;
            });
            List<Object> visited = new ArrayList<>();
            debugger.result().orElseThrow().tree().orElseThrow().iterations().stream()
                    .flatMap(iteration -> iteration.rootVisits().stream())
                    .forEach(root -> addVisits(root, visited));
            assertThat(entered).isEqualTo(visited.subList(1, visited.size()));
        }
    }

    private static void addVisits(TreeNode node, List<Object> visits) {
        if (!node.isSkipped()) {
            visits.add(List.of(node.path(), node.depth(), node.alpha(), node.beta()));
            node.children().forEach(child -> addVisits(child, visits));
        }
    }

    @Test
    void overAndOutReturnToTheirLevel() {
        try (Debugger debugger = build(new Negamax(Negamax.MATERIAL)).debug(PAWNS, SearchLimits.depth(3))) {
            Pause back = debugger.over().orElseThrow();
            assertThat(back.visit().ply()).isZero();
            assertThat(back.visit().tried()).hasSize(1);
            assertThat(back.visit().untried())
                    .hasSize(PAWNS.position().legalMoves().size() - 1);
            assertThat(debugger.step(2).orElseThrow().visit().ply()).isEqualTo(2);
            assertThat(debugger.out().orElseThrow().visit().ply()).isEqualTo(1);
            assertThat(debugger.out().orElseThrow().visit().tried()).hasSize(2);
            assertThat(debugger.out()).isEmpty();
        }
    }

    @Test
    void sentencesFollowAlphaAndBetaFromEitherSide() {
        try (Debugger debugger = build(new Negamax(Negamax.MATERIAL)).debug(PAWNS, SearchLimits.depth(2))) {
            List<String> mover = new ArrayList<>();
            List<String> white = new ArrayList<>();
            for (Optional<Pause> pause = debugger.pause(); pause.isPresent(); pause = debugger.step(1)) {
                mover.add(pause.get().sentence());
                white.add(pause.get().sentence(Color.WHITE));
            }
            assertThat(mover)
                    .anyMatch(text ->
                            text.matches("exd5 scores \\+1.00 for Black; .* alpha rises from .* to \\+1.00\\."));
            assertThat(white)
                    .anyMatch(text -> text.matches("exd5 scores -1.00 for White; .* beta falls from .* to -1.00\\."));
            assertThat(mover)
                    .anyMatch(text -> text.contains("reaches beta (+1.00), so White will avoid this position"));
            assertThat(white)
                    .anyMatch(text -> text.contains("reaches alpha (-1.00), so White will avoid this position"));
        }
    }

    @Test
    void eachKindOfBreakpointIsHit() {
        Position sicilian = START.play("e4").play("c5");
        assertThat(first(Breakpoint.node(25)).node()).isEqualTo(25);
        assertThat(first(Breakpoint.ply(2)).visit().path().size()).isEqualTo(2);
        assertThat(first(Breakpoint.position(sicilian)).visit().position()).isEqualTo(sicilian);
        assertThat(first(Breakpoint.reason(NodeReason.BETA_CUTOFF)).visit().ending())
                .contains(NodeReason.BETA_CUTOFF);
        List<Move> path = List.of(START.parseMove("e4"), START.play("e4").parseMove("c5"));
        assertThat(first(Breakpoint.path(path)).visit().path()).isEqualTo(path);
        for (String text : List.of("Nf6", "g8f6", "Ngf6+")) {
            assertThat(first(Breakpoint.move(text)).visit().label()).isEqualTo("Nf6");
        }
        assertThat(first(Breakpoint.move("f6")).visit().label()).isEqualTo("f6");
        assertThatThrownBy(() -> Breakpoint.move("Nf9")).hasMessageContaining("'Nf9' is not a move");
    }

    private Pause first(Breakpoint breakpoint) {
        Searcher own = build(new Negamax(position -> position.pieceAt(Square.E4).isPresent() ? 50 : 0));
        try (Debugger debugger = own.debug(Game.start(), SearchLimits.depth(2))) {
            debugger.setBreakpoints(List.of(breakpoint));
            return debugger.resume().orElseThrow();
        }
    }

    @Test
    void aPauseIsChargedToNoClock() throws InterruptedException {
        long start = System.nanoTime();
        try (Debugger debugger = searcher.debug(ITALIAN, SearchLimits.depth(2))) {
            debugger.step(3);
            Thread.sleep(50);
            debugger.back(1);
            Thread.sleep(50);
            debugger.resume();
            Duration unpaused = Duration.ofNanos(System.nanoTime() - start).minusMillis(100);
            assertThat(debugger.result().orElseThrow().usage().wallTime())
                    .isPositive()
                    .isLessThan(unpaused);
        }
    }

    @Test
    void aSearchThatAClockOrAConditionEndedReplaysToTheSameEnd() {
        AtomicInteger polls = new AtomicInteger();
        for (SearchLimits limits : List.of(
                SearchLimits.moveTime(Duration.ofMillis(30)),
                SearchLimits.infinite().withStopCondition(usage -> polls.incrementAndGet() > 20))) {
            try (Debugger debugger = searcher.debug(ITALIAN, limits)) {
                debugger.resume();
                SearchResult first = debugger.result().orElseThrow();
                debugger.back(100);
                debugger.resume();
                assertThat(debugger.result()).containsSame(first);
            }
        }
    }

    @Test
    void aSearchThatEndedAtTheFirstNodeOfAnIterationReplaysToTheSameEnd() {
        // The time manager is the last to be asked before the next iteration begins.
        searcher.setTimeManager(turn -> new TimePlan() {
            @Override
            public Duration target() {
                return Duration.ofMinutes(10);
            }

            @Override
            public boolean shouldContinue(Iteration iteration) {
                if (iteration.depth() == 2) {
                    Thread.currentThread().interrupt();
                }
                return true;
            }
        });
        try (Debugger debugger =
                searcher.debug(ITALIAN, SearchLimits.timeLeft(TimeLeft.of(Duration.ofHours(1), Duration.ZERO)))) {
            debugger.resume();
            SearchResult first = debugger.result().orElseThrow();
            assertThat(first.stopReason()).isEqualTo(StopReason.INTERRUPTED);
            debugger.back(5);
            debugger.resume();
            assertThat(debugger.result()).containsSame(first);
        }
    }

    @Test
    void theTimeManagerHearsOfEachThingOnce() {
        List<String> heard = new ArrayList<>();
        searcher.setTimeManager(turn -> {
            heard.add("plan");
            return new TimePlan() {
                @Override
                public Duration target() {
                    return Duration.ofMinutes(1);
                }

                @Override
                public boolean shouldContinue(Iteration iteration) {
                    heard.add("depth " + iteration.depth());
                    return iteration.depth() < 3;
                }

                @Override
                public void finish(Duration used) {
                    heard.add("finish");
                }
            };
        });
        try (Debugger debugger = searcher.debug(
                ITALIAN, SearchLimits.timeLeft(TimeControl.parse("3600").start()))) {
            debugger.runTo(pause -> pause.iteration() == 3);
            debugger.back(Long.MAX_VALUE);
            assertThat(heard).containsExactly("plan", "depth 1", "depth 2");
            debugger.resume();
            debugger.back(5);
            debugger.resume();
        }
        assertThat(heard).containsExactly("plan", "depth 1", "depth 2", "depth 3", "finish");
    }

    @Test
    void aSearchThatCannotRepeatSaysSoAndStepsForward() {
        try (Debugger debugger = build(Searcher.builder().threads(2).option("Repeatable Threads", "off"))
                .debug(ITALIAN, SearchLimits.infinite())) {
            assertThat(debugger.whyNotRepeatable()).get().asString().contains("2 threads");
            debugger.step(10);
            assertThatThrownBy(() -> debugger.back(1)).hasMessageContaining("cannot be repeated");
            assertThat(debugger.step(1).orElseThrow().step()).isEqualTo(11);
            assertThat(debugger.stop().stopReason()).isEqualTo(StopReason.STOPPED);
        }
    }

    @Test
    void aReplayThatDiffersIsNoticed() {
        AtomicInteger calls = new AtomicInteger();
        try (Debugger debugger =
                build(new Negamax(position -> calls.incrementAndGet())).debug(PAWNS, SearchLimits.depth(2))) {
            debugger.step(10);
            assertThatThrownBy(() -> debugger.back(1)).hasMessageContaining("did not repeat");
            assertThat(debugger.pause().orElseThrow().step()).isEqualTo(3);
            assertThat(debugger.step(1).orElseThrow().step()).isEqualTo(4);
        }
    }

    @Test
    void anAlgorithmThatSavesItsStateRepeats() {
        AtomicInteger calls = new AtomicInteger();
        Searcher own = build(new Negamax(position -> calls.incrementAndGet()) {
            @Override
            public Runnable saveState() {
                int saved = calls.get();
                return () -> calls.set(saved);
            }
        });
        own.search(PAWNS, SearchLimits.depth(2));
        try (Debugger debugger = own.debug(PAWNS, SearchLimits.depth(2))) {
            String ninth = all(debugger.step(9).orElseThrow());
            debugger.step(5);
            assertThat(all(debugger.back(5).orElseThrow())).isEqualTo(ninth);
        }
    }

    @Test
    void closingAPausedSearchLeavesNoTrace() {
        try (Debugger debugger = searcher.debug(ITALIAN, SearchLimits.depth(20))) {
            assertThat(debugger.step(2_000)).isPresent();
            assertThatThrownBy(searcher::reset).hasMessageContaining("close its debugger");
        }
        SearchLimits limits = SearchLimits.depth(5);
        assertSame(searcher.search(ITALIAN, limits), build(Searcher.builder()).search(ITALIAN, limits));
    }

    @Test
    void closingTheSearcherEndsAPausedSearchOrARunningOne() throws InterruptedException {
        Debugger paused = searcher.debug(ITALIAN, SearchLimits.infinite());
        searcher.close();
        assertThatThrownBy(() -> paused.step(1)).hasMessage("the debugger is closed");

        Searcher other = build(Searcher.builder().threads(2));
        Debugger running = other.debug(ITALIAN, SearchLimits.infinite());
        CountDownLatch moves = new CountDownLatch(1);
        CompletableFuture<Optional<Pause>> end = CompletableFuture.supplyAsync(() -> running.runTo(pause -> {
            moves.countDown();
            return false;
        }));
        moves.await();
        other.close();
        assertThat(end.join()).isEmpty();

        Searcher third = build(Searcher.builder());
        assertThat(third.debug(ITALIAN, SearchLimits.infinite()).runTo(pause -> {
                    third.close();
                    return false;
                }))
                .isEmpty();
        assertThat(third.isBusy()).isFalse();
    }

    @Test
    void anInterruptPausesTheSearch() {
        try (Debugger debugger = searcher.debug(ITALIAN, SearchLimits.infinite())) {
            Thread.currentThread().interrupt();
            assertThat(debugger.resume()).isPresent();
            assertThat(Thread.interrupted()).isTrue();
            assertThat(debugger.step(1)).isPresent();
        }
    }

    @Test
    void backLeadsToTheStepBeforeAFailure() {
        Searcher own = build(new Negamax(position -> 1 / position.material(Color.WHITE)));
        try (Debugger debugger = own.debug(PAWNS, SearchLimits.depth(2))) {
            assertThatThrownBy(debugger::resume).isInstanceOf(ArithmeticException.class);
            assertThat(debugger.result()).isEmpty();
            assertThat(debugger.back(1).orElseThrow().visit().label()).isEqualTo("exd5");
        }
    }

    private static void enterForever(SearchContext context) {
        context.recorder().enterRoot(1, -Score.INFINITY, Score.INFINITY);
        for (Move move = START.parseMove("e4"); ; ) {
            context.recorder().enter(move, 1, -Score.INFINITY, Score.INFINITY);
            context.recorder().enter(move, 0, -Score.INFINITY, Score.INFINITY);
            context.recorder().exit(0);
            context.recorder().exit(0);
        }
    }

    @Test
    void anAlgorithmThatIgnoresTheRulesAndTheStopIsStillUnderControl() {
        try (Debugger debugger = build(DebuggerTest::enterForever).debug(Game.start(), SearchLimits.depth(2))) {
            debugger.step(3);
            assertThat(debugger.back(1).orElseThrow().sentence()).contains("e2e4, which is not legal");
        }
    }

    @Test
    void anEndlessLoopIsGivenUp() {
        Semaphore never = new Semaphore(0);
        Searcher own = Searcher.of(new Negamax(position -> {
            never.acquireUninterruptibly();
            return 0;
        }));
        Debugger debugger = own.debug(PAWNS, SearchLimits.depth(1));
        Thread.currentThread().interrupt();
        assertThatThrownBy(debugger::resume)
                .hasMessageContaining("endless loop")
                .hasStackTraceContaining("Negamax.search");
        assertThat(Thread.interrupted()).isTrue();
        own.close();
        never.release(1_000);
    }
}
