/**
 * Makes a searcher of any {@code Backend}, by adding limits, clocks, pondering, books and threads. Start with
 * {@code Driver}.
 *
 * <p>One search is a {@code SearchTask} to its owner and a {@code SearchRun} to its algorithm, which asks a
 * {@code NodeCounter} before each move. {@code Lockstep} makes threads meet after fixed numbers of nodes, so that a
 * search repeats.
 */
package io.github.plyglass.impl.driver;
