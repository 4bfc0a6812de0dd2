/**
 * The classical evaluation: a weighted count of {@code Features}, which can be explained term by term. Start with
 * {@code ClassicalEvaluator}. The lab fits the weights, and the rated player's model depends on them.
 */
package io.github.plyglass.impl.classical;
