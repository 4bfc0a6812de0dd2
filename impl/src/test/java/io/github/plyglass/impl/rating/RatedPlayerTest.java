package io.github.plyglass.impl.rating;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.sun.management.ThreadMXBean;
import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.search.Candidate;
import io.github.plyglass.search.Handicap;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.SearchResult;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.search.StopReason;
import io.github.plyglass.time.Clock;
import io.github.plyglass.time.TimeLeft;
import io.github.plyglass.tree.SearchTree;
import io.github.plyglass.tree.TreeIteration;
import io.github.plyglass.tree.TreeLimits;
import io.github.plyglass.tree.TreeNode;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RatedPlayerTest {
    private static final SearchLimits AMPLE = SearchLimits.nodes(1_000_000);
    private static final Game ITALIAN = Game.start().playAll("e4", "e5", "Nf3", "Nc6", "Bc4", "Bc5");

    private static Searcher.Builder rated(int rating, long seed) {
        return Searcher.builder().hashMegabytes(1).rating(rating, seed);
    }

    private static SearchResult search(Searcher.Builder builder, Game game, SearchLimits limits) {
        try (Searcher searcher = builder.build()) {
            return searcher.search(game, limits);
        }
    }

    @Test
    void anOpponentGetsItsTableOnlyWhenItStopsPlayingAtARating() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        Searcher.Builder builder = Searcher.builder().rating(1500, 1);
        search(builder, ITALIAN, AMPLE);
        long before = threads.getCurrentThreadAllocatedBytes();
        try (Searcher opponent = builder.build()) {
            assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(100_000);
            opponent.liftHandicaps();
            SearchLimits limits = SearchLimits.nodes(3_000);
            assertThat(opponent.search(ITALIAN, limits).variations())
                    .isEqualTo(search(Searcher.builder(), ITALIAN, limits).variations());
        }
    }

    @Test
    void theRatingCanChangeFromMoveToMove() {
        try (Searcher searcher = Searcher.builder().hashMegabytes(1).build();
                Searcher own = Searcher.of(context -> {})) {
            searcher.setRating(900, -5);
            assertThat(searcher.search(ITALIAN, AMPLE).handicap()).hasValue(Handicap.ofRating(900, -5));
            assertThatThrownBy(() -> searcher.setRating(100, 0)).hasMessageContaining("a rating is from 800");
            assertThat(searcher.handicap()).hasValue(Handicap.ofRating(900, -5));
            assertThatThrownBy(() -> own.setRating(900, 0)).isInstanceOf(UnsupportedOperationException.class);
        }
    }

    private static double probability(int rating, Game game, String... moves) {
        List<String> wanted = List.of(moves);
        return search(rated(rating, 0), game, AMPLE).candidates().stream()
                .filter(candidate -> wanted.contains(game.position().san(candidate.move())))
                .mapToDouble(Candidate::probability)
                .sum();
    }

    private static Game selfPlay(Searcher.Builder builder, Game start, int plies) {
        Game game = start;
        try (Searcher searcher = builder.build()) {
            while (game.plies() < plies && game.outcome().isEmpty()) {
                game = game.play(searcher.search(game, AMPLE).bestMove().orElseThrow());
            }
        }
        return game;
    }

    @Test
    void aResultHasEveryMoveWithItsProbabilityAndSaysThatItIsWeakened() {
        SearchResult result = search(rated(1500, 7), ITALIAN, AMPLE.withMultiPv(3));

        assertThat(result.candidates())
                .extracting(Candidate::move)
                .containsExactlyInAnyOrderElementsOf(ITALIAN.position().legalMoves());
        List<Double> probabilities =
                result.candidates().stream().map(Candidate::probability).toList();
        assertThat(probabilities).isSortedAccordingTo((a, b) -> Double.compare(b, a));
        assertThat(probabilities.stream().mapToDouble(p -> p).sum()).isCloseTo(1, within(1e-9));
        assertThat(result.variations()).hasSize(3);
        assertThat(result.handicap()).contains(Handicap.ofRating(1500, 7));
        assertThat(result.stopReason()).isEqualTo(StopReason.RATING);
    }

    @Test
    void seedsDrawAMoveAsOftenAsItsProbabilitySays() {
        Candidate favourite = search(rated(800, 0), ITALIAN, AMPLE).candidates().get(0);
        try (Searcher searcher = rated(800, 0).build()) {
            long drawn = LongStream.range(0, 150)
                    .filter(seed -> {
                        searcher.setOption("Rating Seed", Long.toString(seed));
                        return searcher.search(ITALIAN, AMPLE)
                                .bestMove()
                                .orElseThrow()
                                .equals(favourite.move());
                    })
                    .count();
            assertThat(drawn / 150.0).isCloseTo(favourite.probability(), within(0.1));
        }
    }

    /** Only a new fit may change this game. It is the same on every machine. */
    @Test
    void aSeedPlaysOneGameWhateverTheOtherOptions() {
        Searcher.Builder other = rated(1200, 1).threads(2).option("Evaluator", "classical");
        Game game = selfPlay(rated(1200, 1), Game.start(), 16);

        assertThat(Position.start().sanLine(game.moves()))
                .isEqualTo("1. e4 e5 2. Nf3 Nc6 3. d4 Nf6 4. Nxe5 Nxe4 5. Nxc6 bxc6 6. Qf3 d5 7. Bd3 Bb4+ 8. c3 Bd6");
        assertThat(selfPlay(other, Game.start(), 16)).isEqualTo(game);
        assertThat(selfPlay(rated(1200, 2), Game.start(), 16)).isNotEqualTo(game);
    }

    @Test
    void earlierSearchesAndASlowClockChangeNothing() {
        SearchResult fresh = search(rated(2000, 3), ITALIAN, AMPLE);
        SearchLimits slow = SearchLimits.timeLeft(TimeLeft.of(Duration.ofSeconds(60), Duration.ZERO))
                .withClock(Clock.nodes(10_000));
        try (Searcher searcher = rated(2000, 3).build()) {
            searcher.search(ITALIAN.undo(), AMPLE);
            SearchResult later = searcher.search(ITALIAN, slow);
            assertThat(later.candidates()).isEqualTo(fresh.candidates());
            assertThat(later.variations()).isEqualTo(fresh.variations());
        }
    }

    @Test
    void aTreeHoldsTheWholeCalculationAndChangesNothing() {
        SearchResult recorded = search(rated(1500, 3), ITALIAN, AMPLE.withTree(TreeLimits.standard()));

        assertThat(recorded.candidates())
                .isEqualTo(search(rated(1500, 3), ITALIAN, AMPLE).candidates());
        SearchTree tree = recorded.tree().orElseThrow();
        assertThat(tree.iterations().stream().mapToLong(TreeIteration::nodes).sum())
                .isEqualTo(recorded.usage().nodes());
        TreeNode root = tree.root().orElseThrow();
        assertThat(root.bestChild().flatMap(TreeNode::moveScore)).isEqualTo(root.score());
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 10, 100, 1000})
    void aTightLimitIsKeptAndStillRecaptures(int nodes) {
        Game game = Game.start().playAll("e4", "d5", "exd5", "Qxd5", "Nc3", "Qxd2+");
        SearchResult result = search(rated(2600, 1), game, SearchLimits.nodes(nodes));

        assertThat(result.usage().nodes()).isLessThanOrEqualTo(nodes);
        assertThat(result.stopReason()).isEqualTo(StopReason.NODES);
        assertThat(game.position().capturedPiece(result.bestMove().orElseThrow()))
                .isPresent();
    }

    @Test
    void onlyTheAllowedMovesAreCandidatesAndADepthIsKept() {
        List<Move> allowed =
                List.of(ITALIAN.position().parseMove("a3"), ITALIAN.position().parseMove("Ng1"));
        SearchResult result =
                search(rated(1500, 1), ITALIAN, SearchLimits.depth(2).withRootMoves(allowed));

        assertThat(result.candidates()).extracting(Candidate::move).containsExactlyElementsOf(allowed);
        assertThat(result.depth()).isEqualTo(2);
        assertThat(result.stopReason()).isEqualTo(StopReason.DEPTH);
    }

    @ParameterizedTest
    @ValueSource(ints = {800, 1500, 2600})
    void itRecapturesOpensSensiblyAndKeepsItsRookFromAPawn(int rating) {
        Game exchange = Game.start().playAll("e4", "e5", "Nf3", "Nc6", "Bb5", "a6", "Bxc6");
        Game rooks = Game.from(Position.fromFen("4r1k1/pp3ppp/2p5/8/8/2P5/PP3PPP/3R2K1 w - - 0 20"));

        assertThat(probability(rating, exchange, "dxc6", "bxc6")).isGreaterThan(0.99);
        assertThat(probability(rating, Game.start(), "e4", "d4", "c4", "Nf3")).isGreaterThan(0.85);
        assertThat(probability(rating, rooks, "Rd5")).isZero();
    }

    @Test
    void strongerPlayersSeeMoreOfATactic() {
        Game legal = Game.start().playAll("e4", "e5", "Nf3", "d6", "Bc4", "Bg4", "Nc3", "g6", "Nxe5");

        assertThat(probability(800, legal, "Bxd1")).isGreaterThan(0.3);
        assertThat(probability(2600, legal, "Bxd1")).isLessThan(0.05);
    }

    @ParameterizedTest
    @CsvSource({"1000, 8/8/8/4k3/8/8/8/KQ6 w - - 0 1", "1200, 8/8/8/4k3/8/8/8/KR6 w - - 0 1"})
    void itMatesALoneKingWithinFiftyMoves(int rating, String fen) {
        Game game = Game.from(Position.fromFen(fen));
        try (Searcher attacker = rated(rating, 1).build();
                Searcher defender = Searcher.builder().hashMegabytes(1).build()) {
            while (game.outcome().isEmpty() && game.claimableDraw().isEmpty()) {
                SearchResult result = game.plies() % 2 == 0
                        ? attacker.search(game, AMPLE)
                        : defender.search(game, SearchLimits.nodes(2000));
                game = game.play(result.bestMove().orElseThrow());
            }
        }
        assertThat(game.position().isCheckmate()).isTrue();
    }

    @Test
    void itCastlesInChess960AndPlaysOn() {
        Game ready = Game.from(Position.fromFen("r4kr1/pppqppbp/2npbnp1/8/8/2NPBNP1/PPPQPPBP/R4KR1 w GAga - 0 9"));

        assertThat(probability(1800, ready, "O-O", "O-O-O")).isGreaterThan(0.1);
        assertThat(selfPlay(rated(1000, 1), ready.playAll("O-O", "O-O-O"), 12).plies())
                .isEqualTo(12);
    }

    @Test
    void aPositionWithVeryManyMovesStaysWithinTheBudget() {
        Game game = Game.from(Position.fromFen("R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - - 0 1"));
        SearchResult result = search(rated(800, 1), game, AMPLE);

        assertThat(result.candidates()).hasSize(218);
        assertThat(result.usage().nodes()).isLessThanOrEqualTo(2500);
    }

    @Test
    void aRatingOutOfRangeIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Searcher.builder().rating(799, 0))
                .withMessageContaining("800 to 2600");
    }
}
