/**
 * Judges moves, and says why in terms of the board. {@code ReviewRun} plans the searches for a game, {@code Appraiser}
 * makes them, and a {@code Verdict} holds the result for one move.
 *
 * <p>{@code ErrorReasons} then compares the move's {@code BestPlay} with the better move's. It draws on {@code Refutation}
 * and {@code Concessions} for what the move allows, and on {@code Purposes} for what a move is for. The sentences, the PGN
 * comments and the page only render those reasons.
 */
package io.github.plyglass.impl.review;
