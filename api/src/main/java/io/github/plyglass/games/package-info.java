/**
 * Questions about many games: filters, an index, an opening explorer, books and repertoires.
 *
 * <p>Start with {@link io.github.plyglass.games.GameCollection}, the games of a file or a stream, and narrow it with a
 * {@link io.github.plyglass.games.GameFilter}. {@link io.github.plyglass.games.GameIndex} makes the questions about a
 * large file fast. {@link io.github.plyglass.games.BookBuilder} counts games into a Polyglot book, and a
 * {@link io.github.plyglass.games.Repertoire} tells where games left the lines that were prepared.
 */
package io.github.plyglass.games;
