package io.github.plyglass.impl.tree;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.plyglass.chess.Position;
import io.github.plyglass.eval.Evaluator;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.SearchResult;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.tree.SearchTree;
import io.github.plyglass.tree.TreeLimits;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The most that the lenient FEN reading lets pass. White is far ahead in each. */
class UnreachablePositionsTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "rnbqkbnr/pppppppp/8/8/8/3Q4/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
                "4k3/p7/8/8/8/PPPPPPP1/PPPPPPPP/4K3 w - - 0 1",
                "6nk/6pp/8/8/NNNNNN2/NNNNNNNN/NNNNNNNN/KNNNNNNN w - - 0 1",
                "R1Q2Q1K/3Q3Q/Q7/7Q/Q6Q/2Q4Q/ppQ5/kb1QQ1QR w - - 0 1",
                "4k3/7p/3N1N2/8/8/8/Q7/K3R3 b - - 0 1"
            })
    void areEvaluatedSearchedAndSaved(String fen, @TempDir Path folder) throws IOException {
        Position position = Position.readFen(fen).position();
        assertThat(Evaluator.classical().explain(position).total().value()).isBetween(300, 30_000);
        try (Searcher searcher = Searcher.builder().hashMegabytes(1).build()) {
            SearchResult result =
                    searcher.search(position, SearchLimits.nodes(2_000).withTree(TreeLimits.standard()));
            assertThat(position.legalMoves()).contains(result.bestMove().orElseThrow());
            result.tree().orElseThrow().save(folder.resolve("search.tree"));
        }
        assertThat(SearchTree.load(folder.resolve("search.tree")).position()).isEqualTo(position);
    }
}
