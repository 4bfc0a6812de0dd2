/**
 * Puzzles from games, and training with them.
 *
 * <ul>
 *   <li>{@link io.github.plyglass.puzzles.PuzzleCoach} finds puzzles in games, and checks answers.
 *   <li>{@link io.github.plyglass.puzzles.Puzzle} is one of them, with its hints, themes and rating.
 *   <li>{@link io.github.plyglass.puzzles.PuzzleReader} reads them from Lichess's CSV, PGN or EPD.
 *   <li>{@link io.github.plyglass.puzzles.PuzzleProgress} remembers which are due.
 * </ul>
 */
package io.github.plyglass.puzzles;
