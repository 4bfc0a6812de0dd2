package io.github.plyglass.impl.chess;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.IllegalMoveException;
import io.github.plyglass.chess.ImpossiblePositionException;
import io.github.plyglass.chess.MalformedFenException;
import io.github.plyglass.chess.MoveGenerator;
import io.github.plyglass.chess.Piece;
import io.github.plyglass.chess.Position;
import io.github.plyglass.chess.PositionProblem;
import io.github.plyglass.chess.Square;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PositionTest {
    /** The test keys of the Polyglot book format's specification. */
    @ParameterizedTest
    @CsvSource({
        "'', 463b96181691fc9c",
        "e2e4, 823c9b50fd114196",
        "e2e4 d7d5, 0756b94461c50fb0",
        "e2e4 d7d5 e4e5, 662fafb965db29d4",
        "e2e4 d7d5 e4e5 f7f5, 22a48b5a8e47ff78",
        "e2e4 d7d5 e4e5 f7f5 e1e2, 652a607ca3f242c1",
        "e2e4 d7d5 e4e5 f7f5 e1e2 e8f7, 00fdd303c946bdd9",
        "a2a4 b7b5 h2h4 b5b4 c2c4, 3c8123ea7b067637",
        "a2a4 b7b5 h2h4 b5b4 c2c4 b4c3 a1a3, 5c3f9b829b279560"
    })
    void hasThePolyglotKey(String moves, String key) {
        assertThat(GameTest.played(Game.start(), moves).position().polyglotKey())
                .isEqualTo(Long.parseUnsignedLong(key, 16));
    }

    @ParameterizedTest
    @CsvSource({
        "8/8/8/8/8/8/8/4K3 w - -, MISSING_KING",
        "4k3/8/8/8/8/8/8/K3K3 w - -, TOO_MANY_KINGS",
        "4k3/8/8/8/8/P7/PPPPPPPP/4K3 w - -, TOO_MUCH_MATERIAL",
        "4k3/8/8/8/8/8/PPPPPPPP/QQ2K3 w - -, TOO_MUCH_MATERIAL",
        "P3k3/8/8/8/8/8/8/4K3 w - -, PAWN_ON_BACK_RANK",
        "8/8/8/8/8/8/8/3kK3 w - -, OPPOSITE_CHECK",
        "4r2k/8/8/b7/8/5n2/8/4K3 w - -, IMPOSSIBLE_CHECK",
        "4k3/8/8/8/8/8/8/4K3 w K -, INVALID_CASTLING_RIGHTS",
        "4k3/8/8/8/8/8/4K3/7R w H -, INVALID_CASTLING_RIGHTS",
        "4k3/8/8/8/8/8/8/4K1RR w GH -, INVALID_CASTLING_RIGHTS",
        "4k3/8/8/8/8/8/8/4K2N w H -, INVALID_CASTLING_RIGHTS",
        "4k3/8/8/8/8/8/8/4K3 w - e6, INVALID_EP_SQUARE",
        "4k3/4p3/8/4p3/8/8/8/4K3 w - e6, INVALID_EP_SQUARE",
        "4k3/8/8/8/8/8/8/4K3 w - a1, INVALID_EP_SQUARE"
    })
    void namesWhatMakesAFenImpossible(String fen, String problem) {
        assertThat(catchThrowableOfType(ImpossiblePositionException.class, () -> Position.fromFen(fen))
                        .problems())
                .map(PositionProblem::name)
                .containsExactly(problem);
    }

    @ParameterizedTest
    @CsvSource({
        "'', 0, expected the pieces",
        "4k3/8/8/8/8/8/8/4X3 w - -, 17, neither a piece",
        "4k4/8/8/8/8/8/8/4K3 w - -, 2, more than 8 squares",
        "4k3/8/8/8/8/8/4K3 w - -, 17, only 7 of 8 ranks",
        "4k3/8/8/8/8/8/8/4K3 x - -, 20, w or b",
        "4k3/8/8/8/8/8/8/4K2R w KK -, 24, twice",
        "4k3/8/8/8/8/8/8/4K3 w - e9, 24, en passant",
        "4k3/8/8/8/8/8/8/4K3 w - - -1 1, 26, halfmove clock",
        "4k3/8/8/8/8/8/8/4K3 w - - 0 99999999999, 37, move number",
        "4k3/8/8/8/8/8/8/4K3 w - - 0 1 x, 30, after the move number"
    })
    void locatesTheFaultInAMalformedFen(String fen, int offset, String reason) {
        MalformedFenException error = catchThrowableOfType(MalformedFenException.class, () -> Position.fromFen(fen));
        assertThat(error).hasMessageContaining(reason);
        assertThat(error.offset()).isEqualTo(offset);
    }

    @Test
    void aFenIsLimitedTo64KiB() {
        String fen = Position.start().fen();
        String longest = fen + " ".repeat(65_536 - fen.length());
        assertThat(Position.fromFen(longest)).isEqualTo(Position.start());
        assertThatThrownBy(() -> Position.fromFen(longest + " "))
                .isInstanceOf(MalformedFenException.class)
                .hasMessageContaining("64 KiB");
    }

    @ParameterizedTest
    @CsvSource({
        "Ng1-f3, g1f3",
        "\u2658f3, g1f3",
        "Ngf3!?, g1f3",
        "Nxf3+, g1f3",
        "exd6 e.p., e5d6",
        "ed6, e5d6",
        "b8Q, b7b8q",
        "b8(N), b7b8n",
        "bxa8=r, b7a8r",
        "b7b8Q, b7b8q",
        "0-0-0, e1c1",
        "e1a1, e1c1",
        "Pe6, e5e6",
        "Pxd6, e5d6",
        "Pxa8=Q, b7a8q",
        "Ne2, AmbiguousMoveException",
        "b8, AmbiguousMoveException",
        "b7b8, IllegalMoveException",
        "O-O, IllegalMoveException",
        "0000, IllegalMoveException",
        "Qd4, IllegalMoveException",
        "Sf3, MalformedMoveException",
        "b8=K, MalformedMoveException",
        "Nf9, MalformedMoveException",
        "'', MalformedMoveException"
    })
    void readsMovesAsPeopleWriteThem(String text, String expected) {
        Position position = Position.fromFen("r3k3/1P6/8/3pP3/8/2N5/8/R3K1N1 w Q d6 0 1");
        if (expected.endsWith("Exception")) {
            assertThat(catchThrowable(() -> position.parseMove(text)).getClass().getSimpleName())
                    .isEqualTo(expected);
        } else {
            assertThat(position.parseMove(text)).hasToString(expected);
        }
    }

    @Test
    void infersChess960FromTheCastlingRights() {
        assertThat(Position.fromFen("r3k2r/8/8/8/8/8/8/R3K2R w HAha -").isChess960())
                .isFalse();
        assertThat(Position.fromFen("r3k2r/8/8/8/8/8/8/R3K1R1 w KQkq -").isChess960())
                .isTrue();
        assertThatThrownBy(() -> Position.fromFen("r3k2r/8/8/8/8/8/8/R3K1R1 w KQkq -", false))
                .isInstanceOf(ImpossiblePositionException.class);
    }

    @Test
    void aRookThatShieldsTheKingsTargetCannotCastle() {
        assertThatThrownBy(() -> Position.fromFen("4k3/8/8/8/8/8/8/qRK5 w B -").play("O-O-O"))
                .isInstanceOf(IllegalMoveException.class);
    }

    @Test
    void numbersTheChess960PositionsAsScharnaglDoes() {
        List<String> ranks = IntStream.range(0, 960)
                .mapToObj(n -> Position.chess960(n).fen().substring(0, 8))
                .toList();
        assertThat(ranks)
                .doesNotHaveDuplicates()
                .allMatch(rank -> rank.matches(".*r.*k.*r.*") && rank.matches(".*b(..)*b.*"));
        assertThat(List.of(ranks.get(0), ranks.get(518), ranks.get(959)))
                .containsExactly("bbqnnrkr", "rnbqkbnr", "rkrnnqbb");
        assertThat(Position.chess960(0, 959).fen())
                .isEqualTo("rkrnnqbb/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq - 0 1");
        assertThatIllegalArgumentException().isThrownBy(() -> Position.chess960(960));
    }

    @ParameterizedTest
    @CsvSource({
        "4k3/8/8/8/8/8/8/4K3, false",
        "4k3/8/8/8/8/8/8/4KN2, false",
        "4k3/8/8/8/8/8/8/4KNN1, true",
        "3qk3/8/8/8/8/8/8/4KN2, false",
        "3rk3/8/8/8/8/8/8/4KN2, true",
        "3rk3/8/8/8/8/8/8/4KB2, false",
        "3bk3/8/8/8/8/8/8/4KB2, true",
        "4k3/p7/8/8/8/8/8/4KB2, true",
        "4k3/8/8/8/8/8/P7/4K3, true"
    })
    void knowsWhoCanMate(String pieces, boolean whiteCan) {
        Position position = Position.fromFen(pieces + " w - -");
        assertThat(position.hasMatingMaterial(Color.WHITE)).isEqualTo(whiteCan);
        assertThat(RandomGames.mirrored(position).hasMatingMaterial(Color.BLACK))
                .isEqualTo(whiteCan);
    }

    @Test
    void aBuilderChecksNothingBeforeItBuilds() {
        Position.Builder builder =
                Position.builder().put(Square.E1, Piece.WHITE_KING).castlingRooks(Square.H1);
        assertThat(builder.problems())
                .containsExactly(PositionProblem.MISSING_KING, PositionProblem.INVALID_CASTLING_RIGHTS);
        assertThatThrownBy(builder::build).isInstanceOf(ImpossiblePositionException.class);

        Position position = builder.sideToMove(Color.BLACK)
                .put(Square.H1, Piece.WHITE_ROOK)
                .put(Square.E8, Piece.BLACK_KING)
                .build();
        builder.remove(Square.H1);
        assertThat(position.fen()).isEqualTo("4k3/8/8/8/8/8/8/4K2R b K - 0 1");
        assertThat(position.material(Color.WHITE)).isEqualTo(500);
    }

    @Test
    void equalsCoversTheCountersAndTheVariant() {
        Position position = Position.start().play("e4");
        Stream.of(
                        position.toBuilder().halfmoveClock(1),
                        position.toBuilder().fullmoveNumber(2),
                        position.toBuilder().chess960(true))
                .map(Position.Builder::build)
                .forEach(other -> {
                    assertThat(other).isNotEqualTo(position);
                    assertThat(other.repetitionKey()).isEqualTo(position.repetitionKey());
                });
    }

    @Test
    void aSideInCheckCannotPass() {
        Position check = Position.start().play("e4").play("f5").play("Qh5+");
        assertThatThrownBy(check::pass).isInstanceOf(IllegalMoveException.class);
        assertThatThrownBy(MoveGenerator.standard().board(check)::pass).isInstanceOf(IllegalMoveException.class);
    }
}
