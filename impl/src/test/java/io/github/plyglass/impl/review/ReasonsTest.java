package io.github.plyglass.impl.review;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Position;
import io.github.plyglass.eval.Score;
import io.github.plyglass.impl.strategy.Idea;
import io.github.plyglass.play.JudgedMove;
import io.github.plyglass.play.Phase;
import io.github.plyglass.play.Reason;
import io.github.plyglass.play.ReasonKind;
import io.github.plyglass.play.Reviewer;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.Searcher;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReasonsTest {
    private static final Reviewer REVIEWER = Reviewer.of(SearchLimits.nodes(40_000))
            .withSearchers(() -> Searcher.builder().hashMegabytes(1).build());

    private static JudgedMove judge(String fen, String move) throws InterruptedException {
        Position position = Position.fromFen(fen);
        return REVIEWER.judge(Game.from(position), position.parseMove(move));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            rn1q1r2/pp1kbQ2/2p1p3/3p4/3P4/8/PPP2PPP/RN3RK1 w - - 4 18 | Re1 | allowed ignoredThreat [f7, f8]
            rn1q1r2/pp1kbQ2/2p1p3/3p4/3P4/8/PPP2PPP/RN3RK1 w - - 4 18 | Re1 | allowed hangingPiece [f7, f8]
            6k1/5pp1/1b5p/8/3N4/8/5PPP/3R2K1 w - - 0 30                | Rf1 | allowed removedDefender [d4, d1]
            8/pb3p2/4pkp1/2p5/5rP1/2PK1P1R/P7/5R2 b - - 3 40          | c4+ | missed skewer [a6, d3, f1]
            4rbk1/p4ppp/2R5/3bBq2/8/P5Q1/5PPP/4R1K1 w - - 1 26        | Rf6 | runs into Rxe1
            r1b1kb1r/ppp2ppp/2p2n2/8/4q1N1/8/PPPP1PPP/RNBQK2R w KQkq - 0 7 | Qe2 | allowed removedDefender [g4, e2]
            r2qk2r/ppp2p1p/5np1/2b1p3/3n4/1PQ2B1P/P1PP1PP1/RNB2RK1 b kq - 0 14 | Nd5 | allowed hangingPiece [c5, c3]
            8/3k4/8/8/3K4/3P4/8/8 b - - 0 1                           | Kd6 | achieved opposition
            8/3k4/8/8/3K4/3P4/8/8 b - - 0 1                           | Kd8 | allowed keySquare
            8/8/8/5k2/1P6/8/8/7K b - - 0 1                            | Kg5 | allowed squareOfThePawn
            """)
    void givesAKindAndSquares(String fen, String move, String reason) throws InterruptedException {
        assertThat(judge(fen, move).reasons().toString()).contains(reason);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            r1bqk2r/ppp2ppp/2np1n2/2b1p3/2P5/2N1P1P1/PP1PNPBP/R1BQK2R b KQkq - 1 6 | Be6 d4 Bxc4 dxc5 dxc5 | runs into d5
            rnb1kbnr/pppp1ppp/8/8/2BpP3/2P2N1q/PP3P1P/RNBQK1R1 b Qkq - 3 7 | dxc3 Bxf7+ Kd8 Nxc3 d6 | Kxf7 runs into Ng5+, which forks
            """)
    void saysWhyTheNaturalReplyFails(String fen, String moves, String words) throws InterruptedException {
        try (Searcher searcher = Searcher.builder().hashMegabytes(1).build();
                Appraiser appraiser = new Appraiser(searcher, new Effort(SearchLimits.nodes(200_000)))) {
            assertThat(NaturalReply.of(line(fen, moves).rest(), appraiser.trials())
                            .flatMap(NaturalReply::idea)
                            .map(Idea::phrase))
                    .hasValueSatisfying(phrase -> assertThat(phrase).contains(words));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            3r2k1/pp1r1pbp/5np1/8/2PnP1b1/2N2NB1/PP2B1PP/3R1RK1 w - - 5 15 | Nxd4 Rxd4 e5 Ne4 Bxg4 | Nxd4 and then e5, which drives away the knight that guards g4
            2r2rk1/2p1qppp/pbQp4/4p3/PP2P3/2PP1N2/5PPP/R4RK1 w - - 1 17   | a5 Ba7 Qxa6           | a5, which drives away the bishop that shields a6
            r2q1rk1/ppp2p1p/3pbnpb/3N4/4PP2/1P3P2/PBP1Q2P/2KR1B1R b - - 1 13 | Bxd5 exd5 Bxf4+     | Bxd5, which removes the knight that guards f4
            """)
    void saysHowMaterialIsWon(String fen, String moves, String words) {
        BestPlay line = line(fen, moves);
        assertThat(Means.of(line, line.length(), Optional.empty()).map(means -> means.after(line)))
                .contains(words);
    }

    /** Returns a given line, so that a test does not depend on the one that a search would choose. */
    private static BestPlay line(String fen, String moves) {
        Game start = Game.from(Position.fromFen(fen));
        return BestPlay.of(start, start.playAll(moves.split(" ")).moves(), Score.ofCentipawns(-200));
    }

    /** Each of these was once said, and is true of both moves or of neither. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            r1bk1b1r/pp1pq2p/5p2/2p1n1BQ/2Bp4/2P5/PP3PPP/RN2R1K1 w - - 2 13     | cxd4  | winning the queen
            r1b1k2r/1pp2ppp/pbnqp3/3P4/1PB3n1/P1N1P3/1B2NPPP/R2Q1RK1 w kq - 1 14 | g3    | which meets the threat
            r1b1k2r/1pp1npp1/pb1q4/3B3p/1P2P1n1/P1N3PP/1B2NP2/R2Q1RK1 b kq - 0 17 | Nf6  | h4, which meets the threat
            2k2r2/pp2q3/4bp1r/4p3/4P3/3B2Pp/P1P1QR1P/5RK1 w - - 1 29            | Bc4   | the bishop
            2krb1nr/pp2q3/5p2/4p3/4P2p/3B2Q1/P1PB2PP/R4RK1 w - - 0 22           | Qh3+  | which moves the attacked
            3r4/pk1N3p/1p6/2b5/3p4/5P2/PP3PKP/4R3 w - - 1 26                    | Nxc5+ | which moves the attacked
            r1b1kb1r/pp1pq2p/5p2/2p1n1B1/2Bp4/2P5/PP3PPP/RN1QR1K1 w kq - 0 12   | Qh5+  | a rook
            """)
    void givesNoReasonThatIsNoDifference(String fen, String move, String words) throws InterruptedException {
        assertThat(judge(fen, move).toString()).doesNotContain(words);
    }

    /** The words are true of both lines, or of neither. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            r3kb1r/pp3ppp/5n2/q3pb2/1n6/2N1BB2/P1PQNPPP/1R2K2R w Kkq - 2 15 | Rb2 Rd8 Qc1 e4 O-O exf3 gxf3 Be6 Rd1 Be7 Rxd8+ Bxd8 | O-O Rd8 Qc1 e4 Nxe4 Bxe4 Bxe4 Nxe4 Bd4 Be7 Bxg7 Rg8 | traps the bishop
            r1b1k3/pp1p1p2/2nPpn2/q7/7Q/1R6/P1P1PPPP/4KB1R w Kq - 1 17 | c3 Ng8 Qh8 Kf8 e3 b6 Rb5 Qxa2 Rg5 Qb1+ Kd2 | Kd1 Nh5 Rg3 Qd5+ Kc1 f6 Rh3 Qxd6 Qxh5+ Kd8 | mate with Qh8+
            r7/rkpnNnb1/1pq1B3/1P4Pp/p1PQ4/P2PP1N1/1K6/1R2R3 b - - 12 52 | Bxd4+ exd4 Qg2+ Re2 Qxg3 Bd5+ Kb8 Nc6+ Kc8 Re8+ Nd8 Rxd8+ Kb7 | Qxe6 Qxg7 Qxe7 g6 Qe5+ Qxe5 Nfxe5 Rh1 Nxg6 Rxh5 | wins a piece
            """)
    void comparesTheTwoLines(String fen, String playedMoves, String bestMoves, String words)
            throws InterruptedException {
        BestPlay played = line(fen, playedMoves);
        BestPlay best = line(fen, bestMoves);
        Verdict verdict = new Verdict(played.game(0), appraisal(best, 0, 0.5), appraisal(played, -300, 0.2));
        try (Searcher searcher = Searcher.builder().hashMegabytes(1).build();
                Appraiser appraiser = new Appraiser(searcher, new Effort(SearchLimits.nodes(100_000)))) {
            Trials trials = appraiser.trials();
            MoveFacts facts = new MoveFacts(
                    verdict,
                    played,
                    best,
                    Optional.empty(),
                    MoveFacts.threatOf(played, trials),
                    MoveFacts.threatOf(best, trials),
                    Optional.empty());
            assertThat(new ErrorReasons(facts, trials).find())
                    .noneMatch(reason -> reason.phrase().contains(words));
        }
    }

    private static Appraisal appraisal(BestPlay line, int centipawns, double chances) {
        return new Appraisal(Score.ofCentipawns(centipawns), chances, line.moves(), 12, 100_000, Optional.empty());
    }

    @Test
    void aMoveKnowsItsPlyAndPhase() throws InterruptedException {
        Game game = Game.start().playAll("e4", "e5");
        JudgedMove judged = REVIEWER.judge(game, game.position().parseMove("Nf3"));
        assertThat(judged.ply()).isEqualTo(2);
        assertThat(judged.phase()).isEqualTo(Phase.OPENING);
        assertThat(judged.reasons()).extracting(Reason::kind).contains(ReasonKind.DEVELOPMENT);
        assertThat(Phase.of(Position.fromFen("4rbk1/p4ppp/2R5/3bBq2/8/P5Q1/5PPP/4R1K1 w - - 1 26")))
                .isEqualTo(Phase.MIDDLEGAME);
        assertThat(Phase.of(Position.fromFen("3r4/pk1N3p/1p6/2b5/3p4/5P2/PP3PKP/4R3 w - - 0 1")))
                .isEqualTo(Phase.ENDGAME);
    }
}
