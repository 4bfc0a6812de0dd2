/**
 * The report on one player. {@code ReportRun} gets the games analysed, {@code AnalysedGame} reads each from the player's
 * side, {@code Tallies} counts them and compares with the {@code Peers}, and {@code Comparison} is the test against chance.
 */
package io.github.plyglass.impl.report;
