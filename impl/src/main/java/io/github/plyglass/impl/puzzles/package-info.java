/**
 * Puzzles: their files, hints, themes and ratings, the progress of someone who trains, and the web page. Start with
 * {@link io.github.plyglass.impl.puzzles.Coach}. The searches are the reviewer's, in {@code PuzzleSearch} and
 * {@code AnswerCheck}.
 */
package io.github.plyglass.impl.puzzles;
