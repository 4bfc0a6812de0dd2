/**
 * Recorded search trees. {@code TreeWriter} packs the visits of a search into {@code Records}, and a {@code Node} is a
 * view of one. {@code Why} explains what became of a move, {@code TreeZoom} fills in what was left out, and
 * {@code TreeFile} saves a tree.
 *
 * <p>What is said about each reason, here and in the debugger, is in {@code Wording}.
 */
package io.github.plyglass.impl.tree;
