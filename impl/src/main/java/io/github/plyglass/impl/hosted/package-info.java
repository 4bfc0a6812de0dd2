/**
 * Keeps a game in progress with its clocks, for applications, the shell and the referee of a match. Start with
 * {@code GameHost}. {@code SavedGameWriter} and {@code SavedGameReader} store such a game.
 */
package io.github.plyglass.impl.hosted;
