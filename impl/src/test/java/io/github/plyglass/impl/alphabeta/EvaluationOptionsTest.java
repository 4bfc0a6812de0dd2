package io.github.plyglass.impl.alphabeta;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.plyglass.eval.Evaluator;
import io.github.plyglass.eval.Network;
import io.github.plyglass.impl.neural.NetworkFormat;
import io.github.plyglass.impl.neural.Networks;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.Searcher;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EvaluationOptionsTest {
    private static final SearchLimits LIMITS = SearchLimits.nodes(3000);

    private static List<Object> search(Searcher searcher) {
        return Searches.essence(searcher.search(Searches.KIWIPETE, LIMITS));
    }

    private static List<Object> searchWith(Supplier<Evaluator> evaluators) {
        return Searches.essence(Searches.once(Searches.small().evaluator(evaluators), Searches.KIWIPETE, LIMITS));
    }

    private static String value(Searcher searcher, String option) {
        return searcher.option(option).orElseThrow().value();
    }

    @Test
    void theOptionChoosesAsTheBuilderDoesAndLeavesNoTraceOfTheOther() {
        try (Searcher searcher = Searches.small().build()) {
            assertThat(searcher.option("Evaluator").orElseThrow().choices()).containsExactly("neural", "classical");
            assertThat(search(searcher)).isEqualTo(searchWith(Evaluator::neural));
            searcher.setOption("Evaluator", "classical");
            assertThat(search(searcher))
                    .isEqualTo(searchWith(Evaluator::classical))
                    .isNotEqualTo(searchWith(Evaluator::neural));
        }
        try (Searcher searcher =
                Searches.small().evaluator(Evaluator::classical).build()) {
            assertThat(value(searcher, "Evaluator")).isEqualTo("classical");
        }
    }

    @Test
    void aUsersEvaluatorCanBeLeftAndChosenAgain() {
        Supplier<Evaluator> own = () -> board -> Long.bitCount(board.pieces(board.sideToMove()));
        try (Searcher searcher = Searches.small().evaluator(own).build()) {
            assertThat(value(searcher, "Evaluator")).isEqualTo("custom");
            searcher.setOption("Evaluator", "neural");
            assertThat(search(searcher)).isEqualTo(searchWith(Evaluator::neural));
            searcher.setOption("Evaluator", "custom");
            assertThat(search(searcher)).isEqualTo(searchWith(own));
        }
    }

    @Test
    void aNetworkFileReplacesTheBuiltInOneUnlessItIsRefused(@TempDir Path folder) throws IOException {
        Path good = Files.write(folder.resolve("good.net"), NetworkFormat.write(Networks.random(5, 128, 1)));
        Path bad = Files.writeString(folder.resolve("bad.net"), "1. e4 e5");
        try (Searcher searcher = Searches.small().build()) {
            searcher.setOption("Network File", good.toString());
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> searcher.setOption("Network File", bad.toString()))
                    .withMessage("the network file " + bad + " is not a Plyglass network");
            assertThat(value(searcher, "Network File")).isEqualTo(good.toString());
            assertThat(search(searcher))
                    .isEqualTo(searchWith(Network.read(good)::newEvaluator))
                    .isNotEqualTo(searchWith(Evaluator::neural));
            searcher.setOption("Network File", "");
            assertThat(search(searcher)).isEqualTo(searchWith(Evaluator::neural));
        }
    }
}
