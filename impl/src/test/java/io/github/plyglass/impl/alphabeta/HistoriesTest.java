package io.github.plyglass.impl.alphabeta;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.plyglass.impl.chess.Legality;
import io.github.plyglass.impl.chess.Moves;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class HistoriesTest {
    private final TestNode node = new TestNode("6k1/1p3pp1/2n4p/r3p3/1P1N4/8/3Q1PPP/6K1 w - - 0 1");

    private int quiet(String move) {
        return node.histories.quiet(node.state, node.frame, node.code(move));
    }

    private int capture(String move) {
        return node.histories.capture(node.state, node.code(move));
    }

    @Test
    void theBestMoveRisesAndTheOthersFallTheEarliestMost() {
        node.learn(5, "g3", "Qxh6", "h3", "f3", "g3");
        assertThat(quiet("g3")).isPositive();
        assertThat(quiet("f3")).isNegative().isGreaterThan(quiet("h3"));
        assertThat(capture("Qxh6")).isNegative();
        assertThat(quiet("h4")).isZero();
        assertThat(node.frame.killer).isEqualTo(node.code("g3"));
    }

    @Test
    void aBestCaptureSaysNothingOfTheQuietMoves() {
        node.learn(5, "bxa5", "h3", "bxa5");
        assertThat(capture("bxa5")).isPositive();
        assertThat(quiet("h3")).isZero();
        assertThat(node.frame.killer).isEqualTo(Moves.NONE);
    }

    @Test
    void noScoreOverflows() {
        for (int i = 0; i < 1000; i++) {
            node.learn(100, "g3", "h3", "g3");
        }
        // Two tables that stop at 16,384 count for five and four eighths.
        assertThat(quiet("g3")).isBetween(18_000, 18_432);
        assertThat(quiet("h3")).isBetween(-18_432, -18_000);
    }

    @Test
    void aMoveIsRememberedAsTheAnswerToTheMoveBeforeIt() {
        node.frame.parent.context = 600;
        node.learn(5, "g3", "g3");
        int asAnswer = quiet("g3");
        node.frame.parent.context = 601;
        assertThat(quiet("g3")).isPositive().isLessThan(asAnswer);
    }

    @Test
    void aTableMoveOfAnotherPositionTeachesNothing() {
        for (int code = 0; code < 1 << Short.SIZE; code++) {
            if (!Legality.isLegal(node.state, code)) {
                node.histories.rewardTableMove(node.state, node.frame, code, 5);
            }
        }
        assertThat(node.histories.tables()).allMatch(table -> Arrays.equals(table, new short[table.length]));
    }

    @Test
    void aCutoffFromTheTableCountsForLessThanASearchedOne() {
        node.histories.rewardTableMove(node.state, node.frame, node.code("h3"), 5);
        node.learn(5, "g3", "g3");
        assertThat(quiet("h3")).isPositive().isLessThan(quiet("g3"));
    }
}
