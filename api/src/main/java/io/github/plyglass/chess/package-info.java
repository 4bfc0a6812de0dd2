/**
 * The rules of chess and Chess960.
 *
 * <p>Start with {@link io.github.plyglass.chess.Position}, an immutable position that lists, reads, writes and plays
 * moves. A {@link io.github.plyglass.chess.Game} adds the history and knows how games end. For hot loops,
 * {@link io.github.plyglass.chess.MoveGenerator} hands out a mutable {@link io.github.plyglass.chess.Board}.
 *
 * <p>{@link io.github.plyglass.chess.Geometry} tells what attacks, defends and pins what, and
 * {@link io.github.plyglass.chess.Tactic} names the forks, skewers and other tactics of a line.
 *
 * <p>A move or a FEN that is refused throws a {@link io.github.plyglass.chess.NotationException}, whose subclass tells
 * why.
 */
package io.github.plyglass.chess;
