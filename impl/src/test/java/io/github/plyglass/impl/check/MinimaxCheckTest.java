package io.github.plyglass.impl.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Position;
import io.github.plyglass.eval.Score;
import io.github.plyglass.impl.check.StudentSearch.Mistake;
import io.github.plyglass.impl.check.StudentSearch.Style;
import io.github.plyglass.search.Debugger;
import io.github.plyglass.search.MinimaxCheck;
import io.github.plyglass.search.MinimaxCheck.Difference;
import io.github.plyglass.search.Pause;
import io.github.plyglass.search.SearchAlgorithm;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.Searcher;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MinimaxCheckTest {
    private static final List<Position> POSITIONS =
            MinimaxCheck.standardPositions().subList(0, 11);
    private static final SearchLimits LIMITS = SearchLimits.depth(4).withNodes(2_000);

    private static MinimaxCheck check(Mistake mistake, Style style) throws InterruptedException {
        return MinimaxCheck.run(() -> new StudentSearch(mistake, style), POSITIONS, LIMITS);
    }

    private static Difference differenceOf(SearchAlgorithm algorithm) throws InterruptedException {
        return MinimaxCheck.run(() -> algorithm, POSITIONS, LIMITS).difference().orElseThrow();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aCorrectSearchAgreesWithOrWithoutDrawRules(boolean isPlain) throws InterruptedException {
        MinimaxCheck check = check(Mistake.NONE, new Style(isPlain, true));
        assertThat(check.difference()).isEmpty();
        assertThat(check.depth()).isEqualTo(4);
        assertThat(check.searches()).isGreaterThan(3 * POSITIONS.size());
    }

    @ParameterizedTest
    @CsvSource({
        "UNNEGATED_WINDOW, window, 1",
        "UNSWAPPED_WINDOW, window, 1",
        "NO_UNMAKE_AT_CUTOFF, missing-unmake, 2",
        "CUTOFF_AT_ALPHA, cutoff, 2",
        "MATE_WITHOUT_PLY, mate-distance, 2",
        "BOUND_AS_EXACT, bound-as-exact, 4",
        "LOWER_BOUND_AS_EXACT, bound-as-exact, 4",
        "LAST_OF_EQUAL_BOUNDS, best-move, 2"
    })
    void eachMistakeIsNamedAndTheDebuggerFindsItsNode(Mistake mistake, String cause, int depth)
            throws InterruptedException {
        for (Style style : List.of(new Style(false, true), new Style(true, true))) {
            Difference difference = check(mistake, style).difference().orElseThrow();
            assertThat(difference.cause()).as(difference.sentence()).isEqualTo(cause);
            assertThat(difference.depth()).isLessThanOrEqualTo(depth);
            try (Searcher searcher = Searcher.of(new StudentSearch(mistake, style));
                    Debugger debugger =
                            searcher.debug(Game.from(difference.position()), SearchLimits.depth(difference.depth()))) {
                Pause pause =
                        debugger.runTo(difference.breakpoint().orElseThrow()).orElseThrow();
                int illegalMoves = mistake == Mistake.NO_UNMAKE_AT_CUTOFF ? 1 : 0;
                assertThat(pause.visit().path().subList(0, pause.visit().ply() - illegalMoves))
                        .isEqualTo(difference.path());
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"UNNEGATED_WINDOW", "NO_UNMAKE_AT_CUTOFF", "CUTOFF_AT_ALPHA", "MATE_WITHOUT_PLY", "BOUND_AS_EXACT"})
    void aSearchThatRecordsNothingIsCaughtByItsScore(Mistake mistake) throws InterruptedException {
        Difference difference =
                check(mistake, new Style(true, false)).difference().orElseThrow();
        assertThat(difference.score()).isNotEqualTo(difference.minimaxScore());
        assertThat(difference.breakpoint()).isEmpty();
    }

    @Test
    void aFullBoardShrinksToAFewMen() throws InterruptedException {
        Position italian =
                Game.start().playAll("e4", "e5", "Nf3", "Nc6", "Bc4", "Nf6").position();
        Difference difference = MinimaxCheck.run(
                        () -> new StudentSearch(Mistake.CUTOFF_AT_ALPHA, new Style(false, true)),
                        List.of(italian),
                        LIMITS)
                .difference()
                .orElseThrow();
        assertThat(difference.position().fen().split(" ", -1)[0].replaceAll("[^a-zA-Z]", ""))
                .hasSizeLessThan(6);
    }

    @Test
    void aSearchThatThrowsOrReportsNoDepthThatWasAskedForDiffers() throws InterruptedException {
        Difference thrown = differenceOf(context -> context.rootMoves().get(300));
        assertThat(thrown.cause()).isEqualTo("exception");
        assertThat(thrown.failure()).containsInstanceOf(IndexOutOfBoundsException.class);
        assertThat(differenceOf(context -> {}).sentence()).contains("reported no result");
        assertThat(differenceOf(context -> context.report(
                                3, Score.DRAW, context.rootMoves().subList(0, 1)))
                        .sentence())
                .contains("asked for depth 1 and reported depth 3");
    }

    @Test
    void anInterruptEndsTheCheck() {
        assertThatThrownBy(() -> differenceOf(context -> Thread.currentThread().interrupt()))
                .isInstanceOf(InterruptedException.class);
    }

    @Test
    void aCheckOfNothingIsRefused() {
        assertThatThrownBy(() -> MinimaxCheck.run(() -> context -> {}, List.of(), LIMITS))
                .hasMessageContaining("needs a position");
    }
}
