/**
 * The built-in search. Start with {@code AlphaBeta}, which searches one node, and {@code Quiescence}, which goes on
 * past the horizon. {@code IterativeDeepening} calls them, depth after depth, and {@code AlphaBetaEngine} owns the
 * table and the threads.
 *
 * <p>The tunable numbers are in {@code Margins}. The search reports what it does to {@code SearchTrace}, and knows
 * nothing of who listens. It allocates nothing for a node.
 */
package io.github.plyglass.impl.alphabeta;
