package io.github.plyglass.impl.chess;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Position;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UnwinnabilityTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            # position                                             | White never | Black never
            rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -   | false | false
            4k3/8/8/8/8/8/8/Q3K3 w - -                             | false | true
            # The only move takes the queen.
            7k/6Q1/8/8/8/8/1p6/3K4 b - -                           | true  | false
            # A mate that stands, and a stalemate.
            7k/6Q1/6K1/8/8/8/1p6/8 b - -                           | false | true
            7k/5Q2/8/8/8/1p6/1P6/3K4 b - -                         | true  | true
            # A wall, and the same with a gap, with a piece that breaks it, and with en passant.
            8/8/3k4/1p1p1p1p/1P1P1P1P/8/4K3/8 w - -                | true  | true
            8/8/3k4/1p1p1p2/1P1P1P2/8/4K3/8 w - -                  | false | false
            8/8/3k4/1p1p1p1p/1P1P1P1P/8/4K3/N7 w - -               | false | false
            8/8/3k4/1p1p1p1p/1P1P1P1P/8/4K3/B7 w - -               | true  | true
            8/8/3k4/1p1p1p1p/1P1P1P1P/8/4K3/1B6 w - -              | false | false
            4k3/8/1p1p1p1p/pPpPpPpP/P1P1P1P1/8/8/4K3 w - -         | true  | true
            4k3/8/1p1p1p1p/pPpPpPpP/P1P1P1P1/8/8/4K3 w - c6        | false | false
            # Pawns that can still move, but never get past each other.
            4k3/1p6/8/1p1p1p1p/1P1P1P1P/8/5P2/4K3 w - -            | true  | true
            """)
    void knowsWhoCanNeverMate(String fen, boolean white, boolean black) {
        Position position = Position.fromFen(fen);
        assertThat(position.canNeverMate(Color.WHITE)).isEqualTo(white);
        assertThat(position.canNeverMate(Color.BLACK)).isEqualTo(black);
    }
}
