/**
 * Judges moves, and says why in terms of the board. {@code ReviewRun} plans the searches for a game, {@code Appraiser}
 * makes them, and a {@code Verdict} holds the result for one move.
 */
package io.github.plyglass.impl.review;
