package io.github.plyglass.examples.lessons;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.plyglass.chess.Position;
import io.github.plyglass.eval.Score;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.SearchResult;
import io.github.plyglass.search.Searcher;
import org.junit.jupiter.api.Test;

/** The expected values are worked out from Turing's rules. */
class TurochampTest {
    private static double positionPlay(Position position, String move) {
        return PositionPlay.after(position, position.parseMove(move));
    }

    private static SearchResult search(String fen) {
        try (Searcher searcher = Searcher.of(new Turochamp())) {
            return searcher.search(Position.fromFen(fen), SearchLimits.depth(2));
        }
    }

    @Test
    void valuesTheKingsPawnOpening() {
        double queen = Math.sqrt(4);
        double knightsAndBishop = Math.sqrt(2) + Math.sqrt(3) + Math.sqrt(5);
        double defended = 1 + 1 + 1 + 1; // both knights and both bishops, once each
        double king = Math.sqrt(1) - Math.sqrt(2) + 1;
        double pawns = 2 * 0.2 + 7 * 0.3;
        double expected = queen + knightsAndBishop + defended + king + pawns;
        assertThat(positionPlay(Position.start(), "e4")).isCloseTo(expected, within(1e-9));
        assertThat(positionPlay(Position.start().pass(), "e5")).isCloseTo(expected, within(1e-9));
    }

    @Test
    void aPinnedRookMovesOnlyAlongThePinAndACaptureCountsTwice() {
        double rook = Math.sqrt(5 + 2) + 1;
        double king = Math.sqrt(2) - Math.sqrt(7 + 6); // the first rank, and b2 to g7
        assertThat(positionPlay(Position.fromFen("r6k/8/8/8/8/8/1R6/K7 w - -"), "Ra2"))
                .isCloseTo(rook + king, within(1e-9));
    }

    @Test
    void countsACheckAndAThreatOfMate() {
        Position position = Position.fromFen("k7/8/1K6/8/8/8/8/7R w - -");
        double king = Math.sqrt(6) - Math.sqrt(23);
        double kingWithG1Taken = Math.sqrt(6) - Math.sqrt(22);
        assertThat(positionPlay(position, "Rg1")).isCloseTo(Math.sqrt(14) + kingWithG1Taken + 1, within(1e-9));
        assertThat(positionPlay(position, "Ra1+")).isCloseTo(Math.sqrt(13) + king + 0.5, within(1e-9));
    }

    @Test
    void castlingCountsForLaterForNextMoveAndForBeingDone() {
        Position mayCastle = Position.fromFen("4k3/8/8/8/8/8/P7/4K2R w K -");
        Position mayNot = Position.fromFen("4k3/8/8/8/8/8/P7/4K2R w - -");
        assertThat(positionPlay(mayCastle, "a3") - positionPlay(mayNot, "a3")).isCloseTo(2, within(1e-9));
        Position oneStepAway = Position.fromFen("4k3/8/8/8/8/8/P7/5R1K w - -");
        assertThat(positionPlay(mayCastle, "O-O") - positionPlay(oneStepAway, "Kg1"))
                .isCloseTo(3, within(1e-9));
    }

    @Test
    void positionPlayChoosesAmongEqualValues() {
        assertThat(search(Position.start().fen()).bestMove())
                .contains(Position.start().parseMove("e3"));
    }

    @Test
    void aheadInMaterialItTradesBecauseTheRatioRises() {
        SearchResult result = search("3rk3/8/8/8/8/8/PP6/3RK3 w - -");
        assertThat(result.position().sanLine(result.principalVariation())).isEqualTo("1. Rxd8+ Kxd8");
    }

    @Test
    void aMateIsConsiderableBeyondTwoPlies() {
        assertThat(search("k7/8/2K5/8/8/8/8/7R w - -").score()).isEqualTo(Score.ofMate(2));
    }

    @Test
    void theCaptureOfAnUndefendedPieceIsConsiderable() {
        SearchResult fork = search("q3k3/7p/8/3N4/8/8/7P/4K3 w - -");
        assertThat(fork.position().sanLine(fork.principalVariation()))
                .startsWith("1. Nc7+")
                .endsWith("2. Nxa8");
    }
}
