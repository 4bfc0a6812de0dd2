/**
 * Judges moves, and says why in terms of the board. {@code ReviewRun} plans the searches for a game, {@code Appraiser}
 * makes them, and a {@code Verdict} holds the result for one move.
 *
 * <p>{@code ErrorReasons} then compares the move's {@code BestPlay} with the better move's. It draws on {@code Refutation}
 * and {@code Concessions} for what the move allows, and on {@code Purposes} for what a move is for. {@code Means}
 * tells how material is won, {@code Causes} what the move did to make that possible, and {@code NaturalReply} why the obvious
 * answer fails. {@code Trials} makes their small searches. The sentences, the PGN comments and the page only render the reasons.
 */
package io.github.plyglass.impl.review;
