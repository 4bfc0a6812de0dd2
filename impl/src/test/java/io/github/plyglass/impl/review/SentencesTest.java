package io.github.plyglass.impl.review;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Motif;
import io.github.plyglass.chess.Position;
import io.github.plyglass.chess.Tactic;
import io.github.plyglass.eval.Tablebase;
import io.github.plyglass.impl.syzygy.TinyTables;
import io.github.plyglass.play.JudgedMove;
import io.github.plyglass.play.Judgement;
import io.github.plyglass.play.Reviewer;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.Searcher;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SentencesTest {
    private static final Reviewer REVIEWER = Reviewer.of(SearchLimits.nodes(2_500))
            .withSearchers(() -> Searcher.builder().hashMegabytes(1).build());

    /** Judges the last of some moves. */
    private static JudgedMove judge(String fen, String moves) throws InterruptedException {
        Game game = (fen.equals("start") ? Game.start() : Game.from(Position.fromFen(fen))).playAll(moves.split(" "));
        return REVIEWER.judge(game.undo(), game.lastMove().orElseThrow());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            start | e4 e5 Nf3 d6 d4 Bg4 dxe5 Bxf3 Qxf3 dxe5 Bc4 Nc6 | Nc6 is a blunder: it allows Qxf7 mate.
            start | e4 e5 Nf3 Qg5        | Qg5 is a blunder: it loses the queen to Nxg5.
            start | e4 e5 Nf3 Nc6 Bc4 Nf6 Nc3 Nd5 Nxd5 | it wins a knight.
            start | e4 e5 Qh5 Nc6 Bc4    | it threatens Qxf7 mate
            start | e4 e5 Bc4 Nc6 Qh5 Qe7 | it defends f7 against Qxf7 mate
            start | e4 e5 Nf3 Nc6 Bb5 a6 Ba4 b5 Bb3 | it moves the attacked bishop to safety
            start | e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6 | it recaptures the bishop.
            r1b1r1k1/1pp1bppp/p1n2n2/3N4/8/P2P3P/BPP2PP1/R1B1K1NR w KQ - 1 12 | Nxc7 | Nxc7 is a blunder: it allows mate in 2, starting with Bb4+.
            start | e4 c5                | Opening: Sicilian Defence.
            start | e4 d5 e5 d4 Nc3 a6   | it misses dxc3
            r3k2r/1pp5/1p1p1p2/4p1pN/1PPPq1P1/P7/6PN/R4RK1 w kq - 0 22 | dxe5 | it misses Nxf6+, which forks the king and queen
            6k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 1  | Ra8 | Ra8 is a back-rank mate.
            6k1/5ppp/8/8/8/6Q1/5PPP/4R1K1 w - - 0 1 | h3 | it misses Re8, a back-rank mate.
            7k/5K2/8/8/8/8/8/6Q1 w - - 0 1        | Qg6 | Qg6 is a blunder: it draws the game at once by stalemate.
            6k1/6p1/8/7Q/8/8/1r4PP/rq3B1K w - - 0 1 | Qe8+ | it draws by perpetual check.
            k7/2Q5/8/8/8/8/r7/6K1 b - - 0 1       | Rg2+ Kxg2 | Kxg2 is a blunder: it draws the game at once by stalemate
            7k/8/8/8/8/8/r7/K6r w - - 0 1         | Kxa2 | Kxa2 is the only legal move
            4k3/8/8/8/8/8/8/R3K3 w - - 0 1        | Ra2 Kd8 Ra1 Ke8 Ra2 Kd8 Ra1 Ke8 | it draws by repetition.
            3k4/8/8/8/8/8/R7/4K3 b - - 0 1        | Ke8 Ra1 Kd8 Ra2 Ke8 Ra1 Kd8 Ra2 | it draws the game at once by repetition.
            4k3/8/8/8/8/8/P7/R3K3 w - - 99 80     | Rb1 | it draws the game at once by the 50-move rule.
            8/8/4p3/4kp2/2r5/5RP1/5PK1/8 w - - 2 47 | Rf4 | 47. Rf4 Rxf4 48. gxf4+
            1r2k1r1/2pq1p2/8/1P6/5Pp1/8/2PQ3p/1R2K1R1 w GBgb - 0 20 | O-O-O | O-O-O is a
            """)
    void saysWhatHappensOnTheBoard(String fen, String moves, String words) throws InterruptedException {
        assertThat(judge(fen, moves).toString()).contains(words);
    }

    @Test
    void aBlunderHasItsRefutationItsTacticAndABetterMove() throws InterruptedException {
        JudgedMove judged = judge("r3kb1r/p3n1pp/1p1q4/1Qn1N3/8/8/PP3PPP/R1B3K1 b kq - 0 20", "Kd8");
        assertThat(judged.position().play(judged.move()).san(judged.line().get(0)))
                .isEqualTo("Nf7+");
        assertThat(judged.tactics()).extracting(Tactic::motif).startsWith(Motif.FORK);
        assertThat(judged.best()).isNotEqualTo(judged.move());
        assertThat(judged.bestScore()).isGreaterThan(judged.score());
    }

    @Test
    void aMateCountsInADecidedGame() throws InterruptedException {
        JudgedMove allowed = judge("6k1/5ppp/8/8/8/8/Q4PPP/R5K1 b - - 0 1", "Kh8");
        assertThat(allowed.loss()).isLessThan(0.05);
        assertThat(allowed.judgement().isError()).isTrue();
        assertThat(allowed.toString()).contains("allows Qa8");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            8/3k4/8/3K4/8/8/3P4/8 w - - 0 1    | Kd4 | it keeps the win
            8/8/3k4/8/3K4/3P4/8/8 w - - 0 1    | Ke4 | it holds the draw
            8/8/3k4/8/3K4/8/3P4/8 w - - 0 1    | Kd3 | Kd3 is a blunder: it throws away the win.
            8/8/3k4/8/3K4/3P4/8/8 w - - 0 1    | Kc3 | the tablebases show a draw.
            8/3k4/8/8/3K4/3P4/8/8 b - - 0 1    | Kd6 | Kd6 is the only good move: it holds the draw
            8/3k4/8/8/3K4/3P4/8/8 b - - 0 1    | Kd8 | Kd8 is a blunder: it throws away the draw.
            """)
    void theTablebasesDecideAnEnding(String fen, String move, String words) throws InterruptedException {
        Position position = Position.fromFen(fen);
        try (Tablebase tables = TinyTables.open();
                Searcher searcher =
                        Searcher.builder().hashMegabytes(1).tablebase(tables).build()) {
            assertThat(Reviewer.of(SearchLimits.depth(2))
                            .judge(Game.from(position), position.parseMove(move), searcher)
                            .toString())
                    .contains(words);
        }
    }

    @Test
    void eitherOfTwoMatesIsBest() throws InterruptedException {
        for (String mate : List.of("Ra8", "Re8")) {
            JudgedMove judged = judge("6k1/5ppp/8/8/8/8/5PPP/R3R1K1 w - - 0 1", mate);
            assertThat(judged.judgement()).isEqualTo(Judgement.BEST);
            assertThat(judged.best()).isEqualTo(judged.move());
            assertThat(judged.line()).isEmpty();
        }
    }
}
