package io.github.plyglass.impl.chess;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import io.github.plyglass.chess.AmbiguousMoveException;
import io.github.plyglass.chess.IllegalMoveException;
import io.github.plyglass.chess.MalformedMoveException;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.chess.Square;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TypedMovesTest {
    /** Both the b-pawn and the bishop can take on c4, and both can go to b5. */
    private static final Position TWO_READINGS = Position.fromFen("4k3/8/8/8/2p5/1P6/8/4KB1R w K - 0 1");

    @ParameterizedTest
    @CsvSource({"bxc4,bxc4", "Bxc4,Bxc4", "be2,Be2", "BE2,Be2", "B4,b4", "b3b4,b4", "F1E2,Be2", "kf2,Kf2"})
    void caseDoesNotMatterWhereOneReadingIsLegal(String typed, String san) {
        assertThat(TWO_READINGS.san(TWO_READINGS.parseTypedMove(typed))).isEqualTo(san);
    }

    @Test
    void castlingNeedsNoHyphen() {
        Position position = Position.fromFen("4k3/8/8/8/8/8/8/R3K2R w KQ - 0 1");
        assertThat(List.of("oo", "ooo", "0-0", "OO").stream()
                        .map(position::parseTypedMove)
                        .map(position::san))
                .containsExactly("O-O", "O-O-O", "O-O", "O-O");
    }

    @Test
    void twoReadingsAreRefused() {
        assertThatThrownBy(() -> TWO_READINGS.parseTypedMove("bc4")).isInstanceOf(AmbiguousMoveException.class);
        assertThatThrownBy(() -> TWO_READINGS.parseTypedMove("perft")).isInstanceOf(MalformedMoveException.class);
        assertThatThrownBy(() -> Position.start().parseTypedMove("bc4"))
                .hasMessageContaining("blocked by the pawn on e2");
        assertThatThrownBy(() ->
                        Position.fromFen("4k3/8/8/8/2p5/1P6/8/4K3 w - - 0 1").parseTypedMove("Bxc4"))
                .isInstanceOf(IllegalMoveException.class);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            4k3/8/8/8/1b6/2N5/8/4K3 w - -    | Nd5   | the knight on c3 is pinned to the king by the bishop on b4
            4k3/8/8/8/1b6/8/8/4K2R w K -     | Rh2   | the king is in check from the bishop on b4
            4k3/8/8/8/1b6/8/8/4K2R w K -     | O-O   | the king is in check from the bishop on b4
            4k3/8/8/8/1b6/8/8/4K2R w K -     | Kd2   | the king would be in check from the bishop on b4
            4k3/8/8/8/8/8/8/4K2R w - -       | O-O   | White has lost the right to castle kingside
            4k3/8/8/8/8/8/8/4K2R w - -       | e1g1  | White has lost the right to castle kingside
            4kr2/8/8/8/8/8/8/4K2R w K -      | O-O   | the king would cross f1, which the rook on f8 attacks
            4k1r1/8/8/8/8/8/8/4K2R w K -     | O-O   | the king would land on g1, which the rook on g8 attacks
            4k3/8/8/8/8/8/8/RN2K3 w Q -      | O-O-O | the path is blocked by the knight on b1
            4k3/8/8/8/8/8/4P3/4KB2 w - -     | Bc4   | the path is blocked by the pawn on e2
            4k3/8/8/8/8/8/4P3/4KB2 w - -     | Be2   | White's own pawn is on e2
            4k3/8/8/8/8/8/4P3/4KB2 w - -     | Nf3   | no white knight can reach f3
            4k3/8/8/8/8/8/4P3/4KB2 w - -     | exd3  | there is nothing to capture on d3
            4k3/8/8/8/8/8/4P3/4KB2 w - -     | e2e5  | the pawn on e2 cannot move that way
            4k3/8/8/8/8/8/4P3/4KB2 w - -     | a2a3  | there is no piece on a2
            4k3/8/8/8/8/8/4P3/4KB2 w - -     | e8e7  | it is White's move, and the king on e8 is not White's
            4k3/8/8/8/4p3/8/4P3/4K3 w - -    | e4    | the path is blocked by the pawn on e4
            4k3/8/8/3pP3/8/8/8/4K3 w - -     | exd6  | a pawn can be taken en passant only right after its double step
            4k3/8/8/K2pP2r/8/8/8/8 w - d6    | exd6  | the king would be in check from the rook on h5
            4k3/P7/8/8/8/8/8/4K3 w - -       | a7a8  | a pawn that reaches the last rank must be promoted
            4k3/8/4K3/8/8/8/8/8 w - -        | Ke7   | the kings cannot stand side by side
            """)
    void anIllegalMoveSaysWhy(String fen, String move, String reason) {
        assertThatThrownBy(() -> Position.fromFen(fen + " 0 1").play(move))
                .hasMessageEndingWith(": " + reason)
                .isInstanceOfSatisfying(
                        IllegalMoveException.class, e -> assertThat(e.reason()).isEqualTo(reason));
    }

    @Test
    void everyIllegalMoveHasAReason() {
        Random random = new Random(1);
        for (int game = 0; game < 4; game++) {
            Position position = game == 0 ? Position.start() : Position.chess960(random.nextInt(960));
            for (int ply = 0; ply < 80 && !position.legalMoves().isEmpty(); ply++) {
                Position now = position;
                for (Square from : now.squares(now.sideToMove())) {
                    for (Square to : from == now.kingSquare(now.sideToMove())
                            ? List.of(Square.values())
                            : now.attacksFrom(from)) {
                        IllegalMoveException refusal =
                                catchThrowableOfType(IllegalMoveException.class, () -> now.parseUci("" + from + to));
                        assertThat(refusal == null || !refusal.reason().isEmpty())
                                .as("%s", refusal)
                                .isTrue();
                    }
                }
                List<Move> legal = now.legalMoves();
                position = now.play(legal.get(random.nextInt(legal.size())));
            }
        }
    }
}
