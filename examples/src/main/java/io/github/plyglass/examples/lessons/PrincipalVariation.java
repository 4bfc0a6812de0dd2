package io.github.plyglass.examples.lessons;

import io.github.plyglass.tree.NodeReason;

/** Lesson 9. The first move is usually the best, so only prove that the others are no better. */
public class PrincipalVariation extends Transpositions {
    @Override
    protected int searchMove(int move, int tried, int depth, int alpha, int beta) {
        if (tried > 0 && depth > 1) {
            // No score fits between alpha and alpha + 1, so this search only answers "is it above alpha?".
            int bound = super.searchMove(move, tried, depth, alpha, alpha + 1);
            if (bound <= alpha || bound >= beta) {
                return bound;
            }
            noteNext(NodeReason.SEARCHED_AGAIN, 0); // it is, and now we need to know by how much
        }
        return super.searchMove(move, tried, depth, alpha, beta);
    }
}
