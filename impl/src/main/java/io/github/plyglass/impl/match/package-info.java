/**
 * Plays matches between searchers. {@code MatchRunner} counts the games, {@code Referee} plays one, and
 * {@code StateFile} lets a stopped match resume.
 */
package io.github.plyglass.impl.match;
