package io.github.plyglass.impl.alphabeta;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class CorrectionsTest {
    private final Corrections corrections = new Corrections();
    private final TestNode taught = new TestNode("r3k3/pp6/8/8/8/8/PP6/R3K3 w - - 0 1");

    private int of(String fen) {
        TestNode node = new TestNode(fen);
        node.frame.parent.context = 77;
        return corrections.of(node.state, node.frame, Margins.STANDARD);
    }

    private int teach(int error, int depth, int times) {
        for (int i = 0; i < times; i++) {
            corrections.learn(taught.state, taught.frame, error, depth);
        }
        return corrections.of(taught.state, taught.frame, Margins.STANDARD);
    }

    @Test
    void anErrorCarriesOverToPositionsThatShareThePawnsOrPieces() {
        int whole = teach(100, 8, 3);
        assertThat(of("1r1k4/pp6/8/8/8/8/PP6/1R1K4 w - - 0 1"))
                .as("same pawns")
                .isPositive()
                .isLessThan(whole);
        assertThat(of("r3k3/p7/8/8/8/8/P7/R3K3 w - - 0 1"))
                .as("same pieces")
                .isPositive()
                .isLessThan(whole);
        assertThat(of("1r1k4/p7/8/8/8/8/P7/1R1K4 w - - 0 1")).as("neither").isZero();
        assertThat(of("r3k3/pp6/8/8/8/8/PP6/R3K3 b - - 0 1")).as("other side").isZero();
    }

    @Test
    void aDeepSearchOutweighsAShallowOne() {
        assertThat(teach(60, 2, 1)).isPositive();
        assertThat(teach(-60, 8, 1)).isNegative();
    }

    @Test
    void aCorrectionStaysBelowTwoPawns() {
        assertThat(teach(20_000, 100, 1000)).isBetween(100, 200);
        assertThat(teach(-20_000, 100, 1000)).isBetween(-200, -100);
    }
}
