/**
 * Answers questions about collections of games. Start with {@code Games}: each question is a {@code Tally} that a
 * {@code Walk} fills with the games that pass a {@code Filter}. {@code Indexer} writes the index that makes a walk fast.
 */
package io.github.plyglass.impl.games;
