package io.github.plyglass.impl.picture;

import io.github.plyglass.eval.Score;

/**
 * A visit's window and score as the search had them: for the side to move, with mates counted from the root. Pictures and
 * the page show these, because a mate then keeps its number as it passes up the tree and into other windows.
 */
public record RootValues(int ply, int alpha, int beta, int score) {
    /** Returns alpha, moved outwards to a mate that can happen, so that a null window's edges do not read the same. */
    public int shownAlpha() {
        return outwards(alpha, -1);
    }

    public int shownBeta() {
        return outwards(beta, 1);
    }

    private int outwards(int edge, int direction) {
        int plies = Score.MATE - Math.abs(edge);
        if (Math.abs(edge) <= Score.MAX_CENTIPAWNS + 1) {
            return edge;
        }
        // The side to move mates an odd number of plies from here, and is mated an even number from here.
        boolean canHappen = ((plies + ply) & 1) == (edge > 0 ? 1 : 0);
        int moved = canHappen ? edge : edge + direction;
        return plies <= 0 || Math.abs(moved) >= Score.MATE ? Integer.signum(edge) * Score.INFINITY : moved;
    }
}
