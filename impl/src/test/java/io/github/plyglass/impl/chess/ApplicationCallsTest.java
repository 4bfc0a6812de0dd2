package io.github.plyglass.impl.chess;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.plyglass.chess.IllegalMoveException;
import io.github.plyglass.chess.MalformedMoveException;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.MoveGenerator;
import io.github.plyglass.chess.NotationException;
import io.github.plyglass.chess.PieceLetters;
import io.github.plyglass.chess.PieceType;
import io.github.plyglass.chess.Position;
import io.github.plyglass.chess.Square;
import io.github.plyglass.eval.Score;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The small calls that a chess site or app needs. */
class ApplicationCallsTest {
    private static final Position BUSY = Position.fromFen("r3k2r/1P6/8/3pP3/8/1N3N2/2BQ4/R3K2R w Kq d6 0 9");

    @Test
    void movesReadBackFromTheirText() {
        assertThat(BUSY.legalMoves())
                .allMatch(move -> Move.parse(move.toString()).equals(move));
        assertThat(Move.parse("E7E8N")).isEqualTo(Move.of(Square.E7, Square.E8, PieceType.KNIGHT));
        assertThat(Move.parse("0000")).isEqualTo(Move.NULL);
    }

    @ParameterizedTest
    @CsvSource({"'',0", "e4,2", "e2e9,3", "e2e2,2", "e7e8k,4", "e7e8qq,5"})
    void aBadMoveHasItsOffset(String text, int offset) {
        assertThatThrownBy(() -> Move.parse(text))
                .isInstanceOfSatisfying(
                        MalformedMoveException.class,
                        e -> assertThat(e.offset()).isEqualTo(offset));
    }

    @ParameterizedTest
    @CsvSource({
        "+0.35,35",
        "-2,-200",
        "−.125,-13",
        "999,30000",
        "cp -7,-7",
        "#3,31995",
        "mate -2,-31996",
        "#0,32000",
        "#-0,-32000"
    })
    void scoresAreRead(String text, int value) {
        assertThat(Score.parse(text).value()).isEqualTo(value);
        assertThat(Score.parse(Score.of(value).toString()).value()).isEqualTo(value);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "#", "1e3", "NaN", "0,35", "cp 1.5"})
    void otherTextIsNoScore(String text) {
        assertThatThrownBy(() -> Score.parse(text)).isInstanceOf(NotationException.class);
    }

    @Test
    void theMovesFromOneSquare() {
        assertThat(BUSY.legalMovesFrom(Square.E5)).map(BUSY::san).containsExactlyInAnyOrder("e6", "exd6");
        assertThat(BUSY.legalMovesFrom(Square.E1)).map(BUSY::san).contains("O-O");
        assertThat(BUSY.legalMovesFrom(Square.D5)).isEmpty();
    }

    @Test
    void aMirroredPositionPlaysTheSame() {
        assertThat(BUSY.mirror()).isEqualTo(Position.fromFen("r3k2r/2bq4/1n3n2/8/3Pp3/8/1p6/R3K2R b Qk d3 0 9"));
        assertThat(BUSY.mirror().mirror()).isEqualTo(BUSY);
        assertThat(MoveGenerator.standard().perft(BUSY.mirror(), 3))
                .isEqualTo(MoveGenerator.standard().perft(BUSY, 3));
        assertThat(BUSY.play("Bg6").mirror().checkers()).containsExactly(Square.G3);
    }

    @ParameterizedTest
    @CsvSource({
        "KDTLS,Sbd4 bxa8=D+ Kf1",
        "RDTFC,Cbd4 bxa8=D+ Rf1",
        "Кр Ф Л С К,Кbd4 bxa8=Ф+ Крf1",
        "♔♕♖♗♘,♘bd4 bxa8=♕+ ♔f1"
    })
    void sanInOtherLanguages(String named, String moves) {
        PieceLetters letters = PieceLetters.of(named);
        assertThat(List.of(moves.split(" ")))
                .map(san -> BUSY.san(letters.parseSan(BUSY, san)))
                .containsExactly("Nbd4", "bxa8=Q+", "Kf1");
        assertThat(BUSY.legalMoves())
                .allMatch(
                        move -> letters.parseSan(BUSY, letters.san(BUSY, move)).equals(move));
        assertThat(PieceLetters.of(letters.toString())).isEqualTo(letters);
    }

    @Test
    void errorsSpeakTheSameLanguage() {
        PieceLetters french = PieceLetters.of("RDTFC");
        assertThat(french.sanLine(BUSY, List.of(french.parseSan(BUSY, "b8t")))).isEqualTo("9. b8=T+");
        assertThatThrownBy(() -> french.parseSan(BUSY, "Cd4")).hasMessageContaining("Cbd4 or Cfd4");
        assertThatThrownBy(() -> french.parseSan(BUSY, "Ra2"))
                .isInstanceOf(IllegalMoveException.class)
                .hasMessageContaining("'Ra2'");
        for (String english : List.of("Ng5", "b8=Q", "b8q", "b8=R")) {
            assertThatThrownBy(() -> french.parseSan(BUSY, english)).isInstanceOf(MalformedMoveException.class);
        }
        for (String unusable : List.of("KDTL", "KDTLL", "kdtls", "KDOLS")) {
            assertThatThrownBy(() -> PieceLetters.of(unusable)).isInstanceOf(IllegalArgumentException.class);
        }
    }
}
