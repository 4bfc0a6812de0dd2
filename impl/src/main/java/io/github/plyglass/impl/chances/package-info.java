/**
 * Turns a score into chances. {@code WinningChances} is what a person can expect, and {@code WinModel} how often the
 * engine wins, draws and loses against itself. The lab fits both to the built-in network.
 */
package io.github.plyglass.impl.chances;
