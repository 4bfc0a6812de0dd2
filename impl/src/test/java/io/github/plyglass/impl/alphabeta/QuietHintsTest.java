package io.github.plyglass.impl.alphabeta;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.plyglass.impl.chess.Checks;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class QuietHintsTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "a check, 6k1/5pp1/7p/8/8/8/3Q1PPP/6K1 w - - 0 1, Qd8+, Qe1",
        "a piece flees from a pawn, 6k1/5ppp/8/2p5/3N4/4P3/5PPP/6K1 w - - 0 1, Nf3, h3",
        "a loose piece is attacked, 6k1/5ppp/8/n7/8/8/5PPP/3R2K1 w - - 0 1, Ra1, Rb1",
        "a pawn attacks a guarded piece, 6k1/5ppp/4p3/3n4/8/8/2P2PPP/6K1 w - - 0 1, c4, h3",
        "a hanging pawn is guarded, 1r4k1/5ppp/8/8/8/8/1P3PPP/4R1K1 w - - 0 1, Rb1, Rd1",
        "a piece avoids a pawn, 6k1/5ppp/8/2p5/8/5N2/5PPP/6K1 w - - 0 1, Ne1, Nd4",
        "a piece goes where it has support, 6k1/1b3ppp/8/8/8/2N2P2/6PP/6K1 w - - 0 1, Ne4, Nd5",
        "a rook risks more than a pawn, 6k1/5ppp/8/1p6/8/8/2P2PPP/R5K1 w - - 0 1, c4, Ra4",
    })
    void theBoardFavoursOneMoveOverAnother(String reason, String fen, String better, String worse) {
        TestNode node = new TestNode(fen);
        QuietHints hints = new QuietHints();
        hints.survey(node.state, node.frame.threats);
        Checks checks = new Checks();
        checks.survey(node.state);
        assertThat(hints.bonus(node.state, checks, node.code(better), Margins.STANDARD))
                .as(reason)
                .isGreaterThan(hints.bonus(node.state, checks, node.code(worse), Margins.STANDARD));
    }
}
