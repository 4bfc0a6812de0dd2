package io.github.plyglass.impl.alphabeta;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.chess.Square;
import io.github.plyglass.eval.Score;
import io.github.plyglass.impl.chess.RandomGames;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.SearchResult;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.search.StopReason;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MateTest {
    @ParameterizedTest
    @CsvSource({
        "6k1/5ppp/8/8/8/8/8/R3K3 w - -, 1",
        // A quiet sacrifice that leaves Black in zugzwang.
        "kbK5/pp6/1P6/8/8/8/8/R7 w - -, 2",
        // A queen would stalemate.
        "8/k1P5/2K5/8/8/8/8/8 w - -, 2",
        // Waiting moves, and a pawn that is forced to wall its king in.
        "4k3/8/4K3/4R3/8/8/8/8 w - -, 3",
        "8/8/8/8/8/p2N4/k1K5/8 w - -, 3",
        "8/7k/8/8/4K3/8/8/6R1 w - -, 0"
    })
    void aMateLimitFindsTheMateAndNoShorterOne(String fen, int moves) {
        Position position = Position.fromFen(fen);
        for (int limit = 1; limit <= 3; limit++) {
            SearchResult result = Searches.once(Searches.small(), position, SearchLimits.mate(limit));
            assertThat(assertAgreesWithBruteForce(result, limit)).isEqualTo(moves != 0 && moves <= limit);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void aMateLimitAgreesWithBruteForceOnRandomPositions(int threads) {
        Random random = new Random(threads);
        int mates = 0;
        try (Searcher searcher = Searches.small().threads(threads).build()) {
            for (int i = 0; i < 240; i++) {
                Position position = RandomGames.setUp(random, 3 + i % 8);
                int limit = i % 3 == 0 ? 3 : 2;
                if (!position.legalMoves().isEmpty()) {
                    mates += assertAgreesWithBruteForce(searcher.search(position, SearchLimits.mate(limit)), limit)
                            ? 1
                            : 0;
                }
            }
        }
        assertThat(mates).isBetween(10, 200);
    }

    private static boolean assertAgreesWithBruteForce(SearchResult result, int limit) {
        PlainSearch plain = new PlainSearch(result.position());
        boolean mates = plain.mates(limit);
        String fen = result.position().fen();
        assertThat(result.stopReason()).as(fen).isEqualTo(mates ? StopReason.MATE_FOUND : StopReason.NO_MATE);
        if (mates) {
            int claimed = result.score().mateInMoves().orElseThrow();
            assertThat(claimed).as(fen).isBetween(1, limit);
            assertThat(plain.matesWith(result.bestMove().orElseThrow(), claimed))
                    .as(fen)
                    .isTrue();
        }
        return mates;
    }

    @ParameterizedTest
    @CsvSource({
        "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1, #1",
        "7k/8/6K1/8/8/8/8/R7 b - - 0 1, #-1",
        "k7/8/2K5/8/8/8/8/7R w - - 0 1, #2",
        // The hundredth ply may mate, but one more is too late.
        "6k1/5ppp/8/8/8/8/8/R3K3 w - - 99 80, #1",
        "k7/8/2K5/8/8/8/8/7R w - - 97 80, #2",
        "k7/8/2K5/8/8/8/8/7R w - - 98 80, 0.00",
        "4k3/8/8/8/8/8/8/4KB2 w - - 0 1, 0.00",
        // Perpetual check saves a lost position.
        "6k1/6p1/8/7Q/8/8/qrr5/6K1 w - - 0 1, 0.00"
    })
    void scoresMatesAndDrawsByTheRules(String fen, String score) {
        assertThat(Searches.once(Searches.small(), Position.fromFen(fen), SearchLimits.depth(12))
                        .score())
                .hasToString(score);
    }

    @ParameterizedTest
    @CsvSource({
        // Zugzwangs, which a null move hides.
        "5Kbk/6pp/6P1/8/8/8/8/7R w - - 0 1, 2",
        "n1N3br/2p1Bpkr/1pP2R1b/pP3Pp1/P5P1/1P1p4/p2P4/K7 w - - 0 1, 2",
        // Nearly every capture is a check.
        "1QqQqQq1/r6Q/Q6q/q6Q/B2q4/q6Q/k6K/1qQ1QqRb w - - 0 1, 1"
    })
    void anOrdinarySearchSoonFindsAShortMate(String fen, int moves) {
        assertThat(Searches.once(Searches.small(), Position.fromFen(fen), SearchLimits.nodes(30_000))
                        .score())
                .isEqualTo(Score.ofMate(moves));
    }

    @Test
    void theTableDoesNotCarryAMateOverTheFiftyMoveLimit() {
        Position position = Position.fromFen("4k3/8/4K3/4R3/8/8/8/8 w - - 0 1");
        try (Searcher searcher = Searches.small().build()) {
            assertThat(searcher.search(position, SearchLimits.depth(14)).score())
                    .isEqualTo(Score.ofMate(3));
            assertThat(searcher.search(position.toBuilder().halfmoveClock(96).build(), SearchLimits.depth(14))
                            .score())
                    .isEqualTo(Score.DRAW);
            assertThat(searcher.search(position, SearchLimits.depth(14)).score())
                    .isEqualTo(Score.ofMate(3));
        }
    }

    @Test
    void theLosingSideTakesAThirdRepetitionAndTheWinningSideAvoidsIt() {
        Game game = Game.from(Position.fromFen("1n2k3/8/8/8/8/8/8/1NQ1K3 w - -"));
        for (String move : List.of("Nc3", "Nc6", "Nb1", "Nb8", "Nc3", "Nc6", "Nb1")) {
            game = game.play(move);
        }
        try (Searcher searcher = Searches.small().build()) {
            SearchResult saved = searcher.search(game, SearchLimits.depth(6));
            assertThat(saved.score()).isEqualTo(Score.DRAW);
            assertThat(saved.principalVariation()).containsExactly(Move.of(Square.C6, Square.B8));
            assertThat(searcher.search(game.position(), SearchLimits.depth(6))
                            .score()
                            .value())
                    .isLessThan(-300);

            SearchResult avoided = searcher.search(game.play("Nb8"), SearchLimits.depth(6));
            assertThat(avoided.score().value()).isGreaterThan(300);
            assertThat(avoided.bestMove()).isNotEqualTo(Optional.of(Move.of(Square.B1, Square.C3)));
        }
    }

    @ParameterizedTest
    @CsvSource({"R6k/8/6K1/8/8/8/8/8 b - -, #-0", "7k/5Q2/6K1/8/8/8/8/8 b - -, 0.00"})
    void aFinishedGameHasNoBestMove(String fen, String score) {
        SearchResult result = Searches.once(Searches.small(), Position.fromFen(fen), SearchLimits.infinite());
        assertThat(result.bestMove()).isEmpty();
        assertThat(result.score()).hasToString(score);
        assertThat(result.stopReason()).isEqualTo(StopReason.NO_LEGAL_MOVES);
    }
}
