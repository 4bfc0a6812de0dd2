/**
 * Static evaluation, scores and endgame tablebases. Start with {@link io.github.plyglass.eval.Evaluator}, which you may
 * implement, {@link io.github.plyglass.eval.Score} and {@link io.github.plyglass.eval.Tablebase}.
 */
package io.github.plyglass.eval;
