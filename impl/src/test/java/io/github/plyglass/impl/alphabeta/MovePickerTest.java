package io.github.plyglass.impl.alphabeta;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.plyglass.impl.chess.Moves;
import io.github.plyglass.impl.chess.RandomGames;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class MovePickerTest {
    /** White can win a rook or a pawn, trade knights, or lose the queen for a pawn. */
    private final TestNode node = new TestNode("6k1/1p3pp1/2n4p/r3p3/1P1N4/8/3Q1PPP/6K1 w - - 0 1");

    @Test
    void everyLegalMoveComesOnceWhateverTheTableAndTheKillerSay() {
        SplittableRandom random = new SplittableRandom(1);
        for (int seed = 0; seed < 300; seed++) {
            TestNode any = new TestNode(RandomGames.playable(seed), node.histories);
            List<String> legal =
                    any.position.legalMoves().stream().map(any.position::san).toList();
            int[] hints = {random.nextInt(1 << 15), any.code(legal.get(random.nextInt(legal.size())))};
            any.frame.killer = hints[random.nextInt(2)];
            assertThat(any.picked(hints[random.nextInt(2)])).containsExactlyInAnyOrderElementsOf(legal);
        }
    }

    @Test
    void theStagesComeInOrder() {
        assertThat(node.picked(node.code("g3")))
                .startsWith("g3", "bxa5", "Nxc6")
                .endsWith("Qxh6");
    }

    @Test
    void theKillerComesBeforeItsEquals() {
        TestNode quiet = new TestNode("4k3/8/8/8/8/8/PPP5/K7 w - - 0 1");
        quiet.frame.killer = quiet.code("b3");
        assertThat(quiet.picked(Moves.NONE)).startsWith("b3");
    }

    @Test
    void quietMovesComeByTheirHistory() {
        TestNode quiet = new TestNode("4k3/8/8/8/8/8/PPP5/K7 w - - 0 1");
        quiet.learn(10, "c3", "Kb1", "c3");
        quiet.frame.killer = Moves.NONE;
        assertThat(quiet.picked(Moves.NONE)).startsWith("c3").endsWith("Kb1");
    }

    @Test
    void anEvenTradeStaysAheadOfTheQuietMovesAfterOneFailure() {
        node.learn(4, "bxa5", "Nxc6", "bxa5");
        assertThat(node.histories.capture(node.state, node.code("Nxc6"))).isLessThan(-1000);
        assertThat(node.picked(Moves.NONE)).startsWith("bxa5", "Nxc6");
    }

    @Test
    void skippingTheQuietMovesKeepsLosingCapturesAndChecksIfAsked() {
        TestNode hunt = new TestNode("6k1/5pp1/7p/8/8/8/3Q1PPP/6K1 w - - 0 1");
        hunt.frame.picker.begin(hunt.state, Moves.NONE, false, true);
        hunt.frame.picker.skipQuiets();
        assertThat(hunt.rest()).containsExactly("Qxh6");

        hunt.frame.picker.begin(hunt.state, hunt.code("h3"), true, true);
        hunt.frame.picker.keepChecks(hunt.state);
        assertThat(hunt.rest()).containsExactly("Qxh6", "Qd8+");
    }
}
