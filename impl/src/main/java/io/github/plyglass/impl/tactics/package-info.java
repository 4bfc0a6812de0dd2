/**
 * Names the tactics in a line of moves, such as forks and pins, by rules and with no search. {@code TacticsFactory} is
 * the way in, and each class of rules finds one family.
 */
package io.github.plyglass.impl.tactics;
