package io.github.plyglass.impl.alphabeta;

import io.github.plyglass.eval.Score;

/** Scores as the search handles them: plain integers, with mates counted from the root. */
final class Scores {
    static final int DRAW = 0;
    static final int INFINITY = Score.INFINITY;

    /** Stands for no score, such as the evaluation of a position in check. */
    static final int NONE = -32_100;

    /** The longest line. */
    static final int MAX_PLY = 128;

    /**
     * A tablebase win at the root. It lies below every mate but counts as one for {@link #isMate}, since it too is proven
     * and counted from the root. Users see it in centipawns, by {@link #shown}.
     */
    static final int TABLEBASE_WIN = 31_000;

    private static final int LONGEST_MATE = (Score.MATE + TABLEBASE_WIN) / 2;

    private Scores() {}

    static int matingAt(int ply) {
        return Score.MATE - ply;
    }

    static int matedAt(int ply) {
        return ply - Score.MATE;
    }

    static boolean isMate(int score) {
        return Math.abs(score) > Score.MAX_CENTIPAWNS;
    }

    /** Tells a mate on the board from a tablebase win or loss. */
    static boolean isCheckmate(int score) {
        return Math.abs(score) >= LONGEST_MATE;
    }

    /** Returns the plies from a node to the mate, or to the tablebase position, that a score promises; otherwise 0. */
    static int pliesToProof(int score, int ply) {
        return isMate(score) ? (isCheckmate(score) ? Score.MATE : TABLEBASE_WIN) - ply - Math.abs(score) : 0;
    }

    /** Returns a score of a search with tablebases as users see it, with no evaluation reaching a tablebase win. */
    static int shown(int score) {
        int size = Math.max(Math.abs(score), Score.MAX_CENTIPAWNS) - TABLEBASE_WIN + Score.TABLEBASE_WIN;
        return isCheckmate(score) ? score : Math.max(-size, Math.min(size, score));
    }

    static boolean isMated(int score) {
        return score < -Score.MAX_CENTIPAWNS;
    }

    static int withoutMate(int score) {
        return Math.max(-Score.MAX_CENTIPAWNS, Math.min(Score.MAX_CENTIPAWNS, score));
    }
}
