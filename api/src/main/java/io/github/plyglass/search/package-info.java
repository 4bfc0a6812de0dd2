/**
 * Finding a move. Build a {@link io.github.plyglass.search.Searcher}, give it
 * {@link io.github.plyglass.search.SearchLimits} and read the {@link io.github.plyglass.search.SearchResult}.
 *
 * <pre>{@code
 * try (Searcher searcher = Searcher.builder().build()) {
 *     SearchResult result = searcher.search(Position.start(), SearchLimits.depth(10));
 *     Move best = result.bestMove().orElseThrow();
 * }
 * }</pre>
 *
 * <p>To search in the background, {@code start} returns a {@link io.github.plyglass.search.Search}, and a
 * {@link io.github.plyglass.search.SearchListener} hears each iteration. To write a search of your own, implement
 * {@link io.github.plyglass.search.SearchAlgorithm}. To step through a search, get a
 * {@link io.github.plyglass.search.Debugger}.
 */
package io.github.plyglass.search;
