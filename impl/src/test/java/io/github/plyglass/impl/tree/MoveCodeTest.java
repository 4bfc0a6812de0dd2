package io.github.plyglass.impl.tree;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Saved trees hold these codes, so they may never change. */
class MoveCodeTest {
    @ParameterizedTest
    @CsvSource({"e1d2, 0x10b", "a7a8n, 0x1c38", "a7a8b, 0x2c38", "a7a8r, 0x3c38", "a7a8q, 0x4c38"})
    void aMoveKeepsItsCode(String uci, int code) {
        Move move = Position.fromFen("8/P7/7k/8/8/8/8/4K3 w - - 0 1").parseUci(uci);
        assertThat(RecordHeader.encode(move)).isEqualTo(code);
        assertThat(RecordHeader.decode(code)).isEqualTo(move);
    }

    @Test
    void aPassIsZero() {
        assertThat(RecordHeader.encode(Move.NULL)).isZero();
        assertThat(RecordHeader.decode(0)).isEqualTo(Move.NULL);
    }
}
