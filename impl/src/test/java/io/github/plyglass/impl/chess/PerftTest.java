package io.github.plyglass.impl.chess;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.catchThrowable;

import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.MoveGenerator;
import io.github.plyglass.chess.Position;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PerftTest {
    private static final MoveGenerator GENERATOR = MoveGenerator.standard();

    @ParameterizedTest
    @CsvSource({
        "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -, 5, 4865609",
        "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -, 4, 4085603",
        "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -, 6, 11030083",
        "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq -, 5, 15833292",
        "rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ -, 4, 2103487",
        "r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - -, 4, 3894594",
        "R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - -, 1, 218",
        "4k3/8/8/8/8/8/8/4K3 w - -, 0, 1"
    })
    void countsTheKnownTrees(String fen, int depth, long leaves) {
        assertThat(GENERATOR.perft(Position.fromFen(fen), depth)).isEqualTo(leaves);
        assertThat(GENERATOR.perft(RandomGames.mirrored(Position.fromFen(fen)), depth))
                .isEqualTo(leaves);
    }

    @Test
    void agreesWithTheSlowRulesInAllVariants() {
        for (int seed = 0; seed < 40; seed++) {
            Position position = RandomGames.game(seed, 8).position();
            SlowChess slow = new SlowChess(position);
            long leaves = slow.legalMoves().stream()
                    .mapToLong(move -> slow.play(move).legalMoves().size())
                    .sum();
            assertThat(GENERATOR.perft(position, 2)).as(position.fen()).isEqualTo(leaves);
        }
    }

    @Test
    void countsWhatPlayingEveryMoveCounts() {
        for (int seed = 0; seed < 3_000; seed++) {
            Position position = RandomGames.game(seed, seed % 12).position();
            assertThat(GENERATOR.perft(position, 3)).as(position.fen()).isEqualTo(walk(position, 3));
        }
    }

    private static long walk(Position position, int depth) {
        long leaves = depth == 1 ? position.legalMoves().size() : 0;
        for (Move move : depth == 1 ? List.<Move>of() : position.legalMoves()) {
            leaves += walk(position.play(move), depth - 1);
        }
        return leaves;
    }

    @Test
    void divideSplitsByFirstMove() {
        Position start = Position.start();
        Map<Move, Long> counts = GENERATOR.divide(start, 3);
        assertThat(counts.keySet()).containsExactlyElementsOf(start.legalMoves());
        assertThat(counts).containsEntry(start.parseMove("e4"), 600L);
        assertThat(counts.values().stream().mapToLong(Long::longValue).sum()).isEqualTo(8902);
    }

    @Test
    void refusesADepthOutOfRange() {
        assertThatIllegalArgumentException().isThrownBy(() -> GENERATOR.perft(Position.start(), -1));
        assertThatIllegalArgumentException().isThrownBy(() -> GENERATOR.perft(Position.start(), 65));
        assertThatIllegalArgumentException().isThrownBy(() -> GENERATOR.divide(Position.start(), 0));
    }

    @Test
    void anInterruptCancelsTheCount() {
        Thread.currentThread().interrupt();
        Throwable thrown = catchThrowable(() -> GENERATOR.perft(Position.start(), 7));
        assertThat(Thread.interrupted()).isTrue();
        assertThat(thrown).isInstanceOf(CancellationException.class);
    }
}
