package io.github.plyglass.impl.driver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.github.plyglass.search.SearchAlgorithm;
import io.github.plyglass.search.SearchContext;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.SearchOption;
import io.github.plyglass.search.SearchResult;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.time.TimeManager;
import io.github.plyglass.tree.Technique;
import java.util.List;
import org.junit.jupiter.api.Test;

class CopyTest extends SearcherFixture {
    private static List<Object> essence(Searcher searcher) {
        SearchResult result = searcher.search(START, SearchLimits.depth(6));
        return List.of(result.variations(), result.usage().nodes());
    }

    @Test
    void aCopyHasTheOptionsAndSearchesAsTheOriginalDidWhenNew() {
        searcher.setOption("Evaluator", "classical");
        searcher.setOption("Disabled Techniques", "null-move");
        searcher.setOption("Time Manager", "staged");
        List<Object> fresh = essence(searcher);
        Searcher copy = build(searcher.toBuilder());
        assertThat(copy.options()).isEqualTo(searcher.options());
        assertThat(copy.timeManager()).isNotSameAs(searcher.timeManager());
        assertThat(essence(copy)).isEqualTo(fresh).isNotEqualTo(essence(build(Searcher.builder())));
    }

    @Test
    void aCopyChangesAlone() {
        searcher.setOption("Disabled Techniques", "null-move");
        Searcher copy = build(searcher.toBuilder().disable(Technique.RAZORING));
        assertThat(copy.option("Disabled Techniques").orElseThrow().value()).isEqualTo("null-move,razoring");
        assertThat(searcher.option("Disabled Techniques").orElseThrow().value()).isEqualTo("null-move");
    }

    @Test
    void aCopyKeepsWhatOnlyTheBuilderCanSet() {
        Searcher own = build(Searcher.builder()
                .name("Mine")
                .skill(3, -1L << 40)
                .evaluator(() -> board -> Long.bitCount(board.pieces(board.sideToMove()))));
        own.setTimeManager(TimeManager.levels());
        Searcher copy = build(own.toBuilder());
        assertThat(copy.name()).isEqualTo("Mine");
        assertThat(copy.timeManager().name()).isEqualTo("levels");
        assertThat(essence(copy)).isEqualTo(essence(own));
    }

    @Test
    void theBuilderTakesEveryOptionAsText() {
        Searcher.Builder builder = Searcher.builder();
        searcher.options().forEach(option -> builder.option(option.name(), option.value()));
        assertThat(build(builder).options()).isEqualTo(searcher.options());
        assertThatIllegalArgumentException()
                .isThrownBy(() -> builder.option("Hsh", "1"))
                .withMessageContaining("Hsh");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> builder.option("Hash", "0"))
                .withMessageContaining("from 1");
    }

    @Test
    void anAlgorithmsOwnOptionsAreCopied() {
        Searcher own = build(Searcher.builder().algorithm(Bold::new).option("boldness", "3"));
        assertThat(own.option("Boldness").orElseThrow().value()).isEqualTo("3");
        own.setOption("Boldness", "7");
        assertThat(build(own.toBuilder()).option("Boldness").orElseThrow().value())
                .isEqualTo("7");
    }

    @Test
    void aSingleAlgorithmIsNeverShared() {
        Searcher.Builder copies = build(new Bold()).toBuilder();
        assertThatExceptionOfType(UnsupportedOperationException.class)
                .isThrownBy(copies::build)
                .withMessageContaining("cannot be copied");
    }

    @Test
    void aClosedSearcherShowsItsOptionsButCannotBeCopied() {
        List<SearchOption> options = searcher.options();
        searcher.close();
        assertThat(searcher.options()).isEqualTo(options);
        assertThat(searcher.name()).isEqualTo("Plyglass");
        assertThatIllegalStateException().isThrownBy(searcher::toBuilder).withMessageContaining("closed");
    }

    private static final class Bold implements SearchAlgorithm {
        private SearchOption boldness = SearchOption.spin("Boldness", 1, 1, 9);

        @Override
        public void search(SearchContext context) {}

        @Override
        public List<SearchOption> options() {
            return List.of(boldness);
        }

        @Override
        public void setOption(SearchOption option) {
            boldness = option;
        }
    }
}
