/**
 * The rules, on bitboards, and the notation of moves and positions. Start with {@code State}, which is a position in a
 * few words, and {@code LegalMoves}, the one move generator.
 *
 * <p>{@code ImmutablePosition} is what users hold. The search makes and takes back moves on a {@code StackBoard}, and
 * codes them as ints ({@code Moves}).
 */
package io.github.plyglass.impl.chess;
