package io.github.plyglass.impl.alphabeta;

import io.github.plyglass.impl.driver.SearcherBuilder;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.spi.SearchProvider;

/** Makes what the static factories of the API's search package ask for. */
public final class SearchFactory implements SearchProvider {
    @Override
    public Searcher.Builder searcherBuilder() {
        return SearcherBuilder.ofBuiltIn(BuiltInAlgorithm::new);
    }
}
