package io.github.plyglass.impl.alphabeta;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.impl.chess.RandomGames;
import io.github.plyglass.impl.searcher.SearchFactory;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.SearchResult;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.search.Variation;
import io.github.plyglass.tree.Technique;
import io.github.plyglass.tree.TreeLimits;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class TechniquesTest {
    private static final List<Position> POSITIONS = List.of(
            Position.start(),
            Searches.KIWIPETE,
            Position.fromFen("4k3/8/4K3/4R3/8/8/8/8 w - -"),
            Position.fromFen("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -"));

    @Test
    void theExactOnesLeaveTheScoreOfPlainAlphaBeta() {
        try (Searcher searcher = Searches.exact().build()) {
            for (int seed = 0; seed < 200; seed++) {
                Position position = RandomGames.playable(seed);
                if (seed % 10 == 0) {
                    position = position.toBuilder().halfmoveClock(97).build();
                }
                SearchResult result = searcher.search(position, SearchLimits.depth(4));
                assertThat(result.score().value()).as(position.fen()).isEqualTo(new PlainSearch(position).score(4));
            }
        }
    }

    @Test
    void withNoneOnTheScoreIsStillThatOfPlainAlphaBeta() {
        try (Searcher searcher = Searches.exact()
                .disable(Technique.all().toArray(Technique[]::new))
                .build()) {
            for (int seed = 0; seed < 30; seed++) {
                Position position = RandomGames.playable(seed);
                assertThat(searcher.search(position, SearchLimits.depth(3))
                                .score()
                                .value())
                        .as(position.fen())
                        .isEqualTo(new PlainSearch(position).score(3));
            }
        }
    }

    @Test
    void multiPvGivesTheBestMovesWithTheirTrueScores() {
        try (Searcher searcher = Searches.exact().build()) {
            for (int seed = 0; seed < 15; seed++) {
                Position position = RandomGames.playable(seed);
                PlainSearch plain = new PlainSearch(position);
                Map<Move, Integer> scores = position.legalMoves().stream()
                        .collect(Collectors.toMap(move -> move, move -> plain.scoreOf(move, 3)));
                List<Variation> lines = searcher.search(
                                position, SearchLimits.depth(3).withMultiPv(4))
                        .variations();
                assertThat(lines)
                        .map(line -> line.score().value())
                        .isEqualTo(scores.values().stream()
                                .sorted(Comparator.reverseOrder())
                                .limit(4)
                                .toList());
                assertThat(lines).map(line -> line.moves().get(0)).doesNotHaveDuplicates();
                assertThat(lines)
                        .allMatch(line ->
                                scores.get(line.moves().get(0)) == line.score().value());
            }
        }
    }

    static List<Technique> techniques() {
        return Technique.all().stream()
                .filter(technique -> !technique.equals(Technique.UNFINISHED_ITERATIONS))
                .toList();
    }

    @Test
    void aStoppedIterationGivesTheMoveThatItHasFoundToBeBetter() {
        int changes = 0;
        try (Searcher using = Searches.small().build();
                Searcher discarding = Searches.small()
                        .disable(Technique.UNFINISHED_ITERATIONS)
                        .build()) {
            for (int seed = 0; changes < 2 && seed < 500; seed++) {
                Position position = RandomGames.playable(seed);
                SearchLimits limits = SearchLimits.nodes(1500).withTree(TreeLimits.standard());
                SearchResult result = using.search(position, limits);
                SearchResult finished = discarding.search(position, limits);
                assertThat(result.depth()).isEqualTo(finished.depth());
                if (result.bestMove().equals(finished.bestMove())) {
                    assertThat(result.variations()).isEqualTo(finished.variations());
                } else {
                    changes++;
                    Move move = result.bestMove().orElseThrow();
                    assertThat(result.tree()
                                    .orElseThrow()
                                    .root()
                                    .orElseThrow()
                                    .why(move)
                                    .toString())
                            .startsWith(position.san(move) + " had taken the lead");
                }
            }
        }
        assertThat(changes).isEqualTo(2);
    }

    @Test
    void aMarginCanBeReplacedWithinItsRange() {
        SearchLimits limits = SearchLimits.depth(8);
        Map<String, Integer> standard =
                SearchFactory.tunables().stream().collect(Collectors.toMap(Tunable::name, Tunable::value));
        List<Object> usual = Searches.essence(Searches.once(Searcher.builder(), Searches.KIWIPETE, limits));

        assertThat(Searches.essence(Searches.once(SearchFactory.withMargins(standard), Searches.KIWIPETE, limits)))
                .isEqualTo(usual);
        assertThat(Searches.essence(Searches.once(
                        SearchFactory.withMargins(Map.of("futility-base", 0)), Searches.KIWIPETE, limits)))
                .isNotEqualTo(usual);
        assertThatThrownBy(() -> SearchFactory.withMargins(Map.of("futility-base", -1)))
                .hasMessage("futility-base must be from 0 to 250, not -1");
        assertThatThrownBy(() -> SearchFactory.withMargins(Map.of("luck", 1)))
                .hasMessage("the search has no margin 'luck'");
    }

    @ParameterizedTest
    @MethodSource("techniques")
    void switchingOneOffChangesTheSearch(Technique technique) {
        // Most show at once; one that seldom applies needs the longer searches.
        assertThat(changesASearch(technique, 10_000) || changesASearch(technique, 1_000_000))
                .isTrue();
    }

    private static boolean changesASearch(Technique technique, long nodes) {
        SearchLimits limits = SearchLimits.depth(20).withNodes(nodes);
        return POSITIONS.stream()
                .anyMatch(position -> !Searches.iterations(Searches.small().disable(technique), position, limits)
                        .equals(Searches.iterations(Searches.small().enable(technique), position, limits)));
    }

    @Test
    void theOptionAndTheBuilderSwitchAlike() {
        try (Searcher searcher = Searches.small().build()) {
            searcher.setOption("disabled_techniques", "Null Move, razoring");
            Searcher.Builder builder = Searches.small()
                    .disable(Technique.NULL_MOVE, Technique.RAZORING, Technique.QUIESCENCE)
                    .enable(Technique.QUIESCENCE);
            SearchLimits limits = SearchLimits.depth(7);
            assertThat(Searches.essence(searcher.search(Searches.KIWIPETE, limits)))
                    .isEqualTo(Searches.essence(Searches.once(builder, Searches.KIWIPETE, limits)));
        }
    }

    @Test
    void anExtraOneIsOffUntilItIsAskedForAndDisablingItWins() {
        SearchLimits limits = SearchLimits.depth(7);
        List<Object> usual = Searches.essence(Searches.once(Searches.small(), Searches.KIWIPETE, limits));
        List<Object> razored =
                Searches.essence(Searches.once(Searches.small().enable(Technique.RAZORING), Searches.KIWIPETE, limits));
        assertThat(razored).isNotEqualTo(usual);

        try (Searcher searcher = Searches.small().build()) {
            searcher.setOption("Extra Techniques", "razoring");
            assertThat(Searches.essence(searcher.search(Searches.KIWIPETE, limits)))
                    .isEqualTo(razored);
            searcher.setOption("Disabled Techniques", "razoring");
            assertThat(Searches.essence(searcher.search(Searches.KIWIPETE, limits)))
                    .isEqualTo(usual);
        }
    }
}
