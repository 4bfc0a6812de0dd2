package io.github.plyglass.impl.match;

import static io.github.plyglass.impl.match.Players.ann;
import static io.github.plyglass.impl.match.Players.bob;
import static io.github.plyglass.impl.match.Players.games;
import static io.github.plyglass.impl.match.Players.match;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Outcome;
import io.github.plyglass.chess.Position;
import io.github.plyglass.chess.Square;
import io.github.plyglass.chess.Termination;
import io.github.plyglass.eval.Score;
import io.github.plyglass.format.PgnGame;
import io.github.plyglass.play.EngineException;
import io.github.plyglass.play.Match;
import io.github.plyglass.play.MatchGame;
import io.github.plyglass.play.MatchPlayer;
import io.github.plyglass.play.MatchResult;
import io.github.plyglass.search.SearchAlgorithm;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.time.TimeControl;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MatchFaultsTest {
    private static MatchPlayer throwing(RuntimeException failure) {
        return Players.of("Bad", context -> {
            throw failure;
        });
    }

    /** Every move takes exactly a second. */
    private static MatchPlayer plodder(String control) {
        return Players.of("Slow", context -> {})
                .withClock(usage -> Duration.ofSeconds(1))
                .withControl(TimeControl.parse(control));
    }

    @Test
    void aForfeitIsADrawIfTheOtherSideCouldNeverMate() throws IOException {
        Game locked = Game.from(Position.fromFen("8/8/3k4/1p1p1p1p/1P1P1P1P/8/4K3/8 w - - 0 1"));
        for (MatchPlayer faulty : List.of(plodder("1s"), throwing(new IllegalStateException("broken")))) {
            MatchResult result =
                    match(ann(), faulty, 2).openings(List.of(locked)).build().run();

            assertThat(result.first().wins()).isZero();
            assertThat(result.second().timeForfeits() + result.second().crashes())
                    .isEqualTo(2);
        }
    }

    @Test
    void theFlagFallsAtZeroBeforeTheIncrement() throws IOException {
        MatchResult result = match(ann(), plodder("1s+5s"), 2).build().run();

        assertThat(result.second().timeForfeits()).isEqualTo(2);
        assertThat(result.first().timeForfeits()).isZero();
        assertThat(result.first().wins()).isEqualTo(2);
    }

    @Test
    void aMicrosecondToSpareOrAMarginIsEnough() throws IOException {
        MatchResult spare = match(ann(), plodder("1000001us+1s"), 2).build().run();
        MatchPlayer forgiven = plodder("990ms/move").withTimeMargin(Duration.ofMillis(11));

        assertThat(spare.second().timeForfeits()).isZero();
        assertThat(spare.second().closestCall()).contains(Duration.ofNanos(1000));
        assertThat(match(ann(), forgiven, 2).build().run().second().timeForfeits())
                .isZero();
    }

    @Test
    void aBareKingCannotWinOnTime() throws IOException {
        Game rookUp = Game.from(Position.fromFen("4k3/8/8/8/8/8/8/R3K3 w - - 0 1"));

        MatchResult result =
                match(plodder("1s"), bob(), 2).openings(List.of(rookUp)).build().run();

        assertThat(result.first().timeForfeits()).isEqualTo(2);
        assertThat(result.second().timeForfeits()).isZero();
        assertThat(result.draws()).isEqualTo(1);
    }

    @Test
    void aCrashLosesOneGameAndBringsANewSearcher() throws IOException {
        AtomicInteger made = new AtomicInteger();
        SearchAlgorithm broken = context -> {
            throw new IllegalStateException("out of\nideas}");
        };
        MatchPlayer mended = MatchPlayer.of(
                        "Bad", () -> Searcher.of(made.incrementAndGet() == 1 ? broken : Players.greedy(3)))
                .withLimits(SearchLimits.depth(1));

        List<MatchGame> games = games(match(mended, bob(), 4));

        assertThat(games.get(0).outcome()).isEqualTo(Outcome.win(Color.BLACK, Termination.ABANDONED));
        assertThat(games.get(0).fault()).contains("Bad crashed: java.lang.IllegalStateException: out of ideas}");
        assertThat(PgnGame.parse(games.get(0).toPgn().toString()).result()).isEqualTo("0-1");
        assertThat(games.subList(1, 4)).allMatch(game -> game.fault().isEmpty());
        assertThat(made).hasValue(2);
    }

    @Test
    void illegalMovesAndResignationsAreNoCrashes() throws IOException {
        MatchPlayer inside =
                Players.of("Bad", context -> context.report(1, Score.DRAW, List.of(Move.of(Square.A1, Square.H7))));
        MatchPlayer outside = throwing(new EngineException("Bad played a1h7", Termination.ILLEGAL_MOVE));
        MatchPlayer resigning = throwing(new EngineException("Bad resigns", Termination.RESIGNATION));

        for (MatchPlayer player : List.of(inside, outside, resigning)) {
            MatchResult.Side side = match(ann(), player, 2).build().run().second();
            assertThat(List.of(side.losses(), side.crashes(), side.illegalMoves()))
                    .containsExactly(2, 0, player.equals(resigning) ? 0 : 2);
        }
    }

    @Test
    void aSearcherThatIgnoresEverySignalLosesAndTheMatchGoesOn() throws IOException {
        Semaphore release = new Semaphore(0);
        MatchPlayer stuck = MatchPlayer.of("Stuck", () -> Searcher.of(context -> release.acquireUninterruptibly()))
                .withLimits(SearchLimits.depth(1));
        List<MatchGame> games = new ArrayList<>();

        match(stuck, bob(), 2).hangTimeout(Duration.ofMillis(100)).build().run(Players.listener((game, result) -> {
            games.add(game);
            release.release(result.isFinished() ? 2 : 0);
        }));

        assertThat(games)
                .hasSize(2)
                .allSatisfy(game -> assertThat(game.fault().orElseThrow()).contains("hung"));
    }

    @Test
    void aRefusedClockOrOptionEndsTheMatchAndLosesNoGame(@TempDir Path folder) {
        MatchPlayer refusing = throwing(new UnsupportedOperationException("no CPU clock"));
        Path state = folder.resolve("state");

        assertThatThrownBy(() -> games(match(ann(), refusing, 2))).hasMessage("Bad: no CPU clock");
        assertThatThrownBy(() ->
                        games(match(ann(), bob().withOption("Hush", "1"), 2).stateFile(state)))
                .hasMessageContainingAll("Bob", "Hush");
        assertThat(state).doesNotExist();
    }

    @Test
    void anInterruptEndsTheMatchWithItsFilesInOrder(@TempDir Path folder) throws IOException {
        Path plot = folder.resolve("time.svg");
        Match match = match(ann(), bob(), 1000)
                .stateFile(folder.resolve("state"))
                .plotFile(plot)
                .build();

        MatchResult result = match.run(
                Players.listener((game, soFar) -> Thread.currentThread().interrupt()));

        assertThat(Thread.interrupted()).isTrue();
        assertThat(result.games()).isEqualTo(1);
        assertThat(result.isFinished()).isFalse();
        assertThat(plot).content().contains("1 game");
    }
}
