package io.github.plyglass.impl.alphabeta;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.plyglass.chess.Position;
import io.github.plyglass.impl.searcher.SearchFactory;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.tree.Technique;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class MarginsTest {
    private static final List<Position> POSITIONS = List.of(
            Position.fromFen("r1bq1rk1/pp2bppp/2n1pn2/2pp4/3P1B2/2PBPN2/PP1N1PPP/R2QK2R w KQ - 3 8"),
            Position.fromFen("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -"),
            Searches.KIWIPETE,
            Position.fromFen("2r3k1/5pp1/p6p/1p1Q4/8/1P3NP1/P1q2PKP/4R3 w - - 0 30"));

    static List<Tunable> tunables() {
        return SearchFactory.tunables();
    }

    /** A tuner would only wander in a margin that has no effect. */
    @ParameterizedTest
    @MethodSource("tunables")
    void theEndsOfItsRangeSearchDifferently(Tunable margin) {
        assertThat(differ(margin, 4_000) || differ(margin, 40_000) || differ(margin, 400_000))
                .isTrue();
    }

    private static boolean differ(Tunable margin, long nodes) {
        return POSITIONS.stream()
                .anyMatch(position -> !iterations(margin, margin.least(), position, nodes)
                        .equals(iterations(margin, margin.most(), position, nodes)));
    }

    private static List<Object> iterations(Tunable margin, int value, Position position, long nodes) {
        Searcher.Builder builder = SearchFactory.withMargins(Map.of(margin.name(), value))
                .hashMegabytes(1)
                .enable(Technique.RAZORING);
        return Searches.iterations(builder, position, SearchLimits.nodes(nodes));
    }
}
