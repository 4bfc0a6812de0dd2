/**
 * The three time managers, which decide how long to think. {@code MoveTimer} is what the driver sees of one: it holds
 * any manager's plan within a safe limit. Times are microseconds ({@code Micros}).
 */
package io.github.plyglass.impl.time;
