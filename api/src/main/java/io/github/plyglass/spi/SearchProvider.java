package io.github.plyglass.spi;

import io.github.plyglass.search.Searcher;

/** The work behind the static factories of the {@code search} package, which document it. */
public interface SearchProvider {
    Searcher.Builder searcherBuilder();
}
