package io.github.plyglass.impl.alphabeta;

/**
 * A number of the search that the lab may tune.
 *
 * @param step a change that is large enough to show in games
 */
public record Tunable(String name, int value, int least, int most, int step) {}
