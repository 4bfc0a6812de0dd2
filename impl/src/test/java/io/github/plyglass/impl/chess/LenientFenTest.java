package io.github.plyglass.impl.chess;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.FenReading;
import io.github.plyglass.chess.ImpossiblePositionException;
import io.github.plyglass.chess.MalformedFenException;
import io.github.plyglass.chess.NotationException;
import io.github.plyglass.chess.Piece;
import io.github.plyglass.chess.Position;
import io.github.plyglass.chess.PositionProblem;
import io.github.plyglass.chess.Square;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LenientFenTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            6k1/5ppp/8/8/8/8/5PPP/3R2K1   | w KQkq - 0 1  | w - - 0 1     | rights KQkq:
            3r2k1/5ppp/8/8/8/8/5PPP/1R2K2R| w KQ - 0 1    | w K - 0 1     | right Q:
            r3k2r/8/8/8/8/8/8/R4K1R       | w KQkq - 0 1  | w kq - 0 1    | rights KQ:
            r4k1r/8/8/8/8/8/8/R5K1        | w KQkq - 0 1  | w - - 0 1     | rights KQkq:
            r3k2r/8/8/8/8/8/8/R3K2R       | b KQkq e3 0 1 | b KQkq - 0 1  | square e3
            r3k2r/8/8/8/8/8/8/R3K2R       | w - a1 0 1    | w - - 0 1     | square a1
            r3k2r/8/8/8/8/8/8/R3K2R       | ''            | w - - 0 1     | White's
            4k3/8/8/8/8/8/8/4RK2          | ''            | b - - 0 1     | Black's
            r3k2r/8/8/8/8/8/8/R3K2R       | w             | w - - 0 1     |
            r3k2r/8/8/8/8/8/8/R3K2R       | B Kq          | b Kq - 0 1    |
            r3k2r/8/8/8/8/8/8/R3K2R       | w K--qq 3 9;  | w Kq - 3 9    |
            r3k2r/8/8/8/8/8/8/R3K2R       | b 3 9         | b - - 3 9     |
            r3k2r/8/8/8/8/8/8/R3K2R       | w_HAha_–_-_?  | w KQkq - 0 1  |
            4k3/8/8/3pP3/8/8/8/4K3        | w -- D6       | w - d6 0 1    |
            """)
    void mendsWhatEditorsWrite(String board, String written, String mended, String notice) {
        FenReading reading = Position.readFen(board + " " + written);
        assertEquals(Position.fromFen(board + " " + mended, false), reading.position());
        assertEquals(notice == null ? 0 : 1, reading.notices().size());
        assertTrue(notice == null || reading.notices().get(0).contains(notice), reading.notices()::toString);
    }

    @Test
    void everyChess960StartIsStillChess960() {
        for (int number = 0; number < 960; number++) {
            for (int black : new int[] {number, 518, 959 - number}) {
                String fen = Position.chess960(number, black).fen();
                assertEquals(Position.fromFen(fen), Position.readFen(fen).position(), fen);
            }
        }
    }

    @Test
    void theCallerOrTheRookFilesSettleTheVariant() {
        String board = "3r2k1/5ppp/8/8/8/8/5PPP/1R2K2R w ";
        Position chess960 = Position.fromFen(board + "KQ -", true);
        assertEquals(chess960, Position.readFen(board + "KQ", true).position());
        assertEquals(
                chess960,
                Position.readFen(board + "KQkq", true).position().toBuilder()
                        .castlingRooks(Square.B1, Square.H1)
                        .build());
        assertEquals(chess960, Position.readFen(board + "HB").position());
        assertEquals(
                board + "K - 0 1",
                Position.readFen(board + "HB", false).position().fen());
        assertTrue(Position.readFen("rk5r/8/8/8/8/8/8/RK5R w KQkq -").position().isChess960());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "rnbqkbnr/pppppppp/8/8/8/3Q4/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
                "4k3/8/8/8/8/7P/PPPPPPPP/4K3 w - - 0 1",
                "4k3/8/3N1N2/8/8/8/8/K3R3 b - - 0 1"
            })
    void letsPassWhatCanBePlayed(String fen) {
        List<PositionProblem> problems = assertThrows(ImpossiblePositionException.class, () -> Position.fromFen(fen))
                .problems();
        FenReading reading = Position.readFen(fen);
        assertEquals(fen, reading.position().fen());
        assertEquals(problems, reading.problems());
        assertEquals(reading.position(), reading.position().toBuilder().build());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "8/8/8/8/8/8/8/R3K3 w KQkq -",
                "4k3/8/8/8/8/8/8/K3K3 w KQ -",
                "4k2P/8/8/8/8/8/8/4K3 w - -",
                "4k3/8/8/8/8/8/8/4RK2 w - -",
                "KQQQQQQB/Q6Q/Q6Q/Q6Q/Q6Q/Q6Q/Q5pp/BQQQQQbk w - -"
            })
    void refusesWhatCannotBePlayed(String fen) {
        assertThrows(ImpossiblePositionException.class, () -> Position.readFen(fen));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "4k3/8/8/8/8/8/8/4K3 x", "4k3/8/8/8/8/8/8/4K3 0 1", "4k3/8/8/8/8/8/8/4K3 w - - 0 1 e4"})
    void refusesWhatIsNoFen(String fen) {
        assertThrows(MalformedFenException.class, () -> Position.readFen(fen));
    }

    @ParameterizedTest
    @ValueSource(strings = {"w", "W - -", "w -- -", "w - - - -", "w - - 0 1;", "w K -"})
    void fromFenStaysStrict(String fields) {
        assertThrows(NotationException.class, () -> Position.fromFen("4k3/8/8/8/8/8/8/4K3 " + fields));
    }

    @Test
    void anImpossibleSetUpReadsBack() {
        String fen = "8/8/8/8/8/8/8/P3K3 b Kq e3 4 9";
        Position.Builder editor = Position.builder(fen);
        assertEquals(fen, editor.fen());
        assertEquals(Optional.of(Piece.WHITE_PAWN), editor.pieceAt(Square.A1));
        assertEquals(Optional.empty(), editor.pieceAt(Square.A2));
        assertEquals(Color.BLACK, editor.sideToMove());
        assertEquals(Set.of(Square.H1, Square.A8), editor.castlingSquares());
        assertEquals(Optional.of(Square.E3), editor.enPassantSquare());
        assertEquals(List.of(4, 9), List.of(editor.halfmoveClock(), editor.fullmoveNumber()));
        assertEquals(4, editor.problems().size());

        editor.remove(Square.A1)
                .put(Square.E8, Piece.BLACK_KING)
                .castlingRooks()
                .noEnPassant();
        assertFalse(editor.isChess960());
        assertEquals("4k3/8/8/8/8/8/8/4K3 b - - 4 9", editor.build().fen());
    }

    @Test
    void theLastMovesEnPassantSquareLapsesWithAnEdit() {
        Position position = Position.start().play("e4");
        Position.Builder editor = position.toBuilder().sideToMove(Color.WHITE);
        assertEquals(Position.fromFen("rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR w KQkq -"), editor.build());
        assertEquals(position, editor.sideToMove(Color.BLACK).build());
        assertEquals(List.of(), editor.remove(Square.E4).problems());
        assertEquals(
                List.of(PositionProblem.INVALID_EP_SQUARE),
                editor.enPassantSquare(Square.E3).problems());
    }
}
