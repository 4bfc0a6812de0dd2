package io.github.plyglass.impl.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.plyglass.chess.Position;
import io.github.plyglass.format.Epd;
import io.github.plyglass.format.FormatException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** EPD as published suites have it. */
class EpdDialectsTest {
    private static final String BOARD = "6k1/8/8/8/8/2P5/8/R3K3 ";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            w - - bm Ra8 +; id "x"          | bm Ra8+; id "x";            | 0
            w - - bm Ra8 + !, Kd1 ?         | bm Ra8+ Kd1;                | 0
            w - - pv 1.Ra8+ Kg7 2. c4       | pv Ra8+ Kg7 c4;             | 0
            w - - bm Ra8 c4 id "x";         | bm Ra8+ c4; id "x";         | 1
            w - - bm c4 c4 "x"              | bm c4; c4 "x";              | 1
            w - - id "x" ce 5 bm Ra8        | bm Ra8+; ce 5; id "x";      | 2
            w - - c0 I am here              | c0 "I" "am" "here";         | 0
            w - - - bm Ra8;                 | bm Ra8+;                    | 1
            w - - - 3 9 0 bm Ra8;           | bm Ra8+; fmvn 9; hmvc 3;    | 2
            w bm Ra8; fmvn 0                | bm Ra8+;                    | 0
            w - ce 5                        | ce 5;                       | 0
            w kq e6 bm Ra8                  | bm Ra8+;                    | 2
            w - - c0 "C:\\new\\"; id "x";   | c0 "C:\\\\new\\\\"; id "x"; | 0
            w - - c0 "\\\\nas\\a"           | c0 "\\\\\\\\nas\\\\a";      | 0
            w - - c0 "a "b" c"; id "x"      | c0 "a \\"b\\" c"; id "x";   | 0
            w - - c0 "a\\"; b"; id "x"      | c0 "a\\"; b"; id "x";       | 0
            w - - id “a; b”; bm Ra8         | bm Ra8+; id "a; b";         | 0
            w - - bm #+3                    | bm #3;                      | 0
            """)
    void isRead(String written, String clean, int notices) {
        Epd record = Epd.parse(BOARD + written + "\0\0");
        assertThat(record).hasToString(BOARD + "w - - " + clean);
        assertThat(record.notices()).hasSize(notices);
        assertThat(Epd.parse(record.toString())).isEqualTo(record);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            w - - id "x; c0 "y";   | no closing quote
            w Kx - bm Ra8          | not a castling right
            w - - 0 1 [1.0]        | '[1.0]' is not an EPD opcode
            w - - bm #             | malformed move '#'
            """)
    void isRefusedWithItsCause(String written, String cause) {
        assertThatThrownBy(() -> Epd.parse(BOARD + written))
                .isInstanceOf(FormatException.class)
                .hasMessageContaining(cause);
    }

    @ParameterizedTest
    @CsvSource({"bm #3,3,0", "bm #-3,-3,0", "dm -2,-2,0", "bm Ra8 #12,12,1"})
    void matesForAndAgainst(String operation, int moves, int best) {
        Epd record = Epd.parse(BOARD + "w - - " + operation);
        assertThat(record.mateInMoves()).hasValue(moves);
        assertThat(record.moves("bm")).hasSize(best);
    }

    @Test
    void chess960ThatLooksLikeStaleRightsSurvives() {
        String fen = "6k1/8/8/8/8/8/8/1R2K2R w KQ -";
        Epd record = Epd.of(Position.fromFen(fen, true));
        assertThat(Epd.parse(record.toString())).isEqualTo(record);
        assertThat(Epd.parse(fen + " bm O-O-O").position()).isEqualTo(record.position());
        assertThat(Epd.parse(fen + " bm O-O").position().isChess960()).isFalse();
    }
}
